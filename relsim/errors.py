"""The errors that a user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class RelsimError(Exception):
    """A problem with the input or the database. Its message is one line that says what to do."""


def unknown(kind: str, name: str, choices: Iterable[str]) -> RelsimError:
    """The error for a name that is none of `choices`."""
    choices = sorted(choices)
    close = get_close_matches(name, choices, n=1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    return RelsimError(f"Unknown {kind} {name!r}.{guess} Choose from: {', '.join(choices)}.")
