"""What a generator of programs makes."""

from dataclasses import dataclass, field


@dataclass
class Source:
    name: str
    text: str = ""
    # With any, the file is compiled apart from the link.
    own_flags: list[str] = field(default_factory=list)


@dataclass
class Program:
    # In link order.
    sources: list[Source]
    # For every file.
    flags: list[str]
    link_flags: list[str]
    # Those that programs of this kind are meant to make fire.
    passes: list[str] = field(default_factory=list)
