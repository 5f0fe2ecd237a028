"""The two ways of passing `constant` arguments through the CUDA JIT, side by side."""

from dataclasses import dataclass

from spacelanes.report import words
from spacelanes.report.advice import Figure, fastest_by, is_tie, tie_floor
from spacelanes.report.study import Model

POINTER, BANK = "clang", "clang-bank"
ACCESSES = {"bw_broadcast": "Uniform reads", "bw_read": "Per-lane reads"}


@dataclass(frozen=True)
class Contest:
    pointer: Figure
    bank: Figure
    verdict: str


@dataclass(frozen=True)
class Access:
    """`best` sets each way's fastest type against the other's; `types` has every type."""

    title: str
    best: Contest
    types: list[Contest]


def compare_constants(model: Model) -> list[Access]:
    rows = model.figures[model.figures["space"] == "constant_arg"]
    floor = tie_floor(model)
    accesses = []
    for family, title in ACCESSES.items():
        own = rows[rows["family"] == family]
        pointer, bank = (
            fastest_by(own[own["route"] == route].to_dict("records"), "type")
            for route in (POINTER, BANK)
        )
        if types := words.ordered("type", pointer.keys() & bank.keys()):
            tops = (next(way[name] for name in way if name in types) for way in (pointer, bank))
            best = _contest(next(tops), next(tops), floor)
            contests = [_contest(pointer[name], bank[name], floor) for name in types]
            accesses.append(Access(title, best, contests))
    return accesses


def _contest(pointer: Figure, bank: Figure, floor: float) -> Contest:
    ratio = pointer["gb_per_s"] / bank["gb_per_s"]
    if is_tie(pointer, bank, floor):
        return Contest(pointer, bank, "a tie")
    if ratio > 1:
        return Contest(pointer, bank, f"the pointer is {words.lead(ratio)} the bank")
    return Contest(pointer, bank, f"the bank is {words.lead(1 / ratio)} the pointer")
