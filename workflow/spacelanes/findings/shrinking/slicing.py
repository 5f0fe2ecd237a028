"""Drops the statements that cannot reach one output. In doubt, a statement stays."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property

from spacelanes.findings.shrinking.syntax import (
    Source,
    Statement,
    Unreadable,
    edited,
    split,
    without_subscripts,
    words,
)
from spacelanes.model.kernel_test import NAME

_ASSIGNS = r"(?:(?<![=!<>])|(?<=<<)|(?<=>>))=(?!=)"
_ACTS = re.compile(
    rf"\+\+|--|{_ASSIGNS}|\b(?:return|break|continue|asm|volatile)\b"
    r"|(?:atom|barrier|fence|sync|wait_|prefetch|printf|vstore|write_image)\w*\("
)
_DECLARES = re.compile(r"(?!return\b)\w[\w<>]*[\s*]+\w")

Edit = tuple[int, int, str]


def declared(statement: Statement) -> dict[str, str]:
    """Each name that it declares, and that name's part of it."""
    if statement.body is not None or not _DECLARES.match(statement.head):
        return {}
    found = {}
    for part in split(statement.head):
        before = re.sub(r"__attribute__\(\(.*\)\)", "", split(part, _ASSIGNS)[0])
        found[re.findall(r"\w+", without_subscripts(before))[-1]] = part
    return found


class Flow:
    """Which statements write which variables, by name and whatever their order."""

    def __init__(self, text: str) -> None:
        self.source = source = Source(text)
        self._items = source.items()
        if re.search(r"\*\s*(?:\w+ )?\w+(?:\[\w*\])?\s*[;=]", text[: source.start]):
            raise Unreadable  # a member, or a variable at program scope, may point anywhere
        parts = {name: part for each in source.walk() for name, part in declared(each).items()}
        parts |= {re.findall(r"\w+", each)[-1]: each for each in source.parameters}
        types = {name: split(part, _ASSIGNS)[0] for name, part in parts.items()}
        self._pointers = {name for name, type_ in types.items() if "*" in type_}
        fixed = {name for name, type_ in types.items() if re.fullmatch(r"const [\w ]+", type_)}
        kinds = {name for name, item in self._items.items() if item.head.startswith("typedef")}
        beside = {name for name in words(text) if name.startswith(f"{NAME}_")} - kinds
        self._variables = (parts.keys() | beside) - fixed

    def _acts(self, expression: str) -> bool:
        """Whether it may do more than give a value."""
        for name in re.findall(rf"\b({NAME}_\w+)\(", expression):
            item = self._items.get(name)
            only = item and re.fullmatch(r"[^{]*\{\s*return ([^;]*);\s*\}", item.head)
            if not only or name in only[1] or self._acts(only[1]):
                return True
        return bool(_ACTS.search(re.sub(r"[{,] \[\d+\] =", "", expression)))  # less designators

    def _named(self, text: str) -> set[str]:
        return words(without_subscripts(text)) & self._variables

    def _sides(self, statement: Statement) -> tuple[list[str], list[str]]:
        """The targets of a simple statement, and what else it evaluates."""
        if names := declared(statement):
            return list(names), [v for part in names.values() for v in split(part, _ASSIGNS)[1:]]
        if call := re.fullmatch(r"(?s)(vstore|write_image)\w*\((.*)\)", statement.head):
            arguments = split(call[2])
            return [arguments.pop(-1 if call[1] == "vstore" else 0)], arguments
        *targets, value = split(statement.head, _ASSIGNS)
        return targets, [value]

    def only_stores(self, statement: Statement) -> bool:
        """Of a loop or a branch: whether its head does nothing but steer it."""
        if statement.body is None:
            targets, values = self._sides(statement)
            return bool(targets) and not any(map(self._acts, targets + values))
        head = statement.head
        if own := re.match(r"for \(\w+ (\w+) =", head):
            head = re.sub(rf"\b{own[1]}(?:\+\+|--| \S*=)", "", head)
        return not self._acts(head)

    def targets(self, statement: Statement) -> set[str]:
        return self._named(" ".join(self._sides(statement)[0]))

    @cached_property
    def _links(self) -> list[set[str]]:
        """Names that may stand for the same memory."""
        simple = (each for each in self.source.walk() if each.body is None)
        return [
            self._named(each.head)
            for each in simple
            if self._pointers & set(self._sides(each)[0])
            or any("*" in part.partition("=")[0] for part in declared(each).values())
        ]

    def aliases(self, names: Collection[str]) -> set[str]:
        found = set(names)
        while more := {name for link in self._links if link & found for name in link} - found:
            found |= more
        return found

    def writers(self, name: str) -> list[Statement]:
        """The simple statements that may write what it names or points to."""
        own = self.aliases([name])
        return [
            each
            for each in self.source.walk()
            if each.body is None
            and not (declared(each) and self.only_stores(each))
            and own & (self.targets(each) if self.only_stores(each) else words(each.head))
        ]

    def is_read(self, name: str) -> bool:
        own = self.aliases([name])
        for each in self.source.walk():
            read = each.head
            if each.body is None and self.only_stores(each):
                targets, values = self._sides(each)
                if declared(each) and own.issuperset(targets) and self._pointers >= set(targets):
                    values = re.findall(r"\w+\[", " ".join(values))
                indices = [target.partition("[")[2] for target in targets]
                updated = [target for target in targets if target[-1] in "+-*/%&|^<>"]
                read = " ".join(values + indices + updated)
            if words(read) & own:
                return True
        return False

    def _mentions(self, text: str) -> set[str]:
        """With what the functions that it calls mention."""
        found = words(text)
        for name, item in reversed(self._items.items()):
            found |= {w for w in words(item.head) if w.startswith(NAME) and name in found}
        return found

    def _is_live(self, statement: Statement, live: set[str]) -> bool:
        if not self.only_stores(statement):
            return True
        if statement.body is not None:
            return any(self._is_live(each, live) for each in statement.body)
        if names := declared(statement):
            return bool(live & names.keys())
        targets = self.targets(statement)
        return not targets or bool(targets & self.aliases(live))

    def _cuts(self, statement: Statement, live: set[str], bare: bool) -> Iterator[Edit]:
        if not self._is_live(statement, live):
            yield statement.start, statement.end, "{}" * bare
        elif statement.body is not None:
            for each in statement.body:
                yield from self._cuts(each, live, bool(statement.head))
        elif len(names := declared(statement)) > 1 and self.only_stores(statement):
            first = next(iter(names))
            type_, names[first] = re.split(rf"(?=\**\s*\b{first}\b)", names[first], maxsplit=1)
            kept = ", ".join(part.strip() for name, part in names.items() if name in live)
            yield statement.start, statement.end, f"{type_} {kept};"

    def sliced(self, outputs: Collection[str]) -> str:
        live, before = set(outputs), None
        while live != before:
            before = set(live)
            for each in self.source.walk():
                if self._is_live(each, live):
                    names = declared(each) if self.only_stores(each) else {}
                    parts = [p for n, p in names.items() if n in live] if names else [each.head]
                    live |= self._mentions(" ".join(parts))
        cuts = [cut for each in self.source.body for cut in self._cuts(each, live, False)]
        return edited(self.source.text, cuts)

    def truncated(self, output: str) -> str:
        """Less all behind the last statement that may write it."""
        source, writers = self.source, self.writers(output)
        if not writers or "atom" in source.text:  # another work-item's later one may come first
            return source.text
        tail = [each for each in source.body if each.start > writers[-1].start]
        while tail and re.search(r"(?s)async(?!.*wait_group)", source.text[: tail[0].start]):
            tail.pop(0)
        return edited(source.text, [(each.start, each.end, "") for each in tail])


def without_unused_items(text: str) -> str:
    for name in reversed(Source(text).items()):
        item = Source(text).items().get(name)
        if item and name not in words(text[item.end :]):
            text = edited(text, [(item.start, item.end, "")])
    return text
