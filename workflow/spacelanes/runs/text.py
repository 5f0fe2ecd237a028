"""Keeping a driver's or a user's text as text, in a spreadsheet, in XML and on a terminal."""

import re

_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f]"
_UNENCODABLE = re.compile(r"[\ud800-\udfff\ufffe\uffff]")
_UNPRINTABLE = re.compile(_CONTROL)
_NEEDS_ESCAPE = re.compile(rf"{_CONTROL}|\\(?=x[0-9a-f]{{2}})")
_ESCAPE = re.compile(r"\\x([0-9a-f]{2})")
_NEEDS_APOSTROPHE = re.compile(r"(?!-\d+\Z)'*\s*[=+\-@]")


def _escaped(match: re.Match[str]) -> str:
    return f"\\x{ord(match[0]):02x}"


def printable(text: str) -> str:
    """`text` with every control character but tab and line feed spelt out, as in `\\x1b`."""
    return _UNPRINTABLE.sub(_escaped, _UNENCODABLE.sub("\ufffd", text))


def to_field(text: str) -> str:
    """`text` as a CSV field that no spreadsheet takes for a formula. `from_field` undoes it."""
    field = _NEEDS_ESCAPE.sub(_escaped, _UNENCODABLE.sub("\ufffd", text))
    return f"'{field}" if _NEEDS_APOSTROPHE.match(field) else field


def from_field(field: str) -> str:
    field = field.replace("\r\n", "\n")
    if field.startswith("'") and _NEEDS_APOSTROPHE.match(field, 1):
        field = field[1:]
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), field)


def natural_order(name: str) -> str:
    """A sort key that puts node2 before node10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)
