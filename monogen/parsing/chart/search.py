"""A sparse CKY chart: the cheapest derivation over some choices of category, and those close to it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from monogen.ccg.category import NP, Category, N
from monogen.ccg.derivation import Node, binary, leaf, unary
from monogen.parsing.chart.fit import Reach
from monogen.parsing.chart.grammar import grammar
from monogen.parsing.chart.rules import DISPREFERRED, Sign, Step

CLOSE = 1.2  # nats between two choices of categories that still count as close
TIED = DISPREFERRED / 2  # the same between two trees over the same categories
MAX_RIVALS = 8
MAX_STEPS = 600_000  # a pass gives up after this many, whatever the sentence
ODD_ROOT = 6.0
BEAM = 7.0  # a phrase that costs this much more than another over the same words is dropped

Choice = tuple[Sign, float]  # a word's sign, and how much less likely it is than the word's best
Span = tuple[int, int]
# cost, the words' share of it, start, end, sign, step, left item, right item, the items that it beat.
# A plain tuple, because making them is most of the chart's work.
_Item = tuple[float, float, int, int, Sign, Any, Any, Any, list[Any]]
_COST = itemgetter(0)


class Analysis(NamedTuple):
    best: Node
    rivals: tuple[Node, ...]
    cost: float


def search(
    choices: Sequence[Sequence[Choice]], reach: Reach, barred: Collection[Span] = ()
) -> Analysis | None:
    """The best derivation with no node over a barred span."""
    end = len(choices)
    while end > 1 and choices[end - 1][0][0].category.is_punctuation:
        end -= 1
    roots = []
    for item in _fill(choices[:end], reach, barred):
        cost = grammar().roots.get(item[4].category, ODD_ROOT if reach is Reach.LAX else None)
        if cost is not None:
            roots.append((item[0] + cost, *item[1:]))
    if not roots:
        return None
    best, *others = sorted(roots, key=_COST)
    tree, rivals = _build(best)
    rivals += [(other[0] - best[0], _build(other)[0]) for other in others if _is_close(other, best)]
    rivals.sort(key=_COST)
    stops = [leaf(choices[index][0][0].category, index) for index in range(end, len(choices))]
    return Analysis(
        _finish(tree, stops), tuple(_finish(rival, stops) for _, rival in rivals[:MAX_RIVALS]), best[0]
    )


def _fill(choices: Sequence[Sequence[Choice]], reach: Reach, barred: Collection[Span]) -> list[_Item]:
    """Return the items that span all the words."""
    ending_at: list[dict[Sign, list[_Item]]] = [{}]
    cells: dict[int, dict[Sign, _Item]] = {}
    budget = MAX_STEPS
    for end, word in enumerate(choices, 1):
        cells = {
            end - 1: {sign: (cost, cost, end - 1, end, sign, None, None, None, []) for sign, cost in word}
        }
        ending_here: dict[Sign, list[_Item]] = {}
        for middle in range(end - 1, -1, -1):
            if middle not in cells or (barred and (middle, end) in barred):
                continue
            neighbours = ending_at[middle]
            cell = cells[middle]
            budget -= len(neighbours) * len(cell) >> 2
            ceiling = min(map(_COST, cell.values())) + BEAM if len(cell) > 2 else inf
            for right_sign, right in cell.items():
                if right[0] > ceiling and middle < end - 1:
                    continue
                ending_here.setdefault(right_sign, []).append(right)
                steps_from = right_sign.steps[reach]
                for left_sign in neighbours:
                    for step in steps_from[left_sign]:
                        result, lefts, base = step[0], neighbours[left_sign], right[0] + step[1]
                        budget -= len(lefts)
                        for left in lefts:
                            start, doubt = left[2], left[1] + right[1]
                            cost = left[0] + base + step[2] * (middle - start)
                            if (wider := cells.get(start)) is None:
                                wider = cells[start] = {}
                            if (held := wider.get(result)) is None:
                                wider[result] = (cost, doubt, start, end, result, step, left, right, [])
                            elif cost < held[0]:
                                held[8].append(held[:8])
                                wider[result] = (cost, doubt, start, end, result, step, left, right, held[8])
                            elif cost < held[0] + CLOSE:
                                held[8].append((cost, doubt, start, end, result, step, left, right))
            if budget < 0:
                return []
        ending_at.append(ending_here)
    return list(cells.get(0, {}).values())


def _is_close(loser: Sequence[Any], winner: Sequence[Any]) -> bool:
    same_categories = abs(loser[1] - winner[1]) < 1e-9
    return bool(loser[0] - winner[0] < (TIED if same_categories else CLOSE))


def _build(item: Sequence[Any]) -> tuple[Node, list[tuple[float, Node]]]:
    """An item's tree, and the trees that differ from it by one close decision, with their extra cost."""
    step = item[5]
    if step is None:
        return leaf(item[4].category, item[2]), []
    left, left_rivals = _build(item[6])
    right, right_rivals = _build(item[7])
    rivals = []
    if left_rivals or right_rivals or item[8]:
        rivals = [(extra, _join(step, rival, right)) for extra, rival in left_rivals]
        rivals += [(extra, _join(step, left, rival)) for extra, rival in right_rivals]
        losers = sorted([loser for loser in item[8] if _is_close(loser, item)], key=_COST)
        rivals += [(loser[0] - item[0], _tree(loser)) for loser in losers[:MAX_RIVALS]]
        if len(rivals) > MAX_RIVALS:
            rivals = sorted(rivals, key=_COST)[:MAX_RIVALS]
    return _join(step, left, right), rivals


def _tree(item: Sequence[Any]) -> Node:
    if item[5] is None:
        return leaf(item[4].category, item[2])
    return _join(item[5], _tree(item[6]), _tree(item[7]))


def _join(step: Step, left: Node, right: Node) -> Node:
    # The chart hangs a comma on what follows, which has one answer. The PMB hangs it on what precedes.
    pauses = []
    while right.rule == "lp" and right.children[0].category.name not in ("conj", "lrb", "lqu"):
        pause, right = right.children
        pauses.append(pause)
    if left.category.is_punctuation and not step.right_as and step.result.category is right.category:
        for pause in reversed(pauses):
            right = binary(right.category, pause, right)
        return binary(right.category, left, right)
    for category in step.left_as:
        left = unary(category, left)
    for category in step.right_as:
        right = unary(category, right)
    for pause in pauses:
        left = binary(left.category, left, pause)
    return binary(step.result.category, left, right)


def _finish(tree: Node, stops: list[Node]) -> Node:
    category: Category = tree.category
    if category is N:
        tree = unary(NP, tree)
    for stop in stops:
        tree = binary(tree.category, tree, stop)
    return tree
