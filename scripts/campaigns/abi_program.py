"""A random program in two files, whose calls check every value that crosses.

It exits with the number of the first function that goes wrong, or with
FIRST_LAYOUT_STATUS plus the number of a type that the files lay out differently.
"""

from dataclasses import dataclass
from random import Random

from .abi_types import Record, Type, TypeMaker, leaves

FUNCTIONS = 12
MAX_ARGUMENTS = 7
FIRST_LAYOUT_STATUS = 100


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    # From each scalar inside it, as a C expression, to that scalar's value.
    contents: dict[str, str]

    def declare(self) -> str:
        return f"{self.type.name} {self.name}"

    def define(self) -> list[str]:
        stores = [f"{place} = {value};" for place, value in self.contents.items()]
        return [f"{self.declare()};", *stores]

    def verify(self) -> list[str]:
        return [
            f"wrong |= {place} != {value};" for place, value in self.contents.items()
        ]

    def spoil(self) -> list[str]:
        """A callee's changes to an argument must not reach the caller."""
        if not isinstance(self.type, Record):
            return []
        return [f"scribble(&{self.name}, sizeof {self.name});"]


@dataclass(frozen=True)
class Function:
    number: int
    result: Variable
    named: list[Variable]
    unnamed: list[Variable]

    def prototype(self) -> str:
        parameters = [argument.declare() for argument in self.named]
        parameters += ["..."] if self.unnamed else []
        listed = ", ".join(parameters) or "void"
        return f"{self.result.type.name} f{self.number}({listed})"

    def callee(self) -> str:
        body = []
        if self.unnamed:
            body += ["va_list rest;", f"va_start(rest, {self.named[-1].name});"]
            body += [
                f"{argument.declare()} = va_arg(rest, {argument.type.name});"
                for argument in self.unnamed
            ]
            body += ["va_end(rest);"]
        for argument in self.named + self.unnamed:
            body += argument.verify() + argument.spoil()
        body += self.result.define() + [f"return {self.result.name};"]
        return _define(self.prototype(), body)

    def caller(self) -> str:
        arguments = self.named + self.unnamed
        body = [line for argument in arguments for line in argument.define()]
        names = ", ".join(argument.name for argument in arguments)
        body += [f"{self.result.declare()} = f{self.number}({names});"]
        for variable in [self.result, *arguments]:
            body += variable.verify()
        return _define(f"__attribute__((noinline)) void call{self.number}(void)", body)


def generate(seed: int) -> dict[str, str]:
    """The text of shared.h, caller.c and callee.c."""
    maker = TypeMaker(Random(seed))
    functions = [_function(maker, number + 1) for number in range(FUNCTIONS)]
    return {
        "shared.h": _header(maker.records, functions),
        "caller.c": _caller_file(maker.records, functions),
        "callee.c": _callee_file(maker.records, functions),
    }


def _function(maker: TypeMaker, number: int) -> Function:
    random = maker.random
    result = _variable(maker, "result")
    count = random.randint(0, MAX_ARGUMENTS)
    arguments = [_variable(maker, f"a{i}") for i in range(count)]
    named = random.randint(1, count) if count and random.random() < 0.4 else count
    # Neither va_start's operand nor an unnamed argument may be promoted.
    while named < count and not all(a.type.variadic for a in arguments[named - 1 :]):
        named += 1
    return Function(number, result, arguments[:named], arguments[named:])


def _variable(maker: TypeMaker, name: str) -> Variable:
    type = maker.any_type()
    contents = {
        name + leaf.path: leaf.scalar.literal(maker.random, leaf.bits)
        for leaf in leaves(type)
    }
    return Variable(name, type, contents)


def _define(signature: str, body: list[str]) -> str:
    return signature + " {\n" + "".join(f"  {line}\n" for line in body) + "}\n"


def _header(records: list[Record], functions: list[Function]) -> str:
    lines = [
        "#include <stdarg.h>",
        "extern int wrong;",
        "extern const unsigned short callee_layout[];",
        "void scribble(void *, unsigned);",
    ]
    lines += [record.definition() for record in records]
    lines += [f"{function.prototype()};" for function in functions]
    return "\n".join(lines) + "\n"


def _layout_table(declarator: str, records: list[Record]) -> str:
    rows = "".join(f"  {', '.join(record.layout())},\n" for record in records)
    return f"const unsigned short {declarator}[] = {{\n{rows}}};\n"


def _callee_file(records: list[Record], functions: list[Function]) -> str:
    parts = ['#include "shared.h"', _layout_table("callee_layout", records)]
    return "\n".join(parts + [function.callee() for function in functions])


def _caller_file(records: list[Record], functions: list[Function]) -> str:
    owners = [str(i) for i, record in enumerate(records) for _ in record.layout()]
    main = [
        f"static const unsigned char owner[] = {{{', '.join(owners)}}};",
        "for (unsigned i = 0; i < sizeof owner; i++)",
        "  if (caller_layout[i] != callee_layout[i])",
        f"    return {FIRST_LAYOUT_STATUS} + owner[i];",
    ]
    for function in functions:
        main += [f"call{function.number}();", f"if (wrong) return {function.number};"]
    parts = [
        '#include "shared.h"',
        "int wrong;",
        _layout_table("caller_layout", records),
        _define(
            "void scribble(void *object, unsigned size)",
            ["while (size--) ((char *)object)[size] ^= 0x5a;"],
        ),
        *(function.caller() for function in functions),
        _define("int main(void)", [*main, "return 0;"]),
    ]
    return "\n".join(parts)
