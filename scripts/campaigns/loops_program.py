"""Random loop nests of the shapes that the speed passes look for.

Floats hold small whole numbers, so that no order of the sums changes a result.
"""

import random

from harness.toolchain import BIG_CORE

from .program import Program, Source

PASSES = """overlap-checks inline-arithmetic products register-blocking unroll
    split-sums word-loads align-pairs fpu-adds pipeliner fast-memory streams schedule
    post-modify clear-registers hardware-loops""".split()
KERNELS = 3
# No index of a kernel reaches this.
ARRAY = 400
MAX_LENGTH = 40
MAX_SIDE = 11
TYPES = ["float", "float", "float", "u32", "u32", "int16_t", "uint8_t", "int8_t"]

HARNESS = f"""
#define ARRAY {ARRAY}
static union {{
  float of_float[3 * ARRAY];
  u32 of_u32[3 * ARRAY];
  int16_t of_int16_t[3 * ARRAY];
  uint8_t of_uint8_t[3 * ARRAY];
  int8_t of_int8_t[3 * ARRAY];
  u64 aligned;
}} pool;
volatile int zero;

#define FILL(T) for (u32 i = 0, x = __LINE__; i < 3 * ARRAY; i++, x += (x << 3) + 7) \\
  pool.of_##T[i] = (T)((int)(x >> 9 & 7) - 3)
#define EXACT(x) if (!((x) <= 200000 && (x) >= -200000)) _exit(3)
#define SHOW(T, result) {{ \\
  u32 sum = 0; \\
  for (int i = 0; i < 3 * ARRAY; i++) {{ \\
    if ((T)0.5) EXACT(pool.of_##T[i]); \\
    sum += (sum << 5) + (int)pool.of_##T[i]; \\
  }} \\
  if ((T)0.5) EXACT(result); \\
  report(sum); \\
  report((int)result); \\
}}
#define HARNESS(T) \\
  __attribute__((noinline, cold)) static void fill_##T(void) {{ FILL(T); }} \\
  __attribute__((noinline, cold)) static void show_##T(T r) SHOW(T, r)
void _exit(int);
"""


def generate(dice: random.Random, level: str) -> Program:
    kernels = [_Kernel(dice, f"kernel{i}") for i in range(KERNELS)]
    # In a program for size, only hot functions get the speed passes.
    hot = "__attribute__((hot))" if level in ("-Os", "-Oz") else ""
    text = HARNESS
    text += "".join(f"HARNESS({t})\n" for t in sorted({k.type for k in kernels}))
    text += "".join(f"{hot} {kernel.define()}\n" for kernel in kernels)
    calls = [kernel.call() for kernel in kernels for _ in range(4)]
    lines = ["start_ticking();", *calls, "stop_ticking();", "return 0;"]
    text += "__attribute__((cold)) int main(void) {\n  " + "\n  ".join(lines) + "\n}\n"

    flags = ["-ffast-math", "-mhardware-loops", "-mfp-mode=truncate"]
    flags = [f for f, odds in zip(flags, [0.6, 0.3, 0.15]) if dice.random() < odds]
    link = [f"-mlocal-memory={BIG_CORE}"]
    # The kernels are then compiled once, which is quicker.
    if dice.random() < 0.6:
        link.append("-fno-whole-program")
    passes = PASSES if level != "-O0" else []
    return Program([Source("loops.c", text)], flags, link, passes)


class _Kernel:
    """Writes y and reads x and z. n counts elements, and m and k are sides."""

    def __init__(self, dice: random.Random, name: str) -> None:
        self.dice = dice
        self.name = name
        # The passes for blocks of sums need several rare choices at once.
        self.is_product = dice.random() < 0.1
        self.type = "float" if self.is_product else dice.choice(TYPES)
        # Unsigned, so that no sum overflows.
        self.sum = "float" if self.type == "float" else "u32"
        self.restricted = self.is_product or dice.random() < 0.65
        self.index = dice.choice(["int", "int", "unsigned"])
        self.n = dice.choice(["n", "n", "n", str(dice.randint(17, MAX_LENGTH))])
        self.m, self.k = (
            dice.choice([name, name, "8", str(dice.randint(2, MAX_SIDE))])
            for name in "mk"
        )

    def define(self) -> str:
        dice = self.dice
        shapes = [self.map, self.reduce, self.matrix, self.filter, self.stencil]
        shapes += [self.map, self.matrix, self.recurrence, self.walk, self.search]
        shapes += [self.update, self.update, self.arithmetic, self.arithmetic]
        body = self.matrix() if self.is_product else dice.choice(shapes)()
        pointer = f"{self.type} *{'restrict' if self.restricted else ''}"
        attribute = dice.choice(["", "", "", "DISINTERRUPT"])
        return (
            f"__attribute__((noinline)) {attribute} {self.sum} {self.name}("
            f"{pointer} y, const {pointer} x, const {pointer} z, "
            f"{self.index} n, {self.index} m, {self.index} k) {{\n"
            f"  {self.sum} s = 0, t = 1, c = (int)m - 2;\n"
            f"  {body}\n  return s + t;\n}}\n"
            f"__typeof__({self.name}) *volatile {self.name}_pointer = {self.name};"
        )

    def call(self) -> str:
        dice = self.dice
        starts = [ARRAY * i + dice.choice([0, 0, 1, 2, 3]) for i in range(3)]
        if not self.restricted and dice.random() < 0.4:
            starts[dice.randint(1, 2)] = dice.randint(0, 5)
        n = dice.choice([0, 1, 2, *(dice.randint(3, MAX_LENGTH) for _ in range(6))])
        sides = [dice.choice([4, 8, dice.randint(0, MAX_SIDE)]) for _ in range(2)]
        arguments = [f"pool.of_{self.type} + {start}" for start in starts]
        arguments += [f"{count} + zero" for count in (n, *sides)]
        callee = self.name + dice.choice(["", "_pointer"])
        return (
            f"fill_{self.type}(); show_{self.type}({callee}({', '.join(arguments)}));"
        )

    def loop(self, i: str, bound: str, any_order: bool = True) -> str:
        forms = [f"{self.index} {i} = 0; {i} < {bound}; {i}++"] * 5
        if any_order:
            forms += [
                f"{self.index} {i} = 0; {i} != {bound}; {i}++",
                f"{self.index} {i} = 1; {i} < {bound}; {i} += 2",
                f"int {i} = {bound} - 1; {i} >= 0; {i}--",
            ]
        return f"for ({self.dice.choice(forms)})"

    def element(self, index: str) -> str:
        dice = self.dice
        stride = dice.choice(["", "", "", "", "2 * ", "3 * "])
        offset = dice.choice([0, 0, 0, 1, 2, 5])
        return f"({self.sum}){dice.choice('xz')}[{stride}{index} + {offset}]"

    def expression(self, index: str) -> str:
        def term() -> str:
            factor = self.dice.choice(["", " * c", " * 3", f" * {self.element(index)}"])
            return self.element(index) + factor

        text = term()
        for _ in range(self.dice.randint(0, 2)):
            text += f" {self.dice.choice('+-')} {term()}"
        return text

    def store(self) -> str:
        return self.dice.choice(["=", "=", "+=", "-="])

    def map(self) -> str:
        if self.dice.random() < 0.3:
            body = " ".join(
                f"y[2 * i + {half}] {self.store()} {self.expression('i')};"
                for half in range(2)
            )
        else:
            body = f"y[i] {self.store()} {self.expression('i')};"
        return f"{self.loop('i', self.n)} {{ {body} }}"

    def reduce(self) -> str:
        body = f"s {self.dice.choice('+-')}= {self.expression('i')};"
        body += self.dice.choice(["", "", f" t += {self.element('i')};", " y[i] = s;"])
        return f"{self.loop('i', self.n)} {{ {body} }}"

    def matrix(self) -> str:
        m, k = self.m, self.k
        right = self.dice.choice([f"z[l * {m} + j]", f"z[j * {k} + l]", "z[l]"])
        product = f"({self.sum})x[i * {k} + l] * {right}"
        i, j, inner = (self.loop(v, n, False) for v, n in zip("ijl", (m, m, k)))
        target = f"y[i * {m} + j]"
        return self.dice.choice(
            [
                f"{i} {j} {{ {self.sum} a = 0; {inner} a += {product}; "
                f"{target} {self.store()} a; }}",
                f"{i} {j} {{ {self.sum} a = {target}; {inner} a += {product}; "
                f"{target} = a; }}",
                f"{i} {inner} {j} {target} += {product};",
            ]
        )

    def update(self) -> str:
        """A nest in any order, whose iterations may or may not meet in y."""
        dice, m, k = self.dice, self.m, self.k
        loops = [self.loop(v, n, dice.random() < 0.2) for v, n in zip("ijl", (m, m, k))]
        dice.shuffle(loops)
        places = [f"i * {m} + j", f"j * {m} + i", f"i * {k} + j", "i * 3 + j", "j"]
        target = f"y[{dice.choice([*places, *places[:2], 'i + j', 'j + l'])}]"
        term = dice.choice(
            [f"({self.sum})x[i * {k} + l] * z[l * {m} + j]"] * 3
            + ["c", f"({self.sum})x[j] * c", f"({self.sum})z[l]"]
        )
        value = dice.choice([f"{target} + {term}", f"{term} - {target}"])
        return f"{' '.join(loops)} {target} = {value};"

    def arithmetic(self) -> str:
        dice = self.dice
        a, b = (f"(int){self.element('i')}" for _ in range(2))
        number = dice.choice([3, 7, 10, 77, 641, 40503])
        value = dice.choice(
            [
                f"{a} * {number} {dice.choice('/%')} {dice.choice([3, 9, 20])}",
                f"(u32){a} {dice.choice('/%')} {dice.choice([number, '(m + 1)'])}",
                f"{a} * 50 {dice.choice('/%')} ((int)m - 20)",
                f"(u64){a} * (u32){b} >> {dice.choice([31, 32, 'm'])}",
                f"__builtin_abs({a} - {b}) + ({a} > 1 ? {b} * 2 : -{a})",
                f"(int)((float){a} * 0.75f + (float){b})",
                f"(int)x[({a} & 7) * m + i * k % 64]",
            ]
        )
        # Arrays that overlap must not feed the results back.
        store = "y[i] = v" if self.restricted else "t += v"
        body = f"int v = (int8_t)({value}); s += v; {store};"
        clear = "__builtin_memset(y + 100, 0, n * sizeof *y);"
        return f"{self.loop('i', self.n)} {{ {body} }} {dice.choice(['', clear])}"

    def filter(self) -> str:
        sample = self.dice.choice(["i + j", f"i + {self.k} - j", "2 * i + j"])
        return (
            f"{self.loop('i', self.n)} {{ {self.sum} a = 0; "
            f"{self.loop('j', self.k)} a += ({self.sum})x[{sample}] * z[j]; "
            f"y[i] {self.store()} a; }}"
        )

    def stencil(self) -> str:
        width = f"({self.k} + 2)"
        points = [
            f"({self.sum})x[(i + {self.dice.randrange(3)}) * {width} + j + {column}]"
            for column in self.dice.choices(range(3), k=self.dice.randint(2, 5))
        ]
        return (
            f"{self.loop('i', self.m)} {self.loop('j', self.k)} "
            f"y[i * {width} + j] {self.store()} {' + '.join(points)};"
        )

    def recurrence(self) -> str:
        distance = self.dice.randint(1, 4)
        return (
            f"{self.loop('i', self.n)} "
            f"y[i + {distance}] = y[i] + {self.expression('i')};"
        )

    def walk(self) -> str:
        step = self.dice.choice(["", "", " x++;", " z += 2;"])
        body = f"*y++ {self.store()} ({self.sum})*x++ * c + *z++;{step}"
        return self.dice.choice(
            [
                f"while (n--) {{ {body} }}",
                f"for (const {self.type} *end = y + n; y != end;) {{ {body} }}",
            ]
        )

    def search(self) -> str:
        action = self.dice.choice(["break", "continue", "t += 2", "y[i] = 1"])
        return (
            f"{self.loop('i', self.n)} {{ if (x[i] == z[i]) {action}; "
            f"s += {self.expression('i')}; }}"
        )
