import numpy as np
from scipy.sparse import csr_array

from relsim.relations.features.propagated import NEIGHBOURS, Borrowing, Terms
from relsim.similarity.spaces import Space


def test_a_pair_borrows_from_its_neighbours_its_heads_and_its_chain_but_not_from_itself():
    # 1 is like 2, which is said to be a 3. 1 is said to be a 4, which has the head 3, and is said to be one.
    stated = np.zeros((5, 5), np.float32)
    stated[2, 3], stated[1, 4], stated[4, 3] = 2, 1, 1
    neighbours = np.zeros((5, NEIGHBOURS), np.int32)
    neighbours[1, 0] = 2
    terms = Terms(np.full(5, 70), np.array([0, 1, 2, 3, 3]), neighbours)
    space = Space(np.array([[1, 0], [0.6, 0.8], [0, 0]], np.float32), np.zeros((3, 16)), np.array([2, 0, 1, 2, 2]))

    def features():
        found = Borrowing(csr_array(stated), terms).features(np.array([1]), np.array([3]), space)
        return {name: values[0] for name, values in found.items()}

    def moved_by(x, y):
        before, stated[x, y] = features(), stated[x, y] + 3
        return {name for name, value in features().items() if value > before[name] + 1e-6}

    borrowed = {"near x", "phrases of y", "two steps", "like others of y"}
    assert all(features()[name] > 0 for name in borrowed) and features()["near y"] == features()["heads"] == 0
    assert not moved_by(1, 3) & {*borrowed, "others to y", "x to others"}
    assert moved_by(2, 3) & borrowed == {"near x", "like others of y"}
    assert moved_by(1, 4) & borrowed == {"phrases of y", "two steps"}
