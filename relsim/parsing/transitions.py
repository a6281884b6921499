"""Greedy arc-eager parsing with the weights of spaCy's parser, as one compiled loop."""

from typing import Any

import numpy as np

from relsim.jit import jit
from relsim.parsing.encoder import Unfit

SHIFT, REDUCE, LEFT, RIGHT, BREAK = range(5)
_MOVES = {"S": SHIFT, "D": REDUCE, "L": LEFT, "R": RIGHT, "B": BREAK}
_SLOTS = 8
NONE = -1
ROOT = 0


class TransitionParser:
    def __init__(self, parser: Any) -> None:
        model = parser.model
        if (
            parser.cfg["beam_width"] != 1
            or parser.cfg["learn_tokens"]
            or model.attrs["unseen_classes"]
            or not model.attrs["has_upper"]
            or model.layers[0].name != "tok2vec-listener>>list2array>>linear"
            or model.layers[1].get_dim("nF") != _SLOTS
            or model.layers[1].get_dim("nP") != 2
        ):
            raise Unfit("the parser is not a greedy one over the shared encoder")
        project, lower, upper = model.layers[0].layers[-1], model.layers[1], model.layers[2]
        self._project = np.ascontiguousarray(project.get_param("W").T), project.get_param("b")
        # The two maxout pieces are laid side by side, so that their maximum is a vector operation.
        slots = lower.get_param("W").transpose(3, 0, 2, 1)
        self._slots = np.ascontiguousarray(slots.reshape(len(slots), -1))
        self._empty_slots = lower.get_param("pad")[0].transpose(0, 2, 1).reshape(_SLOTS, -1).copy()
        self._hidden_bias = lower.get_param("b").T.flatten()
        self._upper = upper.get_param("W"), upper.get_param("b")

        names = [parser.moves.get_class_name(i).partition("-") for i in range(parser.moves.n_moves)]
        self._moves = np.array([_MOVES[move] for move, _, _ in names], np.int32)
        # "pobj||prep" stands for a pobj arc that was lifted off a prep to make the tree projective.
        arcs = [label.partition("||") for _, _, label in names]
        self.labels = list(dict.fromkeys(["ROOT", *(name for arc in arcs for name in arc[::2] if name)]))
        index = {"": NONE} | {label: i for i, label in enumerate(self.labels)}
        self._arc_labels = np.array([index[label] for label, _, _ in arcs], np.int32)
        self._lifted_from = np.array([index[label] for _, _, label in arcs], np.int32)

    def parse(self, tensor: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each token's head, as an offset from the token (0 for a root), and its index in `labels`."""
        weights, bias = self._project
        slots = ((tensor @ weights + bias) @ self._slots).reshape(len(tensor), _SLOTS, -1)
        network = (self._empty_slots, self._hidden_bias, *self._upper)
        return _parse_texts(slots, lengths, network, self._moves, self._arc_labels, self._lifted_from)


@jit
def _parse_texts(
    slots: np.ndarray,
    lengths: np.ndarray,
    network: tuple[np.ndarray, ...],
    moves: np.ndarray,
    arc_labels: np.ndarray,
    lifted_from: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    offsets = np.zeros(len(slots), np.int32)
    labels = np.full(len(slots), ROOT, np.int32)
    start = 0
    for length in lengths:
        heads, actions = _parse_text(slots[start : start + length], network, moves)
        _lower_lifted_arcs(heads, actions, arc_labels, lifted_from)
        for i in range(length):
            if heads[i] != NONE:
                offsets[start + i] = heads[i] - i
                labels[start + i] = arc_labels[actions[i]]
        start += length
    return offsets, labels


@jit
def _parse_text(slots: np.ndarray, network: tuple[np.ndarray, ...], moves: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each token's head, and the action that attached it."""
    size = len(slots)
    heads = np.full(size, NONE, np.int32)
    actions = np.full(size, NONE, np.int32)
    # One cell more than there are tokens, so that looking up NONE gives NONE.
    last_left = np.full(size + 1, NONE, np.int32)
    last_right = np.full(size + 1, NONE, np.int32)
    earlier_right = np.full(size, NONE, np.int32)
    starts_sentence = np.zeros(size + 1, np.bool_)
    starts_sentence[0] = True
    put_back = np.zeros(size + 1, np.bool_)
    # Both grow upwards from a floor of NONE, so that looking below their last token gives NONE too.
    floor = 2
    stack = np.full(size + floor + 1, NONE, np.int32)
    buffer = np.full(size + floor + 1, NONE, np.int32)
    buffer[floor + 1 :] = np.arange(size)[::-1]
    top, front = floor, floor + size

    context = np.empty(_SLOTS, np.int32)
    allowed = np.empty(BREAK + 1, np.bool_)
    hidden = np.empty(slots.shape[2], np.float32)
    scores = np.empty(len(moves), np.float32)
    while top > floor or front > floor:
        s0, b0, b1 = stack[top], buffer[front], buffer[front - 1]
        can_attach = s0 != NONE and b0 != NONE and not starts_sentence[b0]
        allowed[SHIFT] = s0 == NONE or (b1 != NONE and not starts_sentence[b0] and not put_back[b0])
        allowed[REDUCE] = s0 != NONE
        allowed[LEFT] = allowed[RIGHT] = can_attach
        allowed[BREAK] = b1 != NONE and b1 == b0 + 1 and not starts_sentence[b1]

        context[0], context[1] = b0, b1
        context[2], context[3], context[4] = s0, stack[top - 1], stack[top - 2]
        context[5], context[6], context[7] = last_left[b0], last_left[s0], last_right[s0]
        _score_actions(slots, context, network, hidden, scores)
        action, best = NONE, np.float32(0)
        for candidate in range(len(moves)):
            if (action == NONE or scores[candidate] > best) and allowed[moves[candidate]]:
                action, best = candidate, scores[candidate]

        move = moves[action]
        if move == BREAK:
            starts_sentence[b1] = True
        elif move == REDUCE:
            top -= 1
            if heads[s0] == NONE and top > floor:
                put_back[s0] = True
                front += 1
                buffer[front] = s0
        elif move == LEFT:
            if heads[s0] != NONE:
                last_right[heads[s0]] = earlier_right[s0]
            heads[s0], actions[s0], last_left[b0] = b0, action, s0
            put_back[b0] = False
            top -= 1
        else:
            if move == RIGHT:
                heads[b0], actions[b0] = s0, action
                earlier_right[b0], last_right[s0] = last_right[s0], b0
            front -= 1
            top += 1
            stack[top] = b0
    return heads, actions


@jit
def _score_actions(
    slots: np.ndarray,
    context: np.ndarray,
    network: tuple[np.ndarray, ...],
    hidden: np.ndarray,
    scores: np.ndarray,
) -> None:
    empty_slots, hidden_bias, weights, bias = network
    for i in range(len(hidden)):
        hidden[i] = hidden_bias[i]
    for slot in range(_SLOTS):
        row = empty_slots[slot] if context[slot] == NONE else slots[context[slot], slot]
        for i in range(len(hidden)):
            hidden[i] += row[i]
    width = weights.shape[1]
    second_piece = hidden[width:]
    for i in range(width):
        hidden[i] = second_piece[i] if second_piece[i] > hidden[i] else hidden[i]
    np.dot(weights, hidden[:width], scores)
    for action in range(len(scores)):
        scores[action] += bias[action]


@jit
def _lower_lifted_arcs(heads: np.ndarray, actions: np.ndarray, arc_labels: np.ndarray, lifted_from: np.ndarray) -> None:
    """Hang each lifted token on the nearest descendant of its head that has the label it names."""
    queue = np.empty(len(heads), np.int32)
    for token in range(len(heads)):
        if heads[token] == NONE or lifted_from[actions[token]] == NONE:
            continue
        wanted = lifted_from[actions[token]]
        queue[0], visited, queued = heads[token], 0, 1
        while visited < queued:
            parent = queue[visited]
            visited += 1
            for child in range(len(heads)):
                if heads[child] == parent and child != token:
                    still_lifted = child > token and lifted_from[actions[child]] != NONE
                    if arc_labels[actions[child]] == wanted and not still_lifted:
                        heads[token], queued = child, 0
                        break
                    queue[queued] = child
                    queued += 1
