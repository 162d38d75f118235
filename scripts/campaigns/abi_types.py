"""Random C types, weighted toward the edges of GCC's layout and passing rules."""

from dataclasses import dataclass, field
from random import Random

MAX_DEPTH = 2


@dataclass(frozen=True)
class Scalar:
    name: str
    kind: str
    bits: int = 0
    signed: bool = False
    # Whether a variadic call passes it as it is, with no promotion.
    variadic: bool = True

    def literal(self, random: Random, bits: int | None = None) -> str:
        """A random value, which fits a bit-field of the given width."""
        if self.kind == "integer":
            bits = bits or self.bits
            value = random.getrandbits(bits)
            if self.signed:
                value = max(value - (1 << bits - 1), -(2**63) + 1)
            return f"({self.name}){value}{'ll' if self.signed else 'ull'}"
        if self.kind == "pointer":
            return f"({self.name}){random.getrandbits(32)}u"
        real, imaginary = (random.randrange(-(2**20), 2**20) / 64 for _ in range(2))
        if self.kind == "complex":
            return f"({self.name})({real} + {imaginary}i)"
        return f"({self.name}){real}"


INTEGERS = [
    Scalar("_Bool", "integer", 1, variadic=False),
    Scalar("char", "integer", 8, variadic=False),
    Scalar("signed char", "integer", 8, signed=True, variadic=False),
    Scalar("short", "integer", 16, signed=True, variadic=False),
    Scalar("unsigned short", "integer", 16, variadic=False),
    Scalar("int", "integer", 32, signed=True),
    Scalar("unsigned long", "integer", 32),
    Scalar("long long", "integer", 64, signed=True),
    Scalar("unsigned long long", "integer", 64),
]
SCALARS = INTEGERS + [
    Scalar("void *", "pointer"),
    Scalar("float", "real", variadic=False),
    Scalar("double", "real"),
    Scalar("_Complex float", "complex"),
    Scalar("_Complex double", "complex"),
]
# Records of at most 8 bytes are where the rules are intricate.
MEMBER_SCALARS = SCALARS + INTEGERS[1:6] * 3


@dataclass(frozen=True)
class Leaf:
    """A scalar inside a value, and the path of selectors that reaches it."""

    path: str
    scalar: Scalar
    bits: int | None = None


@dataclass(frozen=True)
class Member:
    name: str
    type: "Scalar | Record"
    length: int | None = None
    bits: int | None = None
    attribute: str = ""

    def declaration(self) -> str:
        array = "" if self.length is None else f"[{self.length}]"
        width = "" if self.bits is None else f" : {self.bits}"
        return f"{self.type.name} {self.name}{array}{width}{self.attribute};"

    def leaves(self) -> list[Leaf]:
        if not self.name:
            return []
        indices = (
            [""] if self.length is None else map("[{}]".format, range(self.length))
        )
        return [
            Leaf(f".{self.name}{index}{leaf.path}", leaf.scalar, self.bits or leaf.bits)
            for index in indices
            for leaf in leaves(self.type)
        ]


@dataclass(frozen=True)
class Record:
    name: str
    members: list[Member]
    attribute: str
    pack: int | None
    variadic = True

    def definition(self) -> str:
        body = " ".join(member.declaration() for member in self.members)
        text = f"{self.name} {{ {body} }}{self.attribute};"
        if self.pack:
            return f"#pragma pack(push, {self.pack})\n{text}\n#pragma pack(pop)"
        return text

    def layout(self) -> list[str]:
        """C expressions for its size, its alignment and its members' offsets."""
        offsets = [
            f"__builtin_offsetof({self.name}, {member.name})"
            for member in self.members
            if member.bits is None
        ]
        return [f"sizeof({self.name})", f"_Alignof({self.name})", *offsets]


Type = Scalar | Record


def leaves(type: Type) -> list[Leaf]:
    if isinstance(type, Scalar):
        return [Leaf("", type)]
    members = [member.leaves() for member in type.members]
    if type.name.startswith("union"):
        return max(members, key=len, default=[])
    return [leaf for member in members for leaf in member]


@dataclass
class TypeMaker:
    random: Random
    # In order of definition: a record comes after those that it contains.
    records: list[Record] = field(default_factory=list)

    def any_type(self) -> Type:
        return self._record(1) if self._chance(0.5) else self.random.choice(SCALARS)

    def _chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _record(self, depth: int) -> Record:
        count = self.random.choice([0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5])
        members = [self._member(f"m{i}", depth) for i in range(count)]
        keyword = "union" if self._chance(0.2) else "struct"
        attribute = self._attribute("packed", 0.1) or self._alignment(0.05)
        pack = self.random.choice([1, 2, 4]) if self._chance(0.08) else None
        record = Record(f"{keyword} t{len(self.records)}", members, attribute, pack)
        self.records.append(record)
        return record

    def _member(self, name: str, depth: int) -> Member:
        if self._chance(0.12):
            scalar = self.random.choice(INTEGERS)
            bits = self.random.randint(0, scalar.bits)
            unnamed = bits == 0 or self._chance(0.1)
            return Member("" if unnamed else name, scalar, bits=bits)
        type: Type = self.random.choice(MEMBER_SCALARS)
        if depth < MAX_DEPTH and self._chance(0.2):
            type = self._record(depth + 1)
        length = self.random.randint(0, 4) if self._chance(0.25) else None
        return Member(name, type, length, attribute=self._alignment(0.04))

    def _alignment(self, probability: float) -> str:
        return self._attribute(f"aligned({self.random.choice([2, 4, 8])})", probability)

    def _attribute(self, text: str, probability: float) -> str:
        return f" __attribute__(({text}))" if self._chance(probability) else ""
