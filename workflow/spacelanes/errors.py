"""The error that users see as one message, with exit status 2."""

import difflib
from collections.abc import Iterable


class UsageError(Exception):
    """Bad input or set-up. The message names the cause and, where there is one, the remedy."""


def nearest(given: str, choices: Iterable[str]) -> str:
    """The choice that is spelt most like `given`."""
    by_folded = {choice.casefold(): choice for choice in choices}
    return by_folded[difflib.get_close_matches(given.casefold(), by_folded, 1, cutoff=0)[0]]


def choose(what: str, given: str, choices: Iterable[str]) -> str:
    """The choice that `given` names, in any letter case; otherwise an error with the nearest."""
    valid = list(choices)
    for choice in valid:
        if choice.casefold() == given.casefold():
            return choice
    raise UsageError(
        f"unknown {what} '{given}'. Did you mean '{nearest(given, valid)}'? "
        f"The choices are: {', '.join(valid)}."
    )
