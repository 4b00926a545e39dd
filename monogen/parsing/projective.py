"""The likeliest tree with no crossing arcs (Eisner 1996), for when each word's likeliest head gives none."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_LIFTED = (0.02, 0.004)  # the chances granted to the head's head, and to its head in turn


def best_tree(chances: Floats) -> list[int]:
    """Each word's head, from ``chances[word, head]``. The root is its own head."""
    count = len(chances)
    words, likeliest = np.arange(count), chances.argmax(axis=1)
    chances, above = chances + np.float32(1e-7), likeliest
    for chance in _LIFTED:  # English does cross arcs at times, and then the phrase belongs higher up
        above = likeliest[above]
        chances[words, above] += chance * (above != words)
    scores = np.log(chances)
    # Each table is [a word, a width]. A half is a head with all its dependents on one side; an arc is a head
    # with a half-finished dependent. Halves are kept by their head, and again by their far end.
    right, right_by_end, left, left_by_end, right_arc, left_arc = np.zeros((6, count, count), np.float32)
    for width in range(1, count):
        rest = count - width
        between = (right[:rest, :width] + left[width:, width - 1 :: -1]).max(axis=1)
        right_arc[:rest, width] = between + scores.diagonal(-width)
        left_arc[width:, width] = between + scores.diagonal(width)
        right[:rest, width] = right_by_end[width:, width] = (
            right_arc[:rest, 1 : width + 1] + right_by_end[width:, width - 1 :: -1]
        ).max(axis=1)
        left[width:, width] = left_by_end[:rest, width] = (
            left_arc[width:, 1 : width + 1] + left_by_end[:rest, width - 1 :: -1]
        ).max(axis=1)

    root = int((left[words, words] + right[words, words[::-1]] + scores.diagonal()).argmax())
    heads = [root] * count
    halves = [(root, 0), (root, count - 1)]
    while halves:
        head, end = halves.pop()
        if not (width := abs(end - head)):
            continue
        arcs, by_end, way = (right_arc, right_by_end, 1) if end > head else (left_arc, left_by_end, -1)
        reach = 1 + int((arcs[head, 1 : width + 1] + by_end[end, width - 1 :: -1]).argmax())
        dependent = head + way * reach
        heads[dependent] = head
        first, last = sorted((head, dependent))
        split = first + int((right[first, :reach] + left[last, reach - 1 :: -1]).argmax())
        halves += [(dependent, end), (first, split), (last, split + 1)]
    return heads
