"""Works out the indices of a kernel that has one work-item, and keeps only the data they reach."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from spacelanes.findings.shrinking.slicing import Flow, declared
from spacelanes.findings.shrinking.syntax import closing, edited, split, words
from spacelanes.model.kernel_test import NAME
from spacelanes.model.launch import Argument, Input, Launch, Output, Value
from spacelanes.model.types import Array, Type

Known = Mapping[str, int | Array]

_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.Mod: operator.mod,
    ast.BitAnd: operator.and_,
    ast.BitXor: operator.xor,
}
_LINE = 94
_TABLE = re.compile(rf"(?s)({NAME}_table)\[(\d+)\] = \{{\n(.*?)\}};")


def _value(node: ast.expr, known: Known) -> int:
    """Every part lies between 0 and INT_MAX, where all of C's types agree."""
    match node:
        case ast.Constant(value=int(number)):
            pass
        case ast.Name(id=name) if isinstance(given := known[name], int):
            number = given
        case ast.Subscript(ast.Name(id=name), index) if not isinstance(table := known[name], int):
            number = int(table[_value(index, known)])
        case ast.BinOp(left, op, right):
            number = _OPERATORS[type(op)](_value(left, known), _value(right, known))
        case _:
            raise ValueError(node)
    if not 0 <= number < 1 << 31:
        raise ValueError(number)
    return number


def value(expression: str, known: Known) -> int | None:
    try:
        return _value(ast.parse(expression.strip(), mode="eval").body, known)
    except (SyntaxError, ValueError, LookupError, ZeroDivisionError):
        return None


def _fixed(flow: Flow, launch: Launch) -> list[Input | Value]:
    """The plain arguments that the kernel only reads."""
    return [
        each
        for each in launch.arguments
        if isinstance(each, Input | Value) and isinstance(each.ctype, Type)
        if each.data.dtype == each.ctype.dtype and not flow.writers(each.name)
    ]


def constants(text: str, launch: Launch | None) -> Known:
    """The integers that the source fixes and, given a launch, those that its arguments do."""
    flow, known = Flow(text), dict[str, int | Array]()
    for each in _fixed(flow, launch) if launch else ():
        if each.ctype == Type("uint"):
            known[each.name] = each.data.item() if isinstance(each, Value) else each.data.ravel()
    for statement in flow.source.body:
        if re.match(r"const (?:size_t|u?int) \w", statement.head):
            for name, part in declared(statement).items():
                is_single = len(re.findall(rf"\b{name} =(?!=)", text)) == 1
                if is_single and (number := value(part.partition("=")[2], known)) is not None:
                    known[name] = number
    return known


def _subscripts(text: str, name: str = r"\w+") -> Iterator[tuple[int, int]]:
    """Where each index of the name starts and ends, within the kernel's body."""
    for use in re.compile(rf"(?<![\w.>]){name}\[").finditer(text, Flow(text).source.body_at):
        yield use.end(), closing(text, use.end() - 1) - 1


def folded(text: str, known: Known) -> str:
    """With numbers for the indices and offsets that are known, and no `if` that must hold."""
    edits: list[tuple[int, int, str]] = []
    places = list(_subscripts(text))
    places += [each.span(1) for each in re.finditer(r"\bvload\w*\(([^,]*),", text)]
    for start, end in sorted(places):
        number = value(text[start:end], known)
        if number is not None and not (edits and start < edits[-1][1]):
            edits.append((start, end, str(number)))
    text = edited(text, edits)
    for each in reversed(Flow(text).source.body):
        less = re.fullmatch(r"if \((\w+) < (\w+)\)", each.head)
        if less and each.body and len(each.body) == 1 and each.body[0].body is None:
            left, right = value(less[1], known), value(less[2], known)
            if left is not None and right is not None and left < right:
                text = edited(text, [(each.start, each.body[0].start, "")])
    return text


def inlined(text: str, launch: Launch) -> str:
    """Without the variables that only name a pointer, or an element of an input."""
    flow = Flow(text)
    inputs = {(str(each.ctype), each.name) for each in _fixed(flow, launch)}
    for each in flow.source.body:
        pointer = re.fullmatch(r"[\w ]+\* (\w+) = (\w+)", each.head)
        element = re.fullmatch(r"const (\w+) (\w+) = ((\w+)\[\w+\])", each.head)
        if pointer:
            name, meaning = pointer.groups()
        elif element and (element[1], element[4]) in inputs:
            name, meaning = element[2], element[3]
        else:
            continue
        use, rest = rf"(?<![\w.>]){name}\b", text[each.end :]
        changes = rf"sizeof|&{name}\b(?![\[-])|{use}(?: \S?=(?!=)|\+\+|--)"
        hides = words(meaning) & {n for s in flow.source.walk() for n in declared(s)} - {"id"}
        is_argument = any(argument.name == name for argument in launch.arguments)
        if not (re.search(changes, rest) or is_argument or (element and hides)):
            shorter = edited(text[: each.start] + re.sub(use, meaning, rest), [])
            return inlined(shorter, launch)
    return text


def _rows(argument: Input | Output, rows: list[int]) -> Argument:
    if isinstance(argument, Input):
        assert isinstance(argument.ctype, Type)
        return replace(argument, data=argument.data.reshape(-1, argument.ctype.lanes)[rows])
    arrays = {name: getattr(argument, name) for name in ("expected", "background", "mask")}
    kept = {name: each[rows] for name, each in arrays.items() if each is not None}
    return replace(argument, **kept, also=tuple(each[rows] for each in argument.also), labels=())


def _reached(text: str, argument: Argument) -> tuple[str, Argument]:
    """The source and the argument, with only the elements that are used."""
    name, type_, start = argument.name, argument.ctype, Flow(text).source.body_at
    if not (isinstance(argument, Input | Output) and isinstance(type_, Type)):
        return text, argument
    lanes = argument.expected if isinstance(argument, Output) else argument.data
    is_plain = lanes.dtype == type_.dtype and not getattr(argument, "fenced", False)
    if isinstance(argument, Output):
        is_plain &= lanes.shape[1] == type_.lanes and not argument.unordered
        is_plain &= argument.mask is None or argument.mask.shape == lanes.shape
    if not is_plain or re.search(rf"&\(?{name}\b", text):
        return text, argument
    uses = len(re.findall(rf"(?<![\w.>]){name}\b", text[start:]))
    uses -= f"* {name} = {NAME}_{name};" in text  # so CUDA names a constant argument
    places = list(_subscripts(text, name))
    if places and len(places) == uses and all(text[a:b].isdigit() for a, b in places):
        rows = sorted({int(text[a:b]) for a, b in places})
        edits = [(a, b, str(rows.index(int(text[a:b])))) for a, b in places]
        return edited(text, edits), _rows(argument, rows)
    own = list(re.finditer(rf"\b{name}(?: \+ id \* (\d+)(?=;)|\[id \* (\d+) \+ )", text))
    counts, item = {int(each[1] or each[2]) for each in own}, constants(text, None).get("id")
    if len(own) == uses and len(counts) == 1 and isinstance(item, int):  # the work-item's own array
        count = counts.pop()
        edits = [(*each.span(), name + "[" * bool(each[2])) for each in own]
        return edited(text, edits), _rows(argument, list(range(item * count, (item + 1) * count)))
    load = re.search(rf"\bvload(\d+)\(((\d+), {name}(?: \+ (\d+))?)\)", text)
    if load and uses == 1:
        first = int(load[1]) * int(load[3]) + int(load[4] or 0)
        rows = list(range(first, first + int(load[1])))
        return edited(text, [(*load.span(2), f"0, {name}")]), _rows(argument, rows)
    return text, argument


def compacted(text: str, launch: Launch) -> tuple[str, Launch]:
    arguments = []
    for each in launch.arguments:
        text, kept = _reached(text, each)
        arguments.append(kept)
    return text, replace(launch, arguments=tuple(arguments))


def with_table(text: str, count: int | None = None) -> str:
    """With the table's first elements, or all, on as few lines as may be."""
    if not (table := _TABLE.search(text)):
        return text
    rows, lines = list(filter(None, split(table[3])))[:count], [""]
    for row in rows:
        lines += [""] * bool(lines[-1] and len(lines[-1] + row) > _LINE)
        lines[-1] += f" {row},"
    inside = "".join(f"\n   {line}" for line in lines)[:-1]
    return edited(text, [(*table.span(), f"{table[1]}[{count or table[2]}] = {{{inside}}};")])


def shorter_tables(text: str, launch: Launch) -> Iterator[str]:
    """With a table that ends at the last element read, or just behind it."""
    if not (table := _TABLE.search(text)):
        return
    known = constants(text, launch)
    indices = [value(text[a:b], known) for a, b in _subscripts(text, table[1])]
    if indices and None not in indices and len(indices) == text.count(table[1]) - 1:
        least = max(filter(None, indices), default=0) + 1
        yield from (with_table(text, n) for n in (least, least + 1) if n < int(table[2]))
