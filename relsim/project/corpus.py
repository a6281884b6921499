"""Filling the database and keeping it up to date."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import polars as pl

from relsim.params import PARAMS, Value
from relsim.project.base import PathLike, ProjectBase, as_paths
from relsim.stages import upkeep
from relsim.stages.catalogue import graph

_TEXT_VIEWS = ("sentences", "occurrences", "tokens", "skipped_files")


class CorpusMethods(ProjectBase):
    def run(self, paths: PathLike | Iterable[PathLike], **options: Any) -> pl.DataFrame:
        """Ingest, with the options of `ingest`, and build. Returns `summary()`."""
        with self._engine():
            self.ingest(paths, **options)
            self.build()
        return self.summary()

    def ingest(
        self,
        paths: PathLike | Iterable[PathLike],
        *,
        model: str | None = None,
        language: str | None = None,
        ner: bool | None = None,
        encoding: str = "utf-8",
        text_column: str | None = None,
        seeds: PathLike | None = None,
        terms: PathLike | None = None,
        stop: PathLike | None = None,
    ) -> None:
        """Parse and store the new and changed files. If some cannot be read, the rest are kept and it raises."""
        from relsim.stages import ingest, teaching

        guidance = teaching.Guidance.read(encoding, seeds=seeds, terms=terms, stop=stop)
        request = ingest.plan(
            as_paths(paths),
            self.path,
            self._settings(),
            model=model or os.environ.get("RELSIM_MODEL"),
            language=language,
            ner=ner,
            encoding=encoding,
            text_column=text_column,
            progress=self._progress,
        )
        with self._engine() as engine, self._open(write=True, create=True) as warehouse:
            guidance.store(warehouse)
            failures = ingest.ingest(warehouse, request, self._progress, engine.parse if engine else None)
            upkeep.refresh(warehouse, _TEXT_VIEWS, self._progress, engine)
            ingest.check_outcome(warehouse, failures, self._progress)

    def remove(self, paths: PathLike | Iterable[PathLike]) -> pl.DataFrame:
        """Take files and folders out of the corpus. Returns the sources that went."""
        from relsim.stages import ingest

        with self._open(write=True) as warehouse:
            removed = ingest.remove(warehouse, as_paths(paths))
            upkeep.refresh(warehouse, _TEXT_VIEWS, self._progress)
        return pl.DataFrame({"removed": removed})

    def build(self, target: str | None = None) -> list[str]:
        """Bring one step, or all that `run` builds, up to date. Returns the steps that were built."""
        with self._engine() as engine, self._open(write=True) as warehouse:
            upkeep.check_corpus(warehouse, self._progress)
            return upkeep.refresh(warehouse, [target] if target else graph().default_targets(), self._progress, engine)

    def status(self) -> pl.DataFrame:
        """`step, kind, state, reason, seconds` for each step."""
        with self._open() as warehouse:
            return upkeep.status(warehouse)

    def summary(self) -> pl.DataFrame:
        """One row of counts: files, sentences, tokens, terms, pairs, relations, edges, skipped files and changes."""
        with self._reading("pair_totals", "relation_changes", "skipped_files", "taxonomy", "thesaurus") as warehouse:
            return warehouse.query("summary")

    def params(self) -> pl.DataFrame:
        """`name, value, default, meaning` for each parameter."""
        with self._open() as warehouse:
            values = warehouse.params()
        rows = [(name, str(values[name]), str(param.default), param.meaning) for name, param in PARAMS.items()]
        return pl.DataFrame(rows, ["name", "value", "default", "meaning"], orient="row")

    def set(self, name: str, value: Value) -> None:
        """Change a parameter. The steps that read it are dropped until they are built again."""
        from relsim.stages import teaching

        with self._open(write=True) as warehouse:
            teaching.set_param(warehouse, name, value)

    def sql(self, query: str) -> pl.DataFrame:
        """The result of a read-only query."""
        with self._open() as warehouse:
            return upkeep.user_query(warehouse, query)

    def use_terms(
        self,
        file: PathLike | None = None,
        *,
        stop: PathLike | None = None,
        replace: bool = False,
        encoding: str = "utf-8",
    ) -> None:
        """Load a term list and a stop list, in place of what the same files gave before, or with `replace` of all."""
        from relsim.stages import teaching

        guidance = teaching.Guidance.read(encoding, terms=file, stop=stop)
        with self._open(write=True) as warehouse:
            if replace:
                teaching.clear_terms(warehouse)
            guidance.store(warehouse)

    def terms(self, *, limit: int = 20) -> pl.DataFrame:
        """The best multiword terms, the user's own first: `term, n, association, termhood, score, origin`."""
        with self._reading("multiword_terms") as warehouse:
            return warehouse.query("best_terms", limit=limit)

    def use_thesaurus(self, file: PathLike | None, *, encoding: str = "utf-8") -> int:
        """Draw the candidate pairs from a JoBimText thesaurus, or with None from ours. Returns its noun entries."""
        from relsim.stages import thesauri

        with self._open(write=True) as warehouse:
            return thesauri.use_thesaurus(warehouse, None if file is None else Path(file), encoding)

    def export_thesaurus(self, path: PathLike, *, tagged: bool = True) -> None:
        """Write the thesaurus in JoBimText's form. `tagged` marks each word's part of speech, as in cat#NN."""
        from relsim.stages import thesauri

        with self._reading("thesaurus") as warehouse:
            thesauri.export_thesaurus(warehouse, Path(path), tagged=tagged)

    def _settings(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        with self._open(create=True) as warehouse:
            return dict(warehouse.rows("select name, value from settings"))
