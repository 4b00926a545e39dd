"""The steps that the chart may take between two neighbouring phrases, and what each costs.

Type changes and type raising are folded into the binary step that needs them: the chart has no unary items.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from monogen.ccg.category import BACKWARD, CONJ, FORWARD, NP, VP, Category, N, S, functor
from monogen.parsing.chart.fit import FEATURE_CLASH, Reach, clash_cost, may_join, result_of
from monogen.parsing.chart.grammar import grammar

DISPREFERRED = 0.2  # enough to settle a choice between two trees, too little to overrule a tagger
COMPOSITION = 0.15
APPOSITION = 0.9
PER_WORD_SKIPPED = 0.001  # breaks ties between attachments


_REMEMBERED = 1024  # left neighbours of one sign


class Form(IntEnum):
    """What a phrase's category does not say about it."""

    PLAIN = auto()
    DETERMINED = auto()  # a name or a counted noun, or the numeral itself
    MODIFIED = auto()  # a noun followed by a modifier, or a passive by its agent
    CONJUNCT = auto()  # "and Y"
    COORDINATED = auto()  # "X and Y"
    COMPOSED = auto()
    AGENT = auto()  # "by", or the phrase that it starts


class Sign:
    """The chart's view of a phrase. Make one with `sign`: equal signs are one object."""

    __slots__ = ("after_pause", "category", "form", "inner", "steps", "takes_gap")

    def __init__(self, category: Category, form: Form, inner: Category | None, after_pause: bool) -> None:
        self.category = category
        self.form = form
        self.inner = inner  # the phrase under its auxiliary or premodifier, where a later modifier belongs
        self.after_pause = after_pause  # starts with punctuation, so it can only join what precedes it
        wanted = (category.argument, category.result.argument) if category.slash else ()
        self.takes_gap = any(
            part.slash == FORWARD and not part.is_modifier for part in wanted if part.name != "n"
        )
        self.steps = tuple(_Steps(self, reach) for reach in Reach)


_signs = cache(Sign)


def sign(
    category: Category, form: Form = Form.PLAIN, inner: Category | None = None, pause: bool = False
) -> Sign:
    return _signs(category, form, inner, pause)


class Step(NamedTuple):
    result: Sign
    cost: float
    per_left_word: float = 0.0
    left_as: tuple[Category, ...] = ()  # the unary steps on each side, innermost first
    right_as: tuple[Category, ...] = ()


class _Steps(dict[Sign, tuple[Step, ...]]):
    """The steps that end in one sign, by the sign on its left. Worked out on first use."""

    def __init__(self, right: Sign, reach: Reach) -> None:
        self.right, self.reach = right, reach

    def __missing__(self, left: Sign) -> tuple[Step, ...]:
        if len(self) >= _REMEMBERED:
            self.clear()
        if not may_join(left.category, self.right.category):
            return self.setdefault(left, ())
        cheapest: dict[Sign, Step] = {}
        for step in sorted(_steps(left, self.right, self.reach), key=lambda step: step.cost):
            cheapest.setdefault(step.result, step)
        self[left] = found = tuple(cheapest.values())
        return found


def _steps(left: Sign, right: Sign, reach: Reach) -> Iterator[Step]:
    if left.after_pause or right.category.is_punctuation:
        return
    if left.category.is_punctuation or left.category is CONJ:
        yield from _after_connective(left.category, right)
    if left.category.is_punctuation:
        return
    for left_use, left_cost, left_as in _uses(left):
        for right_use, right_cost, right_as in _uses(right):
            for step in _combine(left_use, right_use, reach):
                cost = step.cost + left_cost + right_cost
                if left_as and right_as and left.category.name == right.category.name != "n":
                    cost += FEATURE_CLASH
                yield step._replace(cost=cost, left_as=left_as + step.left_as, right_as=right_as)


@cache
def _uses(phrase: Sign) -> list[tuple[Sign, float, tuple[Category, ...]]]:
    uses: list[tuple[Sign, float, tuple[Category, ...]]] = [(phrase, 0.0, ())]
    for category, cost in grammar().type_changes.get(phrase.category, {}).items():
        form = Form.COORDINATED if phrase.form is Form.COORDINATED else Form.PLAIN
        uses.append((sign(category, form, None, phrase.after_pause), cost, (category,)))
    return uses


def _after_connective(connective: Category, right: Sign) -> Iterator[Step]:
    is_word = connective is CONJ
    if not is_word:
        yield Step(sign(right.category, right.form, right.inner, True), 0.0)
    elif right.form is Form.CONJUNCT:  # ", and" with both called conjunctions
        yield Step(sign(right.category, right.form, None, True), APPOSITION)
    if (
        right.form is Form.CONJUNCT
        or right.category is CONJ
        or connective.name in ("lrb", "rrb", "lqu", "rqu")
    ):
        return
    for use, cost, right_as in _uses(right):
        category = use.category
        if right_as and category is not NP:
            continue
        if category.shape is N and right.form is Form.DETERMINED:
            continue
        if right_as and right.form is not Form.DETERMINED:
            cost += DISPREFERRED  # "no [dogs or cats]"
        if not is_word and right.form is not Form.COORDINATED:
            if category.shape not in (NP, S, VP):
                continue
            cost += APPOSITION
        conjunct = functor(category, BACKWARD, category)
        yield Step(sign(conjunct, Form.CONJUNCT, None, not is_word), cost, right_as=right_as)


def _combine(left: Sign, right: Sign, reach: Reach) -> Iterator[Step]:
    first, second = left.category, right.category
    if right.form is Form.CONJUNCT:
        yield from _coordinate(left, right, reach)
        return
    if left.form is Form.CONJUNCT:
        return
    if first is CONJ and second.shape in (S, VP) and reach:  # "But he left."
        yield Step(sign(second), FEATURE_CLASH / 2)
    if first.slash == FORWARD and (left.form is not Form.COMPOSED or reach is Reach.LAX):
        yield from _apply_forward(left, right, reach)
    if second.slash == BACKWARD:
        yield from _apply_backward(left, right, reach)
        yield from _cross(first, second, reach)
    if reach:
        yield from _modify_subjectless(first, second)
    if reach and second.slash == FORWARD and second.argument in grammar().gaps:
        yield from _pass_gap(left, second, reach)


def _coordinate(left: Sign, right: Sign, reach: Reach) -> Iterator[Step]:
    category = left.category
    other = right.category.argument
    is_mixed = other is not category and {other, category} <= grammar().predicates
    clash = APPOSITION if is_mixed else clash_cost(other, category, reach)
    if clash is None or left.form is Form.CONJUNCT or (category.shape is N and left.form is Form.DETERMINED):
        return
    is_complex = left.form is Form.COORDINATED or (left.form is Form.MODIFIED and category.name != "s")
    cost = clash + DISPREFERRED * is_complex
    if left.inner is not None and category.shape is S:
        cost += DISPREFERRED * (not right.after_pause)
    yield Step(sign(category, Form.COORDINATED), cost, _per_word(right))


def _apply_forward(left: Sign, right: Sign, reach: Reach) -> Iterator[Step]:
    function, argument = left.category, right.category
    if (cost := clash_cost(function.argument, argument, reach)) is None:
        return
    result = result_of(function, argument)
    form = Form.AGENT if left.form is Form.AGENT else Form.PLAIN
    counts = left.form is Form.DETERMINED
    if function.is_modifier and result.shape in (N, NP) and right.form is Form.COORDINATED and not counts:
        cost += DISPREFERRED  # "[old men] and women", "[not Ann] but Bob"
    if result.name == "n" and function.is_modifier:
        form = Form.DETERMINED if counts or right.form is Form.DETERMINED else Form.PLAIN
    # "refused to sing today" has two readings; "did not sing today" has one.
    wraps = result.shape is argument.shape and result.shape in (N, VP, S) and argument.feature != "to"
    yield Step(sign(result, form, argument if wraps else None), cost)


def _apply_backward(left: Sign, right: Sign, reach: Reach) -> Iterator[Step]:
    argument, function = left.category, right.category
    if (cost := clash_cost(function.argument, argument, reach)) is None:
        return
    result = result_of(function, argument)
    if not function.is_modifier:
        is_possessive = result.name == "np"
        yield Step(sign(result), cost, DISPREFERRED / 3 * is_possessive)
        return
    fits_lower = left.inner is not None and clash_cost(function.argument, left.inner, Reach.PLAIN) is not None
    if (fits_lower or left.form is Form.COORDINATED) and not (right.after_pause and result.name == "s"):
        cost += DISPREFERRED
    form = Form.PLAIN
    if result.shape in (N, NP):
        form = Form.DETERMINED if left.form is Form.DETERMINED else Form.MODIFIED
        cost += DISPREFERRED * (left.form is not Form.DETERMINED) * (left.form is not Form.PLAIN)
    elif right.form is Form.AGENT:
        form = Form.MODIFIED
        cost += DISPREFERRED * (argument.feature != "pss" or left.form is Form.MODIFIED)
    yield Step(sign(result, form), cost, _per_word(right))


def _per_word(right: Sign) -> float:
    """A modifier or conjunct joins the nearest phrase; after a comma, the farthest clause or verb phrase."""
    return -PER_WORD_SKIPPED if right.after_pause and right.category.name == "s" else PER_WORD_SKIPPED


def _cross(first: Category, second: Category, reach: Reach) -> Iterator[Step]:
    """Backward crossed composition: "does n't", "is n't he", "gave back the book"."""
    if not second.is_modifier or (second.name != "s" and not reach):
        return
    core = first
    for _ in range(2):
        if core.slash != FORWARD or (first.is_modifier and first.feature != "b"):
            return
        core = core.result
        if (clash := clash_cost(second.argument, core, reach)) is not None:
            yield Step(sign(first), COMPOSITION + clash + APPOSITION * (second.name != "s"))


def _modify_subjectless(first: Category, second: Category) -> Iterator[Step]:
    """A sentence modifier on an imperative: "If it fits, wear it"."""
    for modifier, slash, phrase in ((first, FORWARD, second), (second, BACKWARD, first)):
        is_modifier = modifier.is_modifier and modifier.slash == slash and modifier.argument.shape is S
        if is_modifier and phrase.shape is VP and phrase.feature == "b":
            yield Step(sign(phrase), APPOSITION / 2)


def _pass_gap(left: Sign, second: Category, reach: Reach) -> Iterator[Step]:
    """Forward composition, from the right, of a phrase that still lacks its last argument."""
    first, core = left.category, second.result
    if first.slash == FORWARD and left.form is not Form.COMPOSED:
        if (clash := clash_cost(first.argument, core, reach)) is not None:
            result = functor(result_of(first, core), FORWARD, second.argument)
            yield Step(sign(result, Form.COMPOSED), COMPOSITION + clash + DISPREFERRED * (core.name == "n"))
    elif first.shape is NP and core.shape is VP and core.feature == "dcl":
        result = functor(core.result, FORWARD, second.argument)
        yield Step(sign(result, Form.COMPOSED), COMPOSITION, left_as=(functor(S, FORWARD, VP),))
