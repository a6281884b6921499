"""LDA topics, kept as a plain matrix so that they can be stored as data."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import digamma
from sklearn.decomposition import LatentDirichletAllocation

_PASSES = 4


def fit_topics(documents: csr_array, topics: int) -> np.ndarray:
    """Each topic's pseudo-count of each feature, shape (topics, features)."""
    model = LatentDirichletAllocation(
        topics, learning_method="online", batch_size=512, max_iter=_PASSES, max_doc_update_iter=30, random_state=0
    )
    return model.fit(documents).components_


def strongest_topics(documents: csr_array, components: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each document's strongest topic, and that topic's share of it."""
    model = LatentDirichletAllocation(len(components), max_doc_update_iter=30)
    model.components_, model.doc_topic_prior_ = components, 1 / len(components)
    model.exp_dirichlet_component_ = np.exp(digamma(components) - digamma(components.sum(axis=1, keepdims=True)))
    shares = model.transform(documents)
    return shares.argmax(axis=1), shares.max(axis=1)
