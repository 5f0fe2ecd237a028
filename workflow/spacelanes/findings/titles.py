"""A written family's finding in a line: the expression, its input, what came and what was due."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from spacelanes.findings import values
from spacelanes.findings.constructs import functions
from spacelanes.findings.shrinking.search import Failed
from spacelanes.findings.shrinking.syntax import Source, Unreadable, words
from spacelanes.findings.tracing import symptoms
from spacelanes.model.case import Case
from spacelanes.model.comparison import Mismatch
from spacelanes.model.kernel_test import NAME
from spacelanes.model.launch import Input, Launch, Value
from spacelanes.model.subject import TITLE_CHARACTERS
from spacelanes.model.types import TYPES, Array, Type


def shortened(text: str) -> str:
    text = textwrap.shorten(text, TITLE_CHARACTERS - 1, placeholder=" ...")
    return text + "`" * (text.count("`") % 2)


def _expression(failed: Failed) -> str:
    """Of the last statement that calls a function, or else of the last that stores a value."""
    mismatch, heads = failed.outcome.mismatch, []
    with suppress(Unreadable):
        heads = [each.head for each in Source(failed.test.source).walk() if each.body is None]
    heads = [head for head in heads if not re.match(r"const (size_t|uint) ", head)]  # indices
    calls = [head for head in heads if functions(head) or re.search(rf"\b{NAME}_\w+\(", head)]
    stores = [head for head in heads if mismatch and mismatch.output.name in words(head)]
    chosen = next(iter((calls or stores)[::-1]), "")
    return re.sub(rf"\b{NAME}_", "", " ".join(chosen.split(" = ", 1)[-1].split()))


def _inputs(expression: str, launch: Launch, mismatch: Mismatch) -> dict[str, tuple[Array, Type]]:
    """By its spelling: each element of an argument that the first wrong result comes from."""
    row, found = int(mismatch.wrong.any(axis=1).argmax()), {}
    for each in launch.arguments:
        if isinstance(each, Input | Value) and isinstance(each.ctype, Type):
            rows = values.elements(each.data, each.ctype)
            places = {f"[{k}]": k for k in range(len(rows[:4]))}
            places |= {"[id]": row} if launch.global_size == (len(mismatch.wrong),) else {}
            for place, index in ({"": 0} if isinstance(each, Value) else places).items():
                if index < len(rows) and re.search(_use(each.name + place), expression):
                    found[each.name + place] = rows[index], each.ctype
    return found


def _use(spelling: str) -> str:
    return rf"(?<![\w.]){re.escape(spelling)}(?![\w.\[])"


def _of_values(failed: Failed, mismatch: Mismatch, expression: str, data: str) -> Iterator[str]:
    """With whole elements if they fit, and else with the first wrong lane."""
    row, lane = np.argwhere(mismatch.wrong)[0].tolist()
    name, due, came = next(values.wrong(mismatch))
    bits = f" in the bits {name.partition(' & ')[2]}" * ("&" in name)
    results = [f"gives {came}{bits}, not {due}"]
    if mismatch.wrong.shape[1] > 1:
        due, came = (values.lane(x[row, lane]) for x in (mismatch.output.expected, mismatch.actual))
        results.append(f"gives {came} in lane {lane}, not {due}")
    inputs, given = _inputs(expression, failed.test.launches[-1], mismatch), expression
    for spelling, (lanes, type_) in inputs.items():
        given = re.sub(_use(spelling), values.element(lanes, type_), given)
    if functions(expression) and inputs:
        yield from (f"`{given}` {result}" for result in results)
        alike = [lanes for lanes, _ in inputs.values() if len(lanes) == mismatch.wrong.shape[1]]
        if len(alike) == 1 and re.match("convert|vstore", functions(expression)[0]):
            yield f"`{functions(expression)[0]}` of {values.lane(alike[0][lane])} {results[-1]}"
    yield from (f"`{expression}`{data} {result}" for result in results if expression)
    yield from (f"{_subject(expression, data)} {result}" for result in results)


def _subject(expression: str, data: str) -> str:
    return f"`{functions(expression)[0]}`{data}" if functions(expression) else f"A kernel{data}"


def _titles(failed: Failed, case: Case) -> Iterator[str]:
    """The most telling first."""
    expression, mismatch = _expression(failed), failed.outcome.mismatch
    data = f" of `{case.type}`" if case.type in TYPES else f" in `{case.family}/{case.type}`"
    data += f" in `{case.space}`" * (case.space != "global" and case.type in TYPES)
    if mismatch and mismatch.wrong.any():
        yield from _of_values(failed, mismatch, expression, data)
        return
    said, ending = symptoms.said(failed.outcome).replace("`", "'"), symptoms.ending(failed.outcome)
    if failed.outcome.status == "wrong" and not mismatch:
        ending = "gives wrong values"
    ending += f": {said}" * bool(said)
    yield from [f"`{expression}`{data} {ending}"] * bool(expression)
    yield f"{_subject(expression, data) if expression else f'`{case.name}`'} {ending}"


def title(failed: Failed, case: Case) -> str:
    titles = list(_titles(failed, case))
    return next((each for each in titles if len(each) <= TITLE_CHARACTERS), shortened(titles[-1]))
