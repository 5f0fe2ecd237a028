"""A generated kernel's finding cites the constructs that are left of it."""

import pytest

from spacelanes.findings.rules import of_sections
from spacelanes.generated.family import RANDOM
from spacelanes.model.case import Case
from spacelanes.model.traits import Traits


@pytest.mark.parametrize(
    ("dialect", "cited"),
    [
        ("opencl", 'C99 6.8.5 "Iteration statements" and 6.15.8 "Synchronization Functions"'),
        ("cuda", "C++20 [stmt.iter]"),
    ],
)
def test_control_flow_has_a_rule_in_each_language(dialect, cited):
    subject = RANDOM.subject(Case.parse("random/barrier/1"), Traits())
    titles = map(subject.rule, ["loop", "barrier"])
    assert of_sections(titles, Traits(dialect)).endswith(f"see {cited}")
