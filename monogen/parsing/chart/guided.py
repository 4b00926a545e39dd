"""The chart of a sentence whose dependency tree is known, in time that grows with its length.

Each word and its dependents (its family) make a phrase, so the rules only have to order one family at a
time. Families recur (determiner, adjective, noun), and each is worked out once.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from monogen.ccg.category import BACKWARD, FORWARD, NP, Category, N, functor
from monogen.ccg.derivation import Node, unary
from monogen.ccg.rules import Rule, binary_rule, unary_rule
from monogen.parsing.chart.fit import Reach
from monogen.parsing.chart.grammar import grammar
from monogen.parsing.chart.rules import Form, Sign, Step, sign
from monogen.parsing.chart.search import ODD_ROOT, Choice

# A word's part in its head's family. Add PAUSED for a dependent on the right that follows punctuation.
ORDINARY, HEAD, AUXILIARY, ASIDE, BRACKETED = range(5)
PAUSED = 8

STRAIN = 3.0  # a step that costs this much says that the categories and the tree disagree
_ASIDE = 0.5
_MISFIT = 7.0  # of treating a dependent as an aside because no rule takes it
_BEAM = 6.0
_WIDTH = 6
_LONGEST_HEADLESS = 4
_SHARED = 5  # families that start alike share the work on so many members
_LAX = int(Reach.LAX)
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


# cost, then a member's place and choice, or None, the step, the left and right items, and the step's cost
_Item = tuple[Any, ...]
_Column = dict[int, dict[Sign, _Item]]  # the phrases that end at one member, by their first member
_Change = tuple[Category, Rule]
# Join the member at this place with the next: the result, its rule, and the unary steps on each side.
_Join = tuple[int, int, Category, Rule, tuple[_Change, ...], tuple[_Change, ...]]


class _Plan(NamedTuple):
    picks: list[int]  # the choice of each member
    joins: list[_Join]
    misfits: list[int]


class _Family(dict[int, _Plan]):
    """What a family may be, and the plan of each choice. A plan is worked out when it is first wanted."""

    __slots__ = ("least", "members", "phrase", "ranked")

    def __init__(self, ranked: list[tuple[Sign, _Item]], members: Sequence[Cell]) -> None:
        self.least: float = ranked[0][1][0]
        self.phrase = cell(tuple([(each, round(item[0] - self.least, 1)) for each, item in ranked]))
        self.ranked, self.members = ranked, members

    def __missing__(self, pick: int) -> _Plan:
        plan = _Plan([0] * len(self.members), [], [])
        _trace(self.ranked[pick][1], self.members, plan)
        return self.setdefault(pick, plan)


def follow(guide: Guide, cells: list[Cell], *, strict: bool = False) -> Guided | None:
    """The cheapest derivation along the tree. Only `strict` can fail: it allows no strained step."""
    order, families, parts = guide.order, guide.families, guide.parts
    phrases, solved, cost = cells.copy(), [], 0.0
    for head in reversed(order):
        key: list[Any] = []
        for member in families[head]:
            key += (phrases[member], HEAD if member == head else parts[member])
        if (found := _family(_STRICT, *key)) is None and (
            strict or (found := _family(_LENIENT, *key)) is None
        ):
            return None
        phrases[head] = found.phrase
        solved.append(found)
        cost += found.least
    picks = [0] * len(cells)  # of each word's phrase, and once its family is reached, of the word itself
    extra, picks[order[0]] = _as_whole(phrases[order[0]])
    if strict and extra >= ODD_ROOT:
        return None
    chosen, misfits = [], []
    for head in order:
        family = families[head]
        own_picks, joins, own_misfits = solved.pop()[picks[head]]
        chosen.append((head, family, joins))
        for place, member in enumerate(family):
            picks[member] = own_picks[place]
        if own_misfits:
            misfits += [family[place] for place in own_misfits]
    categories = [each.choices[pick][0].category for each, pick in zip(cells, picks, strict=True)]
    return Guided(_build(guide, categories, chosen), categories, cost + extra, misfits)


@lru_cache(maxsize=1 << 12)
def _as_whole(phrase: Cell) -> tuple[float, int]:
    """The cost and place of the choice that best stands alone."""
    roots = grammar().roots
    return min(
        (cost + roots.get(s.category, ODD_ROOT), pick) for pick, (s, cost) in enumerate(phrase.choices)
    )


class _Chart:
    """CKY over the first members of a family."""

    __slots__ = ("ending", "head", "members", "most", "parts")

    def __init__(
        self, most: float, members: tuple[Cell, ...], parts: tuple[int, ...], ending: tuple[_Column, ...]
    ) -> None:
        self.most = most  # every step must cost less
        self.members, self.parts = members, parts
        self.head = parts.index(HEAD) if HEAD in parts else len(parts)
        self.ending = ending  # the phrases that end before each member


_STRICT, _LENIENT = (_Chart(most, (), (), ({},)) for most in (STRAIN, inf))


@lru_cache(maxsize=1 << 15)
def _family(chart: _Chart, *key: Any) -> _Family | None:
    """`key` has each member's cell and part."""
    for place in range(0, len(key), 2):
        chart = (_shared if place < 2 * _SHARED else _extended)(chart, key[place], key[place + 1])
    whole = chart.ending[-1].get(0)
    return _Family(_cheapest(whole, _WIDTH, _BEAM), chart.members) if whole else None


def _extended(before: _Chart, member: Cell, part: int) -> _Chart:
    """With one more member, and every phrase that ends in it."""
    here: _Column = {}
    last, is_lenient = len(before.parts), before.most == inf
    chart = _Chart(before.most, (*before.members, member), (*before.parts, part), (*before.ending, here))
    head, is_aside = chart.head, part & ~PAUSED >= ASIDE
    if part & ~PAUSED != BRACKETED:
        here[last] = {each: (cost, last, pick) for pick, (each, cost) in enumerate(member.choices)}
    if last > head and (is_aside or is_lenient):
        for start, hosts in chart.ending[last].items():
            if start <= head:
                _set_aside(here.setdefault(start, {}), hosts, member, last, False, is_aside)
    for middle in range(last, 0, -1):
        if not (rights := here.get(middle)):
            continue
        if len(rights) > 2 * _WIDTH:
            rights = here[middle] = dict(_cheapest(rights, 2 * _WIDTH, inf))
        is_aside = chart.parts[middle - 1] & ~PAUSED >= ASIDE
        if middle <= head <= last and (is_aside or is_lenient):
            _set_aside(
                here.setdefault(middle - 1, {}), rights, chart.members[middle - 1], middle - 1, True, is_aside
            )
        _join(chart, middle, last)
    return chart


_shared = lru_cache(maxsize=1 << 12)(_extended)


def _join(chart: _Chart, middle: int, last: int) -> None:
    """Join the phrases from `middle` to `last` with those that end before them."""
    here, head, parts, most = chart.ending[-1], chart.head, chart.parts, chart.most
    for start, lefts in chart.ending[middle].items():
        has_head = start <= head <= last
        # Only an auxiliary joins its neighbours before their head: "[did not] sing", "[did he] sing".
        toll = 0.0 if has_head or parts[start] == AUXILIARY else STRAIN
        if toll >= most or (last - start >= _LONGEST_HEADLESS and not has_head):
            continue
        is_paused, found = has_head and parts[middle] >= PAUSED, here.get(start, {})
        for right_sign, right in here[middle].items():
            steps = (_paused(right_sign) if is_paused else right_sign).steps[_LAX]
            for left_sign in lefts:
                for step in steps[left_sign]:
                    if step[1] < most:
                        left = lefts[left_sign]
                        cost = left[0] + right[0] + toll + step[1] + step[2] * (middle - start)
                        if (held := found.get(step[0])) is None or cost < held[0]:
                            found[step[0]] = (cost, None, step, left, right, toll + step[1])
        if found:
            here[start] = found


def _cheapest(items: dict[Sign, _Item], count: int, beam: float) -> list[tuple[Sign, _Item]]:
    if len(items) == 1:
        return list(items.items())
    ranked = sorted(items.items(), key=lambda pair: pair[1][0])[:count]
    most = ranked[0][1][0] + beam
    return [pair for pair in ranked if pair[1][0] <= most]


@lru_cache(maxsize=1 << 12)
def _paused(phrase: Sign) -> Sign:
    return sign(phrase.category, phrase.form, phrase.inner, True)


def _set_aside(
    found: dict[Sign, _Item], hosts: dict[Sign, _Item], aside: Cell, place: int, is_left: bool, is_meant: bool
) -> None:
    """Let a dependent modify its neighbour by a change of type, whatever it is."""
    pick, price = _as_whole(aside)[1], _ASIDE if is_meant else _MISFIT
    item = (aside.choices[pick][1], place, pick)
    for host_sign, host in hosts.items():
        step, for_partial, for_conjunct = _aside_step(host_sign, price, is_left)
        cost = host[0] + item[0] + price + for_partial + for_conjunct
        if (held := found.get(host_sign)) is None or cost < held[0]:
            left, right = (item, host) if is_left else (host, item)
            found[host_sign] = (cost, None, step, left, right, price)


@lru_cache(maxsize=1 << 12)
def _aside_step(host: Sign, price: float, is_left: bool) -> tuple[Step, float, float]:
    """The step, and two small costs that make an aside go with a whole noun phrase or clause if it can."""
    category = host.category
    modifier = (functor(category, FORWARD if is_left else BACKWARD, category),)
    step = Step(host, price, left_as=modifier) if is_left else Step(host, price, right_as=modifier)
    return step, 0.02 * (category.arity + (category is N)), 0.1 * (host.form is Form.CONJUNCT)


def _trace(item: _Item, cells: Sequence[Cell], plan: _Plan) -> tuple[int, Category]:
    """Write into the plan how an item was made. Gives the place of its first member, and its category."""
    if (place := item[1]) is not None:
        plan.picks[place] = item[2]
        return place, cells[place].choices[item[2]][0].category
    (first, left), (second, right) = _trace(item[3], cells, plan), _trace(item[4], cells, plan)
    made, _, _, left_as, right_as = item[2]
    left_changes, left = _changes(left, left_as) if left_as else ((), left)
    right_changes, right = _changes(right, right_as) if right_as else ((), right)
    result = made.category
    plan.joins.append((first, second, result, binary_rule(result, left, right), left_changes, right_changes))
    if item[5] == _MISFIT:
        plan.misfits.append(first if left_as else second)
    return first, result


@lru_cache(maxsize=1 << 12)
def _changes(category: Category, wanted: tuple[Category, ...]) -> tuple[tuple[_Change, ...], Category]:
    steps = pairwise((category, *wanted))
    return tuple((new, unary_rule(new, old)) for old, new in steps if new is not old), wanted[-1]


def _build(
    guide: Guide, categories: list[Category], chosen: list[tuple[int, list[int], list[_Join]]]
) -> Node:
    words = [Node(category, _WORD, index, index + 1) for index, category in enumerate(categories)]
    phrases = words.copy()
    for head, family, joins in reversed(chosen):
        members = [phrases[member] for member in family]
        if guide.closers:
            for place, member in enumerate(family):
                if member != head and members[place].start - 1 in guide.closers:
                    members[place] = _enclosed(members[place], words, guide)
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
