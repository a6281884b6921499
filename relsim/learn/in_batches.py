"""Array work on all cores, with a result that does not depend on how many there are."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from threadpoolctl import threadpool_limits


def in_batches(work: Callable[[slice], np.ndarray], rows: int, size: int, threads: int) -> np.ndarray:
    """`work` on each batch of `size` rows, joined. BLAS's own threads would add in an order that varies with them."""
    with threadpool_limits(1, "blas"):
        pool = ThreadPoolExecutor(threads)
        try:
            return np.concatenate(list(pool.map(work, [slice(at, at + size) for at in range(0, max(rows, 1), size)])))
        finally:
            pool.shutdown(cancel_futures=True)
