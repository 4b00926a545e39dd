"""The tagger's network in numpy: two bidirectional LSTM layers.

Every matrix product here is over small whole numbers, which float32 adds without rounding. So a word's scores
are the same whatever else is in its batch, and however BLAS orders the sums.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
LEVELS = 127  # a weight, an embedding or a hidden state is a whole number from -LEVELS to LEVELS
LAYERS = 2
DIRECTIONS = ("forward", "backward")


class _Linear:
    def __init__(self, arrays: Mapping[str, NDArray[Any]], name: str) -> None:
        self.weights: Floats = arrays[f"{name}.weights"].astype(np.float32)
        self.scale: Floats = arrays[f"{name}.scale"]
        self.bias: Floats | None = arrays.get(f"{name}.bias")

    def __call__(self, levels: Floats) -> Floats:
        result = levels @ self.weights
        result *= self.scale
        if self.bias is not None:
            result += self.bias
        return result


class Network:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._words, self._traits = arrays["words"], arrays["traits"].astype(np.float32)
        self._layers = [
            [
                (_Linear(arrays, f"{way}{layer}.input"), _Linear(arrays, f"{way}{layer}.state"))
                for way in DIRECTIONS
            ]
            for layer in range(LAYERS)
        ]
        self._output = _Linear(arrays, "output")

    def scores(self, rows: Sequence[int], traits: Sequence[int], lengths: Sequence[int]) -> Floats:
        """One row of logits for each word of several sentences, given end to end."""
        widths, *orders = _schedule(np.array(lengths))
        states: Floats = self._words[np.array(rows)] + self._traits[np.array(traits)]
        for layer in self._layers:
            size = len(layer[0][1].weights)
            inputs, states = states, np.empty((len(rows), 2 * size), np.float32)
            for side, (order, (from_input, from_state)) in enumerate(zip(orders, layer, strict=True)):
                states[order, side * size : (side + 1) * size] = _run(
                    inputs[order], widths, from_input, from_state
                )
        return self._output(states)


def _schedule(lengths: NDArray[np.int_]) -> tuple[list[int], NDArray[np.int_], NDArray[np.int_]]:
    """Order the words by time step, longest sentence first: how many each step has, and which, both ways."""
    by_length = np.argsort(-lengths, kind="stable")
    ends, sorted_lengths = np.cumsum(lengths)[by_length], lengths[by_length]
    steps = np.arange(sorted_lengths[0])[:, None]
    running = steps < sorted_lengths
    return running.sum(axis=1).tolist(), (ends - sorted_lengths + steps)[running], (ends - 1 - steps)[running]


def _run(inputs: Floats, widths: list[int], from_input: _Linear, from_state: _Linear) -> Floats:
    size = len(from_state.weights)
    outputs = np.empty((len(inputs), size), np.float32)
    memory = np.zeros((widths[0], size), np.float32)
    state, done = None, 0
    for width in widths:
        gates = from_input(inputs[done : done + width])
        if state is not None:
            gates += from_state(state[:width])
        # sigmoid(x) = (1 + tanh(x / 2)) / 2. The weights hold the inner half.
        np.tanh(gates, out=gates)
        write, keep, new, show = gates.reshape(width, 4, size).swapaxes(0, 1)
        memory = (keep + 1) * memory[:width]
        memory += (write + 1) * new
        memory *= 0.5
        shown = np.tanh(memory)
        shown *= show + 1
        shown *= LEVELS / 2
        state = np.rint(shown, out=outputs[done : done + width])
        done += width
    return outputs
