"""Reads a module's outline: its header, functions, parameters and variables.

The reader is tolerant and linear. It skips what it does not understand, since judging syntax is
the assembler's job.
"""

import math
import re
from collections.abc import Iterator

from spacelanes.ptx.module import Directive, Function, Module, Parameter, Variable, words_of

NAME = r"[A-Za-z_$%][\w$]*+"
# Emitters let through names that PTX forbids. They are read whole, so that they can be reported.
_LOOSE_NAME = r"[A-Za-z_$%][\w$.@-]*+"
_NUMBER = r"(?:0[xX][0-9a-fA-F]{1,16}|[0-9]{1,20})"

COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"?', re.DOTALL)
CALL = re.compile(
    rf"call(?<![\w$%.]call)(?:\.uni)?(?![\w$])\s*+(?:\([^()]*+\)\s*+,\s*+)?(?P<name>{_LOOSE_NAME})"
    r"(?:\s*+,\s*+\((?P<arguments>[^()]*+)\))?(?P<prototype>\s*+,)?"
)
_TOP_LEVEL = re.compile(
    r"\.(version|target|address_size|entry|func|const|global|shared|extern)\b|\{"
)
_DIRECTIVE_VALUE = re.compile(r"(?:\s*+(?=\w))?((?:\w[\w.]*+)?(?:\s*+,\s*+\w++)*+)")
_SIGNATURE = re.compile(
    r"\s*+(?:\.attribute\s*+\((?:[^()]|\([^()]*+\))*+\)\s*+)?"
    r"(?:\((?P<returns>[^()]*+)\)\s*+)?"
    rf"(?P<name>{_LOOSE_NAME})(?:\s*+\((?P<parameters>[^()]*+)\))?"
    r"(?:\s*+(?:\.pragma[\s,]*+;|\.(?:max|min|req|noret|expl|abi|block)\w*+[\s\d,]*+))*+"
    r"\s*+(?P<body>\{)?"
)
_DECLARATOR = re.compile(
    rf"\s*+(?P<words>(?:\.align\s*+{_NUMBER}\s*+|\.attribute\s*+\([^()]*+\)\s*+|\.[\w:]++\s*+)*+)"
    rf"(?P<name>{_LOOSE_NAME})(?P<dimensions>(?:\s*+\[[^\][]*+\]){{0,8}})"
)
_INNER_VARIABLE = re.compile(r"\.(?<![\w:]\.)(const|shared)\b")
_TYPE = re.compile(r"\.(?:[bsuf]|bf)(8|16|32|64|128)(x2)?\b")
_VECTOR = re.compile(r"\.v([248])\b")
_ALIGN = re.compile(rf"\.align\s*+({_NUMBER})")
_POINTER = re.compile(r"\.ptr\b(?:\s*+\.(?!align\b)(?P<space>[\w:]++))?")
_BRACE = re.compile(r"[{}]")


def read(text: str) -> Module:
    code = COMMENT_OR_STRING.sub(lambda match: blank(match[0]), text)
    module = Module(text, code)
    position, extern = 0, False
    while match := _TOP_LEVEL.search(code, position):
        keyword, position = match[1], match.end()
        if keyword is None:  # a debug section, or the body of a function that could not be read
            position = _close(module, position)
        elif keyword in ("entry", "func"):
            position = _read_function(module, match, extern)
        elif keyword in ("const", "global", "shared"):
            declared, position = _read_variables(code, match, extern, 0)
            module.variables += declared
        elif keyword != "extern" and (value := _DIRECTIVE_VALUE.match(code, position)):
            position = value.end()
            directive = Directive(value[1], match.start(), value.start(1), position)
            module.directives.setdefault(keyword, []).append(directive)
        extern = keyword == "extern"
    return module


def blank(text: str) -> str:
    """Spaces in place of the text, on as many lines."""
    if "\n" not in text:
        return " " * len(text)
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _close(module: Module, position: int) -> int:
    """The position of the brace that closes the one just before `position`."""
    depth = 1
    for brace in _BRACE.finditer(module.code, position):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    module.unclosed = position - 1
    return len(module.code)


def _read_function(module: Module, keyword: re.Match[str], extern: bool) -> int:
    match = _SIGNATURE.match(module.code, keyword.end())
    if not match:
        return keyword.end()
    parameters, position = [], match.start("parameters")
    for declaration in (match["parameters"] or "").split(","):
        if declarator := _DECLARATOR.match(module.code, position, position + len(declaration)):
            parameters.append(_read_parameter(declarator))
        position += len(declaration) + 1
    end = _close(module, match.end()) if match["body"] else match.end()
    body = module.code[match.end() : end]
    module.functions.append(
        Function(
            name=match["name"],
            is_kernel=keyword[1] == "entry",
            extern=extern,
            start=keyword.start(),
            name_end=match.end("name"),
            returns=words_of(match["returns"] or ""),
            parameters=parameters,
            parameters_end=None if match["parameters"] is None else match.end("parameters"),
            body_start=match.end() if match["body"] else None,
            body=body,
            variables=_read_inner_variables(body, match.end()),
            end=end,
        )
    )
    return end


def _read_parameter(declarator: re.Match[str]) -> Parameter:
    words = declarator["words"]
    pointer = _POINTER.search(words)
    split = pointer.start() if pointer else len(words)
    element = _element_size(words)
    return Parameter(
        name=declarator["name"],
        start=declarator.start("words"),
        end=declarator.end(),
        size=element * _length(declarator["dimensions"]),
        alignment=_alignment(words[:split]) or element,
        words=words,
        space=(pointer["space"] or "generic") if pointer else None,
        pointee_alignment=_alignment(words[split:]) or 1,
    )


def _read_inner_variables(body: str, base: int) -> list[Variable]:
    found: list[Variable] = []
    position = 0
    while match := _INNER_VARIABLE.search(body, position):
        declared, position = _read_variables(body, match, False, base)
        found += declared
    return found


def _read_variables(
    code: str, space: re.Match[str], extern: bool, base: int
) -> tuple[list[Variable], int]:
    """The variables of the declaration that starts at `space`, and where it ends."""
    first = _DECLARATOR.match(code, space.end())
    end = code.find(";", space.end())
    end = len(code) if end < 0 else end
    if not first:
        return [], end
    element = _element_size(first["words"])
    alignment = _alignment(first["words"]) or element
    variables = []
    for text in _split_declarators(code[first.start("name") : end]):
        if declarator := _DECLARATOR.match(text):
            initialiser = text[declarator.end() :]
            length = _length(declarator["dimensions"])
            if not length and "=" in initialiser:
                length = initialiser.count(",") + 1
            name, start, size = declarator["name"], base + space.start(), element * length
            symbols = frozenset(re.findall(rf"(?<![\w$]){NAME}", initialiser))
            variables.append(Variable(name, space[1], start, size, alignment, extern, symbols))
    return variables, end


def _split_declarators(text: str) -> Iterator[str]:
    """Splits `a[2] = {1, 2}, b` at the commas outside braces."""
    start = depth = 0
    for mark in re.finditer(r"\{[^{}]*+\}|[{},]", text):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if mark[0] == "," and depth == 0:
            yield text[start : mark.start()]
            start = mark.end()
    yield text[start:]


def _integer(text: str) -> int:
    if not re.fullmatch(_NUMBER, text):
        return 0
    return int(text, 16 if "x" in text.lower() else 10)


def _element_size(words: str) -> int:
    scalar, vector = _TYPE.search(words), _VECTOR.search(words)
    size = int(scalar[1]) // 8 * (2 if scalar[2] else 1) if scalar else 8
    return size * (int(vector[1]) if vector else 1)


def _alignment(words: str) -> int:
    match = _ALIGN.search(words)
    return _integer(match[1]) if match else 0


def _length(dimensions: str) -> int:
    """The elements of an array; 0 where a dimension is left open."""
    return math.prod(_integer(each.strip()) for each in re.findall(r"\[([^\]]*)\]", dimensions))
