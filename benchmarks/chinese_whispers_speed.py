"""relsim's Chinese Whispers against the `chinese-whispers` package, on a graph with planted groups.

Usage: python -m benchmarks.chinese_whispers_speed
"""

import time
from statistics import median

import networkx as nx
import numpy as np
import typer
from chinese_whispers import chinese_whispers
from scipy.sparse import csr_array
from sklearn.metrics import adjusted_rand_score

from relsim.learn.chinese_whispers import ChineseWhispers


def planted_graph(nodes: int, edges: int, group_size: int, noise: float) -> tuple[csr_array, np.ndarray]:
    """Weighted edges, of which the share `noise` ignore the groups."""
    random = np.random.default_rng(0)
    groups = np.arange(nodes) // group_size
    starts = random.integers(nodes, size=2 * edges)
    inside = groups[starts] * group_size + random.integers(group_size, size=2 * edges)
    ends = np.where(random.random(2 * edges) < noise, random.integers(nodes, size=2 * edges), inside)
    distinct = np.unique(np.sort([starts, ends], axis=0)[:, starts != ends], axis=1)
    graph = csr_array((random.uniform(1, 10, edges), random.permutation(distinct, axis=1)[:, :edges]), (nodes, nodes))
    return graph + graph.T, groups


def main(nodes: int = 20_000, edges: int = 400_000, group_size: int = 100, noise: float = 0.3, runs: int = 3) -> None:
    graph, groups = planted_graph(nodes, edges, group_size, noise)
    network = nx.from_scipy_sparse_array(graph)
    ChineseWhispers().fit(graph)  # Loads the compiled code.

    def ours(seed: int) -> np.ndarray:
        return ChineseWhispers("top", max_iter=20, random_state=seed).fit_predict(graph)

    def theirs(seed: int) -> np.ndarray:
        chinese_whispers(network, weighting="top", iterations=20, seed=seed)
        return np.array([network.nodes[node]["label"] for node in range(nodes)])

    print(f"{nodes:,} nodes, {network.number_of_edges():,} edges; the median of {runs} runs")
    seconds = {}
    for name, cluster in (("chinese-whispers", theirs), ("relsim", ours)):
        times, scores = [], []
        for seed in range(runs):
            started = time.perf_counter()
            labels = cluster(seed)
            times.append(time.perf_counter() - started)
            scores.append(adjusted_rand_score(groups, labels))
        seconds[name] = median(times)
        print(f"{name}: {seconds[name]:.3f} s, adjusted Rand index {median(scores):.4f}")
    print(f"relsim is {seconds['chinese-whispers'] / seconds['relsim']:.0f} times as fast")


if __name__ == "__main__":
    typer.run(main)
