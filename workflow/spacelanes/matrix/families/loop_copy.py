"""One work-item copies n elements in a loop."""

from spacelanes.matrix.case import Case
from spacelanes.matrix.families.copy import Copy
from spacelanes.matrix.family import Design, Family
from spacelanes.matrix.inputs import Generator
from spacelanes.matrix.launch import Output, uint
from spacelanes.matrix.placement import GROUP, Source
from spacelanes.matrix.traits import Traits
from spacelanes.matrix.types import TYPES

# Enough for an unrolled or vectorised loop body and its remainder.
ELEMENTS = 67


class LoopCopy(Family):
    name = "loop_copy"
    rule = Copy.rule
    cost = 3.0

    def design(self, case: Case, traits: Traits, rng: Generator) -> Design:
        type_ = TYPES[case.type]
        # A literal table is slow to compile, and all arguments together may have only 1 KiB.
        count = {"constant_table": 11, "by_value": 5}.get(case.space, ELEMENTS)
        source = Source.random(rng, case.space, type_, traits, count)
        # Local memory is filled by the whole group, and then read by one work-item.
        group = GROUP if case.space in ("local_arg", "local_auto", "generic") else 1
        launches = source.launches(
            Output("out", type_, source.data), uint("n", count), items=group, group=group
        )
        return Design(launches, {"source": source, "group": group})


FAMILY = LoopCopy()
