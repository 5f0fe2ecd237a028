"""Changes to a module's text, gathered first and made in one pass."""

from spacelanes.errors import UsageError
from spacelanes.ptx.module import Function, Module


class LoweringError(UsageError):
    """The module holds something that cannot be lowered safely."""


def refuse(module: Module, function: Function, position: int, why: str) -> LoweringError:
    return LoweringError(f"line {module.line(position)}: cannot lower '{function.name}': {why}")


class Edits:
    def __init__(self, text: str) -> None:
        self._text = text
        self._edits: list[tuple[int, int, str]] = []

    def replace(self, start: int, end: int, new: str) -> None:
        self._edits.append((start, end, new))

    def insert(self, position: int, new: str) -> None:
        self.replace(position, position, new)

    def apply(self) -> str:
        """The edited text. An edit that starts inside an earlier one is dropped."""
        pieces, position = [], 0
        for start, end, new in sorted(self._edits, key=lambda edit: edit[:2]):
            if start >= position:
                pieces += [self._text[position:start], new]
                position = end
        return "".join([*pieces, self._text[position:]])
