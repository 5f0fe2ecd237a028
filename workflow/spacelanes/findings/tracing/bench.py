"""Runs subjects on a setup and on its experiments."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from spacelanes.backends.setup import Setup
from spacelanes.execute.outcome import Outcome
from spacelanes.execute.screening import Screen
from spacelanes.execute.session import Session, context_of
from spacelanes.model.kernel_test import NAME
from spacelanes.model.subject import Subject

# CPU seconds after which a launch is taken for a hang. A driver may compile during one.
PATIENCE, SHORT_PATIENCE = 5.0, 1.5
_MOST_CONTEXTS = {"gpu": 2}  # each takes memory there, and time from all other processes


class Bench:
    """Keeps a few contexts open, since each takes long to start."""

    def __init__(self, timeout: float, cache: Path | None = None) -> None:
        self._timeout, self._cache = timeout, cache
        self._screens: list[Screen] = []  # the latest used is last

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._screens:
            self._screens.pop().session.__exit__()

    def screen(self, setup: Setup, patience: float | None = PATIENCE) -> Screen:
        own = [
            each for each in self._screens if context_of(each.session.setup) == context_of(setup)
        ]
        screen = own[0] if own else Screen(Session(setup, self._cache), self._timeout)
        if screen.session.setup != setup:
            screen.session.switch(setup)
        self._screens = [*(each for each in self._screens if each is not screen), screen]
        if len(self._screens) > _MOST_CONTEXTS.get(setup.device.kind, 5):
            self._screens.pop(0).session.__exit__()
        screen.busy_seconds = patience
        return screen

    def each(
        self, setup: Setup, subjects: Sequence[Subject], patience: float | None = PATIENCE
    ) -> list[Outcome]:
        """In one module, if they allow it."""
        tests = [subject.test(f"k{number}k") for number, subject in enumerate(subjects)]
        outcomes = self.screen(setup, patience).screen(tests)
        return [outcomes[test.name] for test in tests]

    def alone(self, setup: Setup, subject: Subject, patience: float | None = PATIENCE) -> Outcome:
        return self.screen(setup, patience).screen([subject.test(NAME)])[NAME]
