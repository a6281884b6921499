"""Turn a text corpus into a thesaurus and typed relations."""

from typing import TYPE_CHECKING, Any

from relsim.errors import RelsimError

if TYPE_CHECKING:
    from relsim.project import Project

__all__ = ["Project", "RelsimError"]


def __getattr__(name: str) -> Any:
    # Imported late, so that `relsim --help` and the parser's workers do not load DuckDB.
    if name == "Project":
        from relsim.project import Project

        return Project
    raise AttributeError(f"module 'relsim' has no attribute {name!r}")
