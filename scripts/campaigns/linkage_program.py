"""Random programs of several files, whose meaning depends on the link."""

import random

from .program import Program, Source

LEVELS = ["-O0", "-O1", "-O2", "-O3", "-Os", "-Oz", "-Oz"]
MAPS: list[list[str]] = [[], [], []]
MAPS += [["-T", "internal.ldf"], ["-T", "fast.ldf"], ["-T", "legacy.ldf"]]
CODE_ATTRIBUTES = [
    "__attribute__((noinline))",
    "__attribute__((hot))",
    "__attribute__((cold))",
    "__attribute__((used))",
    "__attribute__((aligned(8)))",
    '__attribute__((optimize("O0")))',
    'CHIP(__attribute__((section(".text.bank2"))))',
    'CHIP(__attribute__((section("code_dram"))))',
]
DATA_ATTRIBUTES = [
    "__attribute__((used))",
    "__attribute__((aligned(16)))",
    'CHIP(__attribute__((section(".data.bank2"))))',
    'CHIP(__attribute__((section("shared_dram"))))',
    "volatile",
]
# Each gives an effect on `a` and `b` in assembly, and then in C.
ASSEMBLY = [
    ('asm("add %0,%0,%1" : "+r"(a) : "r"(b))', "a += b"),
    ('asm volatile("lsl %0,%1,#3" : "=l"(a) : "l"(b))', "a = b << 3"),
    (
        'asm("sub %0,%1,%2\\n movltu %0,%2" : "=&r"(a) : "r"(a), "r"(b) : "cc")',
        "a = a < b ? b : a - b",
    ),
    (
        'asm("mov r2,#9\\n eor r17,%0,r2\\n add %0,r17,r2" : "+r"(a) :: "r2", "r17")',
        "a = (a ^ 9) + 9",
    ),
    (
        'asm("mov r5,%1\\n lsr r5,r5,#1\\n add %0,%0,r5" : "+r"(a) : "r"(b) : "r5")',
        "a += b >> 1",
    ),
    (
        '{ u32 m = a; asm("ldr %0,%1" : "=r"(b) : "m"(m)); }',
        "b = a",
    ),
    (
        'asm("1: lsr %0,%0,#8\\n add %1,%1,#1\\n sub %0,%0,#0\\n bne 1b"'
        ' : "+r"(a), "+r"(b))',
        "do b++; while (a >>= 8)",
    ),
    # This keeps the timers, and puts the FPU's mode as it is at reset.
    ("ez_reg_write(EZ_REG_CONFIG, ez_reg_read(EZ_REG_CONFIG) & 0xff0)", ""),
]
SIGNATURE = "(u32 a, u32 b)"
# Calls nest, so their cost is counted to keep a run short.
MAX_CALLS = 40


def generate(dice: random.Random, level: str) -> Program:
    return _Builder(dice).build(level)


def _either(chip: str, host: str) -> str:
    return f"\n#ifdef __epiphany__\n{chip}\n#else\n{host}\n#endif\n"


class _Builder:
    def __init__(self, dice: random.Random) -> None:
        self.dice = dice
        self.files = [Source(f"part{i}.c") for i in range(dice.randint(2, 4))]
        self.uses_floats = dice.random() < 0.3
        self.declarations = ["typedef u32 function(u32, u32);"]
        self.count = 0
        self.words: list[str] = []
        self.constants: list[str] = []
        self.wide: list[str] = []
        # Whatever can be called, and how many calls that leads to.
        self.callees: dict[str, int] = {}
        self.calls = 0
        self.in_main: list[str] = []

    def build(self, level: str) -> Program:
        dice = self.dice
        for add in [self.add_variable] * 4 + [self.add_wide, self.add_function]:
            add()
        features = [
            *[self.add_function] * 3,
            self.add_variable,
            self.add_wide,
            self.add_constant,
            self.add_weak_function,
            self.add_weak_alias,
            self.add_missing_function,
            self.add_twins,
            self.add_self_aware_twins,
            self.add_naked,
            self.add_disinterrupt,
            self.add_table,
            self.add_registry,
            self.add_constructor,
            self.add_constructor,
            self.add_table_entry,
        ]
        # Few kinds at a time, since one of them may turn off a step of the link.
        features = dice.sample(features, dice.randint(3, len(features)))
        for add in dice.choices(features, k=dice.randint(5, 12)):
            add()
        self.add_main()

        for file in self.files:
            file.text = "\n".join(self.declarations) + "\n" + file.text
            if dice.random() < 0.3:
                file.own_flags = [dice.choice(LEVELS)]
            if dice.random() < 0.15:
                # Assembly at file scope keeps an object native.
                file.text += 'asm(".text");\n'
        link = list(dice.choice(MAPS))
        if dice.random() < 0.15:
            link.append("-fno-whole-program")
        return Program(self.files, ["-fcommon"], link)

    def name(self, stem: str) -> str:
        self.count += 1
        return f"{stem}{self.count}"

    def put(self, *texts: str) -> None:
        """Each text goes in another file."""
        for file, text in zip(self.dice.sample(self.files, len(texts)), texts):
            file.text += text + "\n"

    def some(self, attributes: list[str]) -> str:
        return self.dice.choice(attributes) if self.dice.random() < 0.4 else ""

    def number(self) -> str:
        return f"{self.dice.getrandbits(self.dice.choice([3, 8, 16, 32]))}u"

    def value(self) -> str:
        choices = ["a", "b", "a", "b", self.number(), self.dice.choice(self.words)]
        return self.dice.choice(choices + self.constants[-1:])

    def statement(self, depth: int = 0) -> str:
        dice = self.dice
        x, y, target = self.value(), self.value(), dice.choice("ab")
        wide = dice.choice(self.wide)
        comparison = f"{x} {dice.choice(['<', '==', '>=', '!='])} {y}"
        kind = dice.randrange(12 if depth < 2 else 9)
        if kind < 2:
            return f"{target} = (u32){x} {dice.choice('+-^|*')} ({target} >> 1);"
        if kind == 2:
            return f"{dice.choice(self.words)} {dice.choice('+^')}= {x} / ({y} | 1);"
        if kind == 3:
            stored = [comparison, f"(u64){x} << 20", f"{wide} + {x}", f"(int){x}"]
            return f"{wide} = {dice.choice(stored)};"
        if kind == 4:
            return f"{target} += {wide} >> {dice.choice([0, 7, 32, 40])};"
        if kind == 5:
            chip, host = dice.choice(ASSEMBLY)
            return _either(chip + ";", host + ";")
        if kind == 6 and self.uses_floats:
            return f"{target} += (int)((float)(int)({x} & 255) * 2.5f + 1.0f);"
        if kind < 9:
            return self.call(target, x, y)
        inner = self.statement(depth + 1)
        if kind == 9:
            return f"if ({comparison}) {{ {inner} }}"
        if kind == 10:
            return f"for (u32 i = {x} & 3; i; i--) {{ {inner} }}"
        cases = [f"case {i}: {self.statement(2)} break;" for i in range(4)]
        return f"switch ({x} & 7) {{ {' '.join(cases)} default: {inner} }}"

    def call(self, target: str, x: str, y: str) -> str:
        cheap = [f for f, n in self.callees.items() if self.calls + n < MAX_CALLS]
        if not cheap:
            return f"{target} += {x};"
        callee = self.dice.choice(cheap)
        self.calls += 3 * self.callees[callee]
        return f"{{ u32 r = {callee}({x}, {y}); {target} += r; }}"

    def body(self, start: str = "") -> str:
        statements = [self.statement() for _ in range(self.dice.randint(1, 4))]
        return "{\n  " + "\n  ".join([start, *statements]) + "\n  return a ^ b;\n}"

    def declare(self, name: str, attributes: str = "") -> None:
        """Comes after the bodies, so that none calls itself."""
        self.declarations.append(f"{attributes} function {name};")
        self.callees[name] = self.calls + 1
        self.calls = 0

    def add_variable(self) -> None:
        name, attribute = self.name("word"), self.some(DATA_ATTRIBUTES)
        kind = self.dice.choice(["u32", "u32", "uint16_t", "uint8_t"])
        if attribute == "volatile":
            kind, attribute = f"volatile {kind}", ""
        self.declarations.append(f"extern {kind} {name};")
        strong = f"{attribute} {kind} {name} = {self.number()};"
        weak = f"__attribute__((weak)) {kind} {name} = {self.number()};"
        common = f"{kind} {name};"
        forms = [[strong], [strong], [weak], [weak, strong], [common, common]]
        self.put(*self.dice.choice([*forms, [common, strong]]))
        self.words.append(f"{name}")

    def add_wide(self) -> None:
        name = self.name("wide")
        self.declarations.append(f"extern volatile u64 {name};")
        self.put(f"volatile u64 {name} = {self.dice.getrandbits(64)}ull;")
        self.wide.append(name)

    def add_constant(self) -> None:
        name = self.name("constant")
        self.declarations.append(f"extern const u32 {name}[2];")
        weak, strong = (
            f"{attribute} const u32 {name}[2] = {{{self.number()}, {self.number()}}};"
            for attribute in ["__attribute__((weak))", ""]
        )
        self.put(*self.dice.choice([[weak], [strong], [weak, strong]]))
        self.constants.append(f"{name}[{self.dice.choice(['0', 'a & 1'])}]")

    def add_function(self) -> None:
        name = self.name("plain")
        self.put(f"{self.some(CODE_ATTRIBUTES)} u32 {name}{SIGNATURE} {self.body()}")
        self.declare(name)

    def add_weak_function(self) -> None:
        name = self.name("hook")
        weak = "__attribute__((weak))"
        self.put(
            *(
                f"{linkage} {self.some(CODE_ATTRIBUTES)} u32 {name}{SIGNATURE} "
                + self.body()
                for linkage in self.dice.choice([[weak], [weak, weak], [weak, ""]])
            )
        )
        self.declare(name)

    def add_weak_alias(self) -> None:
        name, target = self.name("hook"), self.name("fallback")
        weak = self.dice.random() < 0.8
        texts = [
            f"u32 {target}{SIGNATURE} {self.body()}\nfunction {name} "
            f'__attribute__(({"weak, " if weak else ""}alias("{target}")));'
        ]
        if weak and self.dice.random() < 0.7:
            texts.append(f"u32 {name}{SIGNATURE} {self.body()}")
        # The alias's own file calls it too.
        texts[0] += f"\nu32 via_{name}{SIGNATURE} {{ return {name}(b, a) + a; }}"
        self.put(*texts)
        cost = self.calls
        for function in (name, target, f"via_{name}"):
            self.calls = cost
            self.declare(function)
        self.compare(name, target)

    def add_missing_function(self) -> None:
        name = self.name("optional")
        if self.dice.random() < 0.5:
            self.put(f"u32 {name}{SIGNATURE} {{ return a - b; }}")
        self.declarations.append(f"__attribute__((weak)) function {name};")
        self.in_main.append(f"report({name} ? {name}(a, b) : 1);")

    def compare(self, first: str, second: str) -> None:
        # Through memory, since GCC takes any two names for two addresses.
        self.in_main.append(
            f"{{ function *volatile p = {first}; report(p == {second}); }}"
        )

    def add_twins(self) -> None:
        names, body = [self.name("twin"), self.name("twin")], self.body()
        cost = self.calls
        for name in names:
            self.put(f"__attribute__((noinline)) u32 {name}{SIGNATURE} {body}")
            self.calls = cost
            self.declare(name)
        if self.dice.random() < 0.7:
            self.compare(*names)

    def add_self_aware_twins(self) -> None:
        names, current = [self.name("state"), self.name("state")], self.name("current")
        self.declarations.append(f"extern function *volatile {current};")
        self.put(f"function *volatile {current} = {self.dice.choice(names)};")
        body = self.body(f"a += {current} == SELF;")
        cost = self.calls
        for name in names:
            self.put(f"u32 {name}{SIGNATURE} {body.replace('SELF', name)}")
            self.calls = cost
            self.declare(name)

    def add_naked(self) -> None:
        name = self.name("naked")
        scratch = self.dice.sample([1, 2, 3, 12, 16, 17, 20, 24, 44], 4)
        wipe = "".join(f"mov r{register},#7\\n " for register in scratch)
        chip = f'{{ asm("sub r0,r0,r1\\n {wipe}rts"); }}'
        self.put(
            _either(
                f"__attribute__((naked)) u32 {name}{SIGNATURE} {chip}",
                f"u32 {name}{SIGNATURE} {{ return a - b; }}",
            )
        )
        self.declare(name)

    def add_disinterrupt(self) -> None:
        name = self.name("guarded")
        body = self.body("EXPECT_INTERRUPTS_OFF();")
        self.put(f"DISINTERRUPT u32 {name}{SIGNATURE} {body}")
        self.declare(name, self.dice.choice(["", "DISINTERRUPT"]))

    def add_table(self) -> None:
        name = self.name("table")
        entries = self.dice.choices([f for f in self.callees if "[" not in f], k=2)
        kind = f"function *{self.dice.choice(['', 'const', 'volatile'])}"
        self.declarations.append(f"extern {kind} {name}[2];")
        self.put(f"{kind} {name}[2] = {{{', '.join(entries)}}};")
        self.callees[f"{name}[b & 1]"] = max(self.callees[f] for f in entries)

    def add_registry(self) -> None:
        name = self.name("registry")
        for _ in range(self.dice.randint(0, 3)):
            place = f'__attribute__((section("{name}"), used))'
            self.put(f"{place} static u32 {self.name('entry')} = {self.number()};")
        array, address = self.dice.choice([("[]", ""), ("", "&")])
        for bound in ("start", "stop"):
            self.declarations.append(
                f"extern u32 __{bound}_{name}{array} __attribute__((weak));"
            )
        self.in_main.append(
            f"for (u32 *p = {address}__start_{name}; p != {address}__stop_{name}; p++)"
            " b += *p;\n  report(b);"
        )

    def initialiser(self) -> str:
        """Its effect depends on when it runs. Some need no call, so may be folded."""
        word = self.dice.choice(self.words)
        seen = f"report({word});" if self.dice.random() < 0.4 else ""
        return f"(void) {{ {word} = {word} * 3u + {self.number()}; {seen} }}"

    def add_constructor(self) -> None:
        kind = self.dice.choice(["constructor", "constructor", "destructor"])
        priority = self.dice.choice(["", "", "(101)", "(200)", "(5000)"])
        self.put(
            f"__attribute__(({kind}{priority})) static void {self.name('step')}"
            + self.initialiser()
        )

    def add_table_entry(self) -> None:
        # Priorities that no constructor has, since compilers order a file's
        # attributes and its own entries differently.
        section = self.dice.choice([".preinit_array", ".init_array.00150"])
        name = self.name("step")
        self.put(
            f"static void {name}{self.initialiser()}\n"
            f'__attribute__((section("{section}"), used))\n'
            f"static void (*{name}_entry)(void) = {name};"
        )

    def add_main(self) -> None:
        lines = [f"u32 a = {self.words[0]}, b = {self.number()};", "start_ticking();"]
        for callee in self.callees:
            for _ in range(self.dice.choice([1, 1, 2])):
                lines.append(f"{{ u32 r = {callee}(a, b); b += a; report(a += r); }}")
        lines += self.in_main + ["stop_ticking();"]
        lines += [f"report({word});" for word in self.words]
        lines += [f"report({wide}); report({wide} >> 32);" for wide in self.wide]
        self.put("int main(void) {\n  " + "\n  ".join(lines) + "\n  return 0;\n}")
