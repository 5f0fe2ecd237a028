"""A generated kernel on the road to a finding."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from spacelanes.generated import telling
from spacelanes.generated.kernel import Kernel
from spacelanes.generated.rewriting import GLUE, HIDING, constructs, omitted, rewrites, section
from spacelanes.generated.smaller import excerpts, expressions, objects, statements
from spacelanes.generated.smaller.edits import Change, Changes, Scene, nodes, size, tidied
from spacelanes.generated.tree import Expr, Invalid, Node, Unsupported
from spacelanes.model.comparison import Mismatch, wrong_lanes
from spacelanes.model.kernel_test import KernelTest
from spacelanes.model.subject import Rewrite, Step, Subject
from spacelanes.model.traits import Traits

# Those that gain most for a try come first.
_STEPS: dict[str, Callable[[Scene], Changes]] = {
    "slices": statements.slices,
    "isolations": partial(expressions.isolations, inner=False),
    "excerpts": excerpts.excerpts,
    "grids": objects.grids,
    "types": objects.types,
    "deletions": statements.deletions,
    "inputs": expressions.without_inputs,
    "substitutions": statements.substitutions,
    "storage": objects.storage,
    "parts": expressions.parts,
    "constants": expressions.constants,
    "simplifications": statements.simplifications,
    "observations": statements.observations,
    "inner isolations": partial(expressions.isolations, inner=True),
    "plainer": expressions.plainer,
    "data": objects.data,
}


@dataclass(eq=False)
class Tree(Subject):
    kernel: Kernel
    traits: Traits

    @classmethod
    def of(cls, kernel: Kernel, traits: Traits) -> "Tree | None":
        """If it is valid, and the device supports it."""
        try:
            kernel.test("k", traits)
        except (Invalid, Unsupported):
            return None
        return cls(kernel, traits)

    def test(self, name: str) -> KernelTest:
        return self.kernel.test(name, self.traits)

    def moved(self, traits: Traits) -> "Tree | None":
        return Tree.of(self.kernel, traits)

    @cached_property
    def size(self) -> float:
        return size(self.kernel, self.traits.dialect)

    def steps(self, mismatch: Mismatch | None) -> Iterator[Step]:
        output, item, lane = "", 0, 0
        if mismatch and mismatch.wrong.any():
            output, (item, lane) = mismatch.output.name, np.argwhere(mismatch.wrong)[0].tolist()
        scene = Scene(self.kernel, output, item % self.kernel.grid.items, lane)
        for kind, changes in _STEPS.items():
            for key, change in changes(scene):
                site = next((each for each in key if isinstance(each, Node)), key[0])
                yield Step(kind, site, (kind, key), partial(_taken, change))

    def polished(self) -> "Tree":
        return Tree.of(telling.renamed(self.kernel), self.traits) or self

    @cached_property
    def constructs(self) -> list[str]:
        return constructs(self.kernel)

    @cached_property
    def essentials(self) -> list[str]:
        return [each for each in self.constructs if each not in GLUE] or self.constructs

    @property
    def text(self) -> str:
        """With its types, which a literal does not spell out."""
        types = sorted({str(each.type) for each in nodes(self.kernel, Expr)})
        return f"{super().text}// {' '.join(types)}\n"

    def rewrites(self, construct: str) -> Iterator[Rewrite]:
        own = {each.name: each for each in self.test("k").launches[0].outputs}
        for advice, change in rewrites(self.kernel, construct):
            if other := _changed(change, self):
                theirs = {each.name: each.expected for each in other.test("k").launches[0].outputs}
                if not any(wrong_lanes(own[name], theirs[name]).any() for name in own):
                    yield Rewrite(advice, other, HIDING not in advice)

    def without(self, construct: str) -> "Tree | None":
        return _changed(partial(omitted, construct), self)

    def title(self, mismatch: Mismatch | None, ending: str) -> str:
        return telling.title(self.kernel, self.traits.dialect, mismatch, ending)

    def rule(self, construct: str) -> str:
        return section(self.kernel, construct)


def _changed(change: Change, tree: Tree, below: float | None = None) -> Tree | None:
    try:
        changed = Tree(tidied(change(tree.kernel)), tree.traits)
        if below is not None and changed.size >= below:
            return None
        changed.test("k")
    except (Invalid, Unsupported):
        return None
    return changed


def _taken(change: Change, subject: Subject) -> Tree | None:
    assert isinstance(subject, Tree)
    return _changed(change, subject, subject.size - 1e-6)
