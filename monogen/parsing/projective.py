"""The likeliest tree with no crossing arcs (Eisner 1996), for when each word's likeliest head gives none."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_best = np.maximum.reduce  # of each column, which numpy finds far faster than of each row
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
    # Each table is [a width, a word]. A half is a head with all its dependents on one side; an arc is a head
    # with a half-finished dependent. Halves are kept by their head, and again by their far end.
    right, right_by_end, left, left_by_end, right_arc, left_arc = np.zeros((6, count, count), np.float32)
    for width in range(1, count):
        rest = count - width
        between = _best(right[:width, :rest] + left[width - 1 :: -1, width:])
        right_arc[width, :rest] = between + scores.diagonal(-width)
        left_arc[width, width:] = between + scores.diagonal(width)
        right[width, :rest] = right_by_end[width, width:] = _best(
            right_arc[1 : width + 1, :rest] + right_by_end[width - 1 :: -1, width:]
        )
        left[width, width:] = left_by_end[width, :rest] = _best(
            left_arc[1 : width + 1, width:] + left_by_end[width - 1 :: -1, :rest]
        )

    root = int((left[words, words] + right[words[::-1], words] + scores.diagonal()).argmax())
    heads = [root] * count
    halves = [(root, 0), (root, count - 1)]
    while halves:
        head, end = halves.pop()
        if not (width := abs(end - head)):
            continue
        arcs, by_end, way = (right_arc, right_by_end, 1) if end > head else (left_arc, left_by_end, -1)
        reach = 1 + int((arcs[1 : width + 1, head] + by_end[width - 1 :: -1, end]).argmax())
        dependent = head + way * reach
        heads[dependent] = head
        first, last = sorted((head, dependent))
        split = first + int((right[:reach, first] + left[reach - 1 :: -1, last]).argmax())
        halves += [(dependent, end), (first, split), (last, split + 1)]
    return heads
