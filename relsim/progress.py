"""How the library tells its caller what is going on. It never prints."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Progress:
    """Hears of long work and ignores it. Subclass it to show something."""

    def note(self, message: str) -> None:
        """Something that the user should know, such as a line that was left out."""

    @contextmanager
    def task(self, name: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
        """One piece of work. The callback takes the amount of `total` that has just been done."""
        yield lambda amount: None
