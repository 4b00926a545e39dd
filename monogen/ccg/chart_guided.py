"""The chart of a sentence whose dependency tree is known, in time that grows with its length.

Each word and its dependents (its family) make a phrase, so the rules only have to order one family at a
time. Families recur (determiner, adjective, noun), and each is worked out once.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from monogen.ccg.category import BACKWARD, FORWARD, NP, Category, N, functor
from monogen.ccg.chart_fit import Reach
from monogen.ccg.chart_grammar import grammar
from monogen.ccg.chart_rules import Form, Sign, Step, sign
from monogen.ccg.chart_search import ODD_ROOT, Choice
from monogen.ccg.derivation import Node, unary
from monogen.ccg.rules import Rule, binary_rule, unary_rule

# A word's part in its head's family. Add PAUSED for a dependent on the right that follows punctuation.
ORDINARY, HEAD, AUXILIARY, ASIDE, BRACKETED = range(5)
PAUSED = 8

STRAIN = 3.0  # a step that costs this much says that the categories and the tree disagree
_ASIDE = 0.5
_MISFIT = 7.0  # of treating a dependent as an aside because no rule takes it
_BEAM = 6.0
_WIDTH = 6
_LONGEST_HEADLESS = 4
_COST = itemgetter(0)
_WORD, _LEFT, _RIGHT = Rule.WORD, Rule.LEFT_PUNCTUATION, Rule.RIGHT_PUNCTUATION


class Cell:
    """What a phrase may be, cheapest first. Make one with `cell`: equal cells are mostly one object."""

    __slots__ = ("choices",)

    def __init__(self, choices: tuple[Choice, ...]) -> None:
        self.choices = choices


cell = lru_cache(maxsize=1 << 15)(Cell)


class Guide(NamedTuple):
    """A projective tree over the tokens. Punctuation is left out of it."""

    order: list[int]  # the words that have dependents, and the root: each before its dependents
    families: dict[int, list[int]]  # each of those with its dependents, from left to right
    parts: list[int]
    punctuation: Mapping[int, Category]
    closers: Mapping[int, int]  # of the opening brackets and quotation marks


class Guided(NamedTuple):
    derivation: Node
    categories: list[Category]
    cost: float
    misfits: list[int]  # the words whose phrases no rule took


_Change = tuple[Category, Rule]
# Join the member at this place with the next: the result, its rule, and the unary steps on each side.
_Join = tuple[int, int, Category, Rule, tuple[_Change, ...], tuple[_Change, ...]]


class _Plan(NamedTuple):
    picks: list[int]  # the choice of each member
    joins: list[_Join]
    misfits: list[int]


def follow(guide: Guide, cells: list[Cell], *, strict: bool = False) -> Guided | None:
    """The cheapest derivation along the tree. Only `strict` can fail: it allows no strained step."""
    order, families, parts = guide.order, guide.families, guide.parts
    phrases, plans, cost = cells.copy(), {}, 0.0
    for head in reversed(order):
        key: list[Any] = []
        for member in families[head]:
            key += (cells[head], HEAD) if member == head else (phrases[member], parts[member])
        if (found := _family(strict, *key)) is None:
            return None
        phrases[head], least, plans[head] = found
        cost += least
    root = order[0]
    extra, pick = _as_whole(phrases[root])
    if strict and extra >= ODD_ROOT:
        return None
    picks = {root: pick}
    own_picks, chosen, misfits = [0] * len(cells), [], []
    for head in order:
        plan, family = plans[head][picks[head]], families[head]
        chosen.append((head, family, plan.joins))
        for member, pick in zip(family, plan.picks, strict=True):
            if member == head or member not in families:
                own_picks[member] = pick
            else:
                picks[member] = pick
        if plan.misfits:
            misfits += [family[place] for place in plan.misfits]
    categories = [each.choices[pick][0].category for each, pick in zip(cells, own_picks, strict=True)]
    return Guided(_build(guide, categories, chosen), categories, cost + extra, misfits)


@lru_cache(maxsize=1 << 12)
def _as_whole(phrase: Cell) -> tuple[float, int]:
    """The cost and place of the choice that best stands alone."""
    roots = grammar().roots
    return min(
        (cost + roots.get(s.category, ODD_ROOT), pick) for pick, (s, cost) in enumerate(phrase.choices)
    )


# cost, then a member's place and choice, or None, the step, the left and right items, and the step's cost
_Item = tuple[Any, ...]


@lru_cache(maxsize=1 << 16)
def _family(strict: bool, *key: Any) -> tuple[Cell, float, list[_Plan]] | None:
    """CKY over one family, given as each member's cell and part."""
    cells, parts = key[::2], [part & ~PAUSED for part in key[1::2]]
    head, count = parts.index(HEAD), len(cells)
    chart: dict[tuple[int, int], dict[Sign, _Item]] = {}
    for place, member in enumerate(cells):
        if parts[place] != BRACKETED:
            chart[place, place + 1] = {
                s: (cost, place, pick) for pick, (s, cost) in enumerate(member.choices)
            }
    for start, end in _spans(head, count):
        has_head = start <= head < end
        # Only an auxiliary joins its neighbours before their head: "[did not] sing", "[did he] sing".
        toll = 0.0 if has_head or parts[start] == AUXILIARY else STRAIN
        if strict and toll:
            continue
        found: dict[Sign, _Item] = {}
        for middle in range(start + 1, end):
            lefts, rights = chart.get((start, middle)), chart.get((middle, end))
            if not (lefts and rights):
                continue
            is_paused = has_head and key[2 * middle + 1] >= PAUSED
            for right_sign, right in rights.items():
                steps = (_paused(right_sign) if is_paused else right_sign).steps[Reach.LAX]
                for left_sign, left in lefts.items():
                    for step in steps[left_sign]:
                        if strict and step[1] >= STRAIN:
                            continue
                        cost = left[0] + right[0] + toll + step[1] + step[2] * (middle - start)
                        if (held := found.get(step[0])) is None or cost < held[0]:
                            found[step[0]] = (cost, None, step, left, right, toll + step[1])
        for place, rest in ((start, (start + 1, end)), (end - 1, (start, end - 1))):
            price = _ASIDE if parts[place] >= ASIDE else _MISFIT
            if has_head and place != head and rest in chart and not (strict and price >= STRAIN):
                _set_aside(found, chart[rest], cells[place], place, place < head, price)
        if len(found) > 1:
            ranked = sorted(found.items(), key=lambda pair: pair[1][0])[: 2 * _WIDTH]
            found = {s: item for s, item in ranked if item[0] <= ranked[0][1][0] + _MISFIT + 1}
        if found:
            chart[start, end] = found
    if (0, count) not in chart:
        return None
    whole = sorted(chart[0, count].items(), key=lambda pair: pair[1][0])[:_WIDTH]
    least = whole[0][1][0]
    whole = [pair for pair in whole if pair[1][0] <= least + _BEAM]
    choices = tuple((s, round(item[0] - least, 1)) for s, item in whole)
    return cell(choices), least, [_plan(item, cells) for _, item in whole]


def _spans(head: int, count: int) -> Iterator[tuple[int, int]]:
    for width in range(2, count + 1):
        for start in range(count - width + 1):
            if width <= _LONGEST_HEADLESS or start <= head < start + width:
                yield start, start + width


@lru_cache(maxsize=1 << 12)
def _paused(phrase: Sign) -> Sign:
    return sign(phrase.category, phrase.form, phrase.inner, True)


def _set_aside(
    found: dict[Sign, _Item], hosts: dict[Sign, _Item], aside: Cell, place: int, is_left: bool, price: float
) -> None:
    """Let a dependent modify its neighbour by a change of type, whatever it is."""
    pick = _as_whole(aside)[1]
    item = (aside.choices[pick][1], place, pick)
    for host_sign, host in hosts.items():
        category = host_sign.category
        # It goes with a whole noun phrase or clause if it can.
        cost = host[0] + item[0] + price + 0.02 * (category.arity + (category is N))
        cost += 0.1 * (host_sign.form is Form.CONJUNCT)
        if (held := found.get(host_sign)) is None or cost < held[0]:
            modifier = (functor(category, FORWARD if is_left else BACKWARD, category),)
            if is_left:
                found[host_sign] = (cost, None, Step(host_sign, price, left_as=modifier), item, host, price)
            else:
                found[host_sign] = (cost, None, Step(host_sign, price, right_as=modifier), host, item, price)


def _plan(whole: _Item, cells: Sequence[Cell]) -> _Plan:
    picks, joins, misfits = [0] * len(cells), [], []

    def changes(category: Category, wanted: tuple[Category, ...]) -> tuple[tuple[_Change, ...], Category]:
        made = []
        for new in wanted:
            if new is not category:
                made.append((new, unary_rule(new, category)))
            category = new
        return tuple(made), category

    def walk(item: _Item) -> tuple[int, Category]:
        """The place of its first member, and its category."""
        if item[1] is not None:
            picks[item[1]] = item[2]
            return item[1], cells[item[1]].choices[item[2]][0].category
        step = item[2]
        (first, left), (second, right) = walk(item[3]), walk(item[4])
        (left_changes, left), (right_changes, right) = (
            changes(left, step.left_as),
            changes(right, step.right_as),
        )
        result = step.result.category
        joins.append((first, second, result, binary_rule(result, left, right), left_changes, right_changes))
        if item[5] == _MISFIT:
            misfits.append(first if step.left_as else second)
        return first, result

    walk(whole)
    return _Plan(picks, joins, misfits)


def _build(
    guide: Guide, categories: list[Category], chosen: list[tuple[int, list[int], list[_Join]]]
) -> Node:
    words = [Node(category, _WORD, index, index + 1) for index, category in enumerate(categories)]
    phrases = words.copy()
    for head, family, joins in reversed(chosen):
        members = [phrases[member] for member in family]
        if guide.closers:
            members = [
                n if m == head else _enclosed(n, words, guide) for m, n in zip(family, members, strict=True)
            ]
        for first, second, category, rule, left_changes, right_changes in joins:
            left, right = members[first], members[second]
            for changed, change in left_changes:
                left = Node(changed, change, left.start, left.end, (left,))
            for changed, change in right_changes:
                right = Node(changed, change, right.start, right.end, (right,))
            if left.end < right.start:  # the PMB hangs punctuation on what precedes, unless it opens
                middle = right.start
                while middle > left.end and categories[middle - 1].name == "lrb":
                    middle -= 1
                left, right = (
                    _widened(left, left.start, middle, words),
                    _widened(right, middle, right.end, words),
                )
            members[first] = Node(category, rule, left.start, right.end, (left, right))
        phrases[head] = members[0]
    tree = phrases[guide.order[0]]
    return _widened(unary(NP, tree) if tree.category is N else tree, 0, len(words), words)


def _enclosed(node: Node, words: list[Node], guide: Guide) -> Node:
    """With the brackets or quotation marks that hold just this phrase."""
    while (closer := guide.closers.get(node.start - 1, -1)) >= node.end and all(
        index in guide.punctuation for index in range(node.end, closer)
    ):
        node = _widened(node, node.start - 1, closer + 1, words)
    return node


def _widened(node: Node, start: int, end: int, words: list[Node]) -> Node:
    for index in range(node.start - 1, start - 1, -1):
        node = Node(node.category, _LEFT, index, node.end, (words[index], node))
    for index in range(node.end, end):
        node = Node(node.category, _RIGHT, node.start, index + 1, (node, words[index]))
    return node
