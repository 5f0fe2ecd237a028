"""What changed between two stored runs. docs/compare.md states the rules."""

from spacelanes.report.compare.comparison import Comparison, NothingShared, compare
from spacelanes.report.compare.render import as_markdown, as_text, write_comparison_junit
from spacelanes.report.compare.sections import Group, Section

__all__ = [
    "Comparison",
    "Group",
    "NothingShared",
    "Section",
    "as_markdown",
    "as_text",
    "compare",
    "write_comparison_junit",
]
