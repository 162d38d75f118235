// Templates, lambdas, references and structured bindings.

#include "check.h"

namespace {

template <typename T, int Capacity> class Queue {
public:
  bool push(const T &Item) {
    if (Size == Capacity)
      return false;
    Items[(Head + Size++) % Capacity] = Item;
    return true;
  }

  template <typename Visitor> void drain(Visitor Visit) {
    for (; Size; --Size, Head = (Head + 1) % Capacity)
      Visit(Items[Head]);
  }

private:
  T Items[Capacity] = {};
  int Head = 0, Size = 0;
};

struct Sample {
  int8_t Weight;
  float Value;
};

template <typename... Terms> NOINLINE auto sum(Terms... Each) {
  return (Each + ...);
}

} // namespace

int main() {
  Queue<Sample, 3> Samples;
  float Total = 0;
  for (int Round = 0; Round < OPAQUE(2); ++Round) {
    CHECK(Samples.push({-2, 1.5f}) && Samples.push({4, 0.25f}));
    Samples.drain([&Total, Round](Sample Next) {
      auto [Weight, Value] = Next;
      Total += Value * static_cast<float>(Weight + Round);
    });
  }
  CHECK(Total == -2.25f);
  CHECK(sum(OPAQUE(1), 2u, 'a', 1ll << 35, short(-100)) == 1ll << 35);
}
