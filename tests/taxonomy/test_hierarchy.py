import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from relsim.taxonomy.cycles import without_cycles
from relsim.taxonomy.hierarchy import shortcuts

EDGES = st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7)).filter(lambda edge: edge[0] != edge[1]), unique=True)


@settings(max_examples=200)
@given(EDGES)
def test_cycles_and_shortcuts_go_as_networkx_says(edges):
    graph = nx.DiGraph()
    for edge in edges:
        graph.add_edge(*edge)
        if not nx.is_directed_acyclic_graph(graph):
            graph.remove_edge(*edge)
    kept = [edge for edge, stays in zip(edges, without_cycles(edges), strict=True) if stays]
    assert set(kept) == set(graph.edges)
    assert set(kept) - shortcuts(kept) == set(nx.transitive_reduction(graph).edges)
