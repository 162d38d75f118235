// GCC's layout reaches classes however and whenever Clang lays them out.
// RUN: eze-cc -fsyntax-only %s

template <class T, int N> struct Buffer {
  T Count;
  T Items[N];
};
static_assert(sizeof(Buffer<int, 1>) == 16 && sizeof(Buffer<char, 2>) == 3);

// The method's body is read before the class is finished.
struct SelfMeasuring {
  int A, B, C;
  static void check() { static_assert(sizeof(SelfMeasuring) == 16); }
};

// Checking the specifier needs the layout.
struct alignas(8) Specified {
  int A, B[1];
};
static_assert(sizeof(Specified) == 16);

struct Half {
  short A;
};
struct Derived : Half {
  short B;
};
static_assert(alignof(Derived) == 4 && sizeof(Derived) == 4);

struct Empty {};
struct OnEmpty : Empty {
  char A;
};
static_assert(sizeof(OnEmpty) == 1);

struct Dynamic {
  virtual void f();
};
struct DynamicWithData : Dynamic {
  char A;
};
static_assert(alignof(Dynamic) == 4 && alignof(DynamicWithData) == 8);

void closure(int A, int B, int C) {
  auto Sum = [=] { return A + B + C; };
  static_assert(sizeof(Sum) == 16);
}
