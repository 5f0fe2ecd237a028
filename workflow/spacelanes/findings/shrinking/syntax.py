"""Just enough of C's syntax for the kernels that our own templates write."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacelanes.model.kernel_test import NAME

_CONTROL = re.compile(r"(?:for|while|if|switch)\s*(?=\()")
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Unreadable(Exception):
    """The source has a construct that is beyond this reader."""


class Statement(NamedTuple):
    start: int
    end: int
    head: str  # all of a simple statement; of a loop or a branch, what comes before its body
    body: "tuple[Statement, ...] | None" = None

    def walk(self) -> "Iterator[Statement]":
        yield self
        for each in self.body or ():
            yield from each.walk()


def words(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w.])(?<!->)[A-Za-z_]\w*", text))


def _outside_brackets(text: str, start: int = 0) -> Iterator[int]:
    """The positions after which all brackets are closed."""
    depth = 0
    for at in range(start, len(text)):
        if not (depth := depth + _DEPTH.get(text[at], 0)):
            yield at


def closing(text: str, opening: int) -> int:
    """The position behind the bracket that closes this one."""
    for at in _outside_brackets(text, opening):
        return at + 1
    raise Unreadable


def split(text: str, separator: str = ",") -> list[str]:
    """At each match of `separator` that is outside all brackets."""
    pattern = re.compile(separator)
    cuts = [at for at in _outside_brackets(text) if pattern.match(text, at)]
    ends = zip([-1, *cuts], [*cuts, len(text)], strict=True)
    return [text[after + 1 : end].strip() for after, end in ends]


def without_subscripts(text: str) -> str:
    while (shorter := re.sub(r"\[[^][]*\]", "", text)) != text:
        text = shorter
    return text


def edited(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Each edit is a start, an end and what comes between. No blank line is left."""
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return "".join(f"{line.rstrip()}\n" for line in text.splitlines() if line.strip())


def _next_word(text: str, at: int) -> int:
    return len(text) - len(text[at:].lstrip())


def _statement(text: str, start: int) -> Statement:
    if text.startswith("#pragma", start):
        return _statement(text, _next_word(text, text.index("\n", start)))._replace(start=start)
    if re.match(r"#|//|/\*|(do|goto|case|default)\b|\w+\s*:", text[start:]):
        raise Unreadable
    if text[start] == "{":
        end = closing(text, start)
        return Statement(start, end, "", statements(text, start + 1, end - 1))
    if control := _CONTROL.match(text, start):
        head_end = closing(text, control.end())
        body = [_statement(text, _next_word(text, head_end))]
        if otherwise := re.compile(r"\s*else\b\s*").match(text, body[0].end):
            body.append(_statement(text, otherwise.end()))
        return Statement(start, body[-1].end, text[start:head_end], tuple(body))
    if not (end := next((at for at in _outside_brackets(text, start) if text[at] == ";"), 0)):
        raise Unreadable
    return Statement(start, end + 1, text[start:end])


def statements(text: str, start: int, end: int) -> tuple[Statement, ...]:
    found = []
    while (start := _next_word(text, start)) < end:
        found.append(_statement(text, start))
        start = found[-1].end
    return tuple(found)


class Source:
    """A kernel named NAME, and before it the types, variables and functions that it uses."""

    def __init__(self, text: str) -> None:
        if not (head := re.search(rf"(?m)^.*\bvoid {NAME}(?=\()", text)):
            raise Unreadable
        self.text, self.start = text, head.start()
        self.parameters_at = head.end() + 1, closing(text, head.end()) - 1
        self.parameters = list(filter(None, split(text[slice(*self.parameters_at)])))
        self.body_at = text.index("{", self.parameters_at[1])
        if text[closing(text, self.body_at) :].strip():
            raise Unreadable
        self.body = statements(text, self.body_at + 1, closing(text, self.body_at) - 1)

    def walk(self) -> Iterator[Statement]:
        for each in self.body:
            yield from each.walk()

    def items(self) -> dict[str, Statement]:
        """What stands before the kernel, by the first name that each part brings in."""
        found, start = dict[str, Statement](), 0
        for at in _outside_brackets(self.text[: self.start]):
            if self.text[at] == "\n":
                part = self.text[start:at]
                names = re.findall(rf"\b{NAME}_\w+", part)
                new = {name for name in names if name not in words(self.text[:start])}
                if len(new) == 1 and part.endswith((";", "}")) and "#" not in part:
                    found[new.pop()] = Statement(start, at, part)
                start = at + 1
        return found
