// Constructors and destructors run in the order that C++ gives them.

#include "check.h"

namespace {

uint32_t Log;

// Appends a digit to the log when made, and that digit plus 8 when destroyed.
class Tracer {
public:
  explicit Tracer(int Id) : Id(Id) { Log = Log << 4 | Id; }
  Tracer(const Tracer &Other) : Tracer(Other.Id + 1) {}
  ~Tracer() { Log = Log << 4 | (Id + 8); }

private:
  int Id;
};

// Made first and so destroyed last, after main has returned.
struct Auditor {
  ~Auditor() { _Exit(Log == 0xba9 ? 0 : 1); }
} Audit;
Tracer First(1), Second(2);

NOINLINE void useLocalStatic() { static Tracer Once(3); }
NOINLINE Tracer copyOf(const Tracer &Original) { return Original; }

} // namespace

int main() {
  useLocalStatic();
  useLocalStatic();
  CHECK(Log == 0x123);
  {
    Tracer Local(OPAQUE(4));
    copyOf(Local);
  }
  CHECK(Log == 0x12345dc);
  Log = 0;
  return 2;
}
