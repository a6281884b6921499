"""How the library tells its caller what is going on. It never prints."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

MAX_NOTES = 20  # Of one kind about one file.


class Progress:
    """Hears of long work and ignores it. Subclass it to show something."""

    def note(self, message: str) -> None:
        """Something that the user should know, such as a line that was left out."""

    @contextmanager
    def task(self, name: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        """One piece of work. The callback takes the amount of `total` that has just been done."""
        yield lambda amount: None


def note_some(progress: Progress, notes: Iterable[str], total: str) -> None:
    """The first of the notes, and `total` if there are more."""
    for number, note in enumerate(islice(notes, MAX_NOTES + 1)):
        progress.note(note if number < MAX_NOTES else total)
