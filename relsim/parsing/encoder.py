"""spaCy's convolutional token encoder, computed from its weights with less work.

The embedding depends only on a token's type, so it is computed once for each type. Each layer
above it is one matrix product and one fused pass for maxout, layer norm and the residual.
"""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.tokens import Doc

from relsim.jit import jit

_EMBEDDING = re.compile(r".*hashembed.*>>with_array\(maxout>>layernorm>>dropout\)>>ragged2list")
_LAYER = "residual(expand_window>>maxout>>layernorm>>dropout)"
_LEXICAL = {"ORTH", "LOWER", "NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"}


class Unfit(Exception):
    """The pipeline holds something that the tuned path does not reproduce."""


def sublayers(model: Any, name: str) -> list[Any]:
    """The layers called `name` inside a thinc model, in the order in which they run."""
    return [layer for layer in model.walk(order="dfs_pre") if layer.name == name]


@dataclass(frozen=True)
class Maxout:
    """A maxout layer and the layer norm after it."""

    weights: np.ndarray  # (inputs, pieces * width)
    bias: np.ndarray  # (pieces, width)
    gain: np.ndarray
    shift: np.ndarray

    @classmethod
    def of(cls, maxout: Any, norm: Any) -> "Maxout":
        weights = maxout.get_param("W").transpose(2, 1, 0)
        return cls(
            np.ascontiguousarray(weights.reshape(len(weights), -1)),
            np.ascontiguousarray(maxout.get_param("b").T),
            norm.get_param("G"),
            norm.get_param("b"),
        )

    def add_to(self, out: np.ndarray, inputs: np.ndarray) -> None:
        _add_normalised_maxout(out, inputs @ self.weights, self.bias, self.gain, self.shift)


class Encoder:
    def __init__(self, model: Any) -> None:
        if len(model.layers) != 2:
            raise Unfit("the encoder is not an embedding and a convolution")
        embed, encode = model.layers
        self.depth = len(sublayers(encode, _LAYER))
        self._features = embed.layers[:-2]
        if not (
            _EMBEDDING.fullmatch(embed.name)
            and all(set(f.attrs["columns"]) <= _LEXICAL for f in sublayers(embed, "extract_features"))
            and encode.name == f"with_array({'>>'.join([_LAYER] * self.depth)})"
            and encode.attrs["pad"] == self.depth
            and all(window.attrs["window_size"] == 1 for window in sublayers(encode, "expand_window"))
        ):
            raise Unfit("the encoder is not MultiHashEmbed and MaxoutWindowEncoder")
        self._mix, *self._layers = map(Maxout.of, sublayers(model, "maxout"), sublayers(model, "layernorm"))
        self.width = len(self._mix.gain)

    def embed(self, types: Doc) -> np.ndarray:
        """One row for each token of `types`."""
        out = np.zeros((len(types), self.width), np.float32)
        features: Any = [types]
        for layer in self._features:
            features = layer.predict(features)
        self._mix.add_to(out, features.data)
        return out

    def encode(self, embeddings: np.ndarray, types: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        """One row for each token of several texts, given as rows of `embeddings` and each text's length."""
        # As in spaCy, zero rows part the texts. They are as many as the layers, so nothing crosses them.
        rows = np.arange(len(types)) + self.depth * np.repeat(np.arange(1, len(lengths) + 1), lengths)
        hidden = np.zeros((rows[-1] + 1 + self.depth, self.width), np.float32)
        hidden[rows] = embeddings[types]
        for layer in self._layers:
            below = hidden.reshape(-1).copy()
            # Every third window is contiguous in memory, so three products need no copy of the windows.
            for phase in range(3):
                count = (len(hidden) - phase) // 3
                windows = below[phase * self.width :][: count * 3 * self.width].reshape(count, -1)
                layer.add_to(hidden[phase + 1 :: 3], windows)
        return hidden[rows]


@jit
def _add_normalised_maxout(
    out: np.ndarray, scores: np.ndarray, bias: np.ndarray, gain: np.ndarray, shift: np.ndarray
) -> None:
    pieces, width = bias.shape
    best = np.empty(width, np.float32)
    for row in range(len(scores)):
        for i in range(width):
            best[i] = scores[row, i] + bias[0, i]
        for piece in range(1, pieces):
            rival = scores[row, piece * width : (piece + 1) * width]
            for i in range(width):
                value = rival[i] + bias[piece, i]
                best[i] = value if value > best[i] else best[i]
        mean = np.float32(0)
        for i in range(width):
            mean += best[i]
        mean /= np.float32(width)
        variance = np.float32(0)
        for i in range(width):
            variance += (best[i] - mean) * (best[i] - mean)
        scale = np.float32(1) / np.sqrt(variance / np.float32(width) + np.float32(1e-8))
        for i in range(width):
            best[i] = (best[i] - mean) * scale * gain[i] + shift[i]
        target = out[row]
        for i in range(width):
            target[i] += best[i]
