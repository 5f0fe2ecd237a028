"""A case on the road to a finding, whatever its source: what shrinking and experiments need."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from spacelanes.model.comparison import Mismatch
from spacelanes.model.kernel_test import NAME, KernelTest
from spacelanes.model.traits import Traits

TITLE_CHARACTERS = 100


class Step(NamedTuple):
    """A way to make a subject smaller."""

    kind: str
    site: Hashable  # steps at one site rule each other out
    key: Hashable  # the same for the same step of a later version, which is then not tried again
    # It also takes later versions. None where it does not apply, or gives no valid kernel.
    take: "Callable[[Subject], Subject | None]"


class Rewrite(NamedTuple):
    """A subject with the same results, and one construct written another way."""

    advice: str  # such as "Write `rotate` with shifts"
    subject: "Subject"
    # It takes the construct away. One that only hides it from the optimiser cures more defects.
    replaces: bool


class Subject(ABC):
    """Always a valid kernel that its device supports. It can be pickled."""

    origin = "A generated kernel"

    @abstractmethod
    def test(self, name: str) -> KernelTest: ...

    @property
    @abstractmethod
    def size(self) -> float:
        """Shrinking takes only steps that lessen it."""

    @abstractmethod
    def steps(self, mismatch: Mismatch | None) -> Iterator[Step]:
        """The boldest first. `mismatch` is how it fails, if by a wrong value."""

    def polished(self) -> "Subject":
        """As people should read it."""
        return self

    @property
    @abstractmethod
    def constructs(self) -> list[str]:
        """What it is made of, the rarest first."""

    @property
    def essentials(self) -> list[str]:
        """Its constructs, less those that any spelling of a defect may bring along."""
        return self.constructs

    @property
    def text(self) -> str:
        """All that a known bug's marks may match."""
        return self.test(NAME).text

    @abstractmethod
    def rewrites(self, construct: str) -> Iterator[Rewrite]:
        """The most useful to a programmer first."""

    def without(self, construct: str) -> "Subject | None":
        """A like kernel, with other results, that does not have the construct."""
        return None

    @abstractmethod
    def title(self, mismatch: Mismatch | None, ending: str) -> str:
        """In at most TITLE_CHARACTERS. Without a mismatch, `ending` is such as "hangs"."""

    @abstractmethod
    def rule(self, construct: str) -> str:
        """The part of the specification that defines it."""

    def moved(self, traits: Traits) -> "Subject | None":
        """The same kernel for another device or language, if that supports it."""
        return None
