"""The Python API. Each command is one method of Project."""

from relsim.project.corpus import CorpusMethods
from relsim.project.relations import RelationMethods
from relsim.project.research import ResearchMethods
from relsim.project.similarity import SimilarityMethods
from relsim.project.taxonomy import TaxonomyMethods


class Project(CorpusMethods, SimilarityMethods, RelationMethods, TaxonomyMethods, ResearchMethods):
    """One relsim database.

    The file is open only while a method runs. A method that needs a stale step builds it first.
    Pairs are given as a file, as a frame of `x, y[, relation]`, or as a list of such tuples.
    """
