"""Puts one change into a sentence and its twins, so that it occurs once under ↑ and once under ↓."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

from monogen.polarity import MarkedSentence, Operators
from monogen.polarity.marks import Polarity
from monogen.rewrite.edits.change import Change
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import FRAMES
from monogen.rewrite.records import Edit, Group, Options
from monogen.rewrite.surface import fit
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.twins import Plan, Planner, build_twin, main_clause
from monogen.rewrite.variant import Variant

# Of the plans drawn for a twin's partner, the one nearest to it in length is built. Otherwise the length of a
# sentence and the place of its edit would give the polarity away.
SINGLE_DRAWS, STACKED_DRAWS = 6, 5
# The partner aims at a few words more, before or after the edit, since a source is shorter than its own twin.
LEADS = ((1, 0), (1, 0), (1, 0), (0, 2))
# In words of length. A frame fits most sentences, and would crowd out the quantifiers and negations.
FRAME_COST = 2
# The chance that another change to a word goes into the same two sentences, which makes a ladder.
LADDER_SHARE = 0.6
MAX_BUILDS = 2  # for one member of a group
ENOUGH_TWINS = 6  # past this many, it always does


class _Member(NamedTuple):
    edit: Edit
    variant: Variant
    plan: Plan | None  # None for the source


def edit_in(variant: Variant, change: Change) -> Edit | None:
    splice = change.splice(variant) if variant.keeps(change.head) else None
    if splice is None or splice.mark.polarity is Polarity.UNKNOWN:
        return None
    tokens = variant.marked.tokens
    if any(tokens[step.token].text.lower() in ENGLISH.disputed_operators for step in splice.mark.steps):
        return None
    text = variant.marked.text
    start, end, replacement = fit(text, splice.start, splice.end, splice.replacement)
    if replacement == text[start:end]:
        return None
    return Edit(text, start, end, replacement, change.kind, splice.mark, variant.twin)


def _nearest_first(plans: Sequence[Plan | None], wanted: tuple[int, int]) -> list[Plan | None]:
    before, after = wanted

    def distance(plan: Plan | None) -> int:
        growth = plan.growth if plan else (0, 0)
        is_framed = plan is not None and plan.moves[-1].kind in FRAMES
        return abs(growth[0] - before) + abs(growth[1] - after) + FRAME_COST * is_framed

    return sorted(plans, key=distance)


class Grouper:
    """Makes the groups of one sentence. No two of them hold the same pair."""

    def __init__(
        self,
        syntax: Syntax,
        options: Options,
        operators: Operators | None,
        rng: Random,
        *,
        is_source: bool = True,
    ) -> None:
        self._options, self._operators, self._rng = options, operators, rng
        self._source = Variant.of_source(syntax)
        self._twins: dict[Plan, Variant] = {}
        self._couples: dict[int, tuple[_Member, _Member]] = {}  # the latest, by the changed word
        self._made: set[frozenset[str]] = set()
        self._has_shown_source = not is_source

    @cached_property
    def _planner(self) -> Planner | None:
        clause = main_clause(self._source.source) if self._options.twins else None
        return Planner(clause, self._options.twins) if clause else None

    def group(self, change: Change) -> Group | None:
        """A balanced group if there is one, else the source's own edit alone."""
        own = self._member(change, self._source, None)
        couple = self._old_couple(change) or self._new_couple(change, own)
        members = [*couple] if couple else [own] if own else []
        if couple:
            self._couples[change.head] = couple
            self._has_shown_source |= any(member.plan is None for member in couple)
            if own and own.edit.mark.polarity is Polarity.NONMONOTONE:
                members.append(own)
            elif self._rng.random() < self._options.nonmonotone_share:
                members += filter(None, [self._nonmonotone(change)])
        edits = tuple(member.edit for member in members)
        self._made.update(frozenset((edit.text, edit.result)) for edit in edits)
        return Group(edits, change.words) if edits else None

    def with_stand_in(self) -> MarkedSentence | None:
        """The sentence with "a teacher" or the like in place of a name or a pronoun, if that reads well."""
        plan = self._planner.draw_stand_in(self._rng) if self._planner else None
        return self._variant(plan).marked if plan else None

    def _old_couple(self, change: Change) -> tuple[_Member, _Member] | None:
        couple = self._couples.get(change.head)
        if couple is None or (len(self._twins) < ENOUGH_TWINS and self._rng.random() > LADDER_SHARE):
            return None
        first, second = (
            self._member(change, old.variant, old.plan, old.edit.mark.polarity) for old in couple
        )
        return (first, second) if first and second else None

    def _new_couple(self, change: Change, own: _Member | None) -> tuple[_Member, _Member] | None:
        if self._planner is None:
            return None
        draw = partial(self._planner.draw, change, rng=self._rng)
        if own and own.edit.mark.polarity is Polarity.NONMONOTONE:
            own = None
        is_down = own is not None and own.edit.mark.polarity is Polarity.DOWN
        polarity, opposite = (Polarity.DOWN, Polarity.UP) if is_down else (Polarity.UP, Polarity.DOWN)
        # People look for their own sentence in the output, and ↓ as people write it is scarce.
        if own and (is_down or not self._has_shown_source):
            twin = self._first(change, _nearest_first(draw(opposite, single=2), (0, 0)), opposite)
            return twin and (own, twin)
        # A definite's noun needs another determiner first, and can then be negated as well.
        is_unmarked = self._source.modifier_mark(change.head).polarity is Polarity.UNKNOWN
        plans = draw(opposite, single=2, stacked=2 * is_unmarked)
        self._rng.shuffle(plans)
        twin = self._first(change, plans, opposite)
        if twin is None:
            return None
        # Among equals the source comes first, then two moves, then one.
        partners: list[Plan | None] = [None] if own else []
        partners += reversed(draw(polarity, single=SINGLE_DRAWS, stacked=STACKED_DRAWS))
        before, after = twin.plan.growth if twin.plan else (0, 0)
        lead = self._rng.choice(LEADS)
        partners = _nearest_first(partners, (before + lead[0], after + lead[1]))
        partner = self._first(change, partners, polarity) or own
        return partner and (partner, twin)

    def _nonmonotone(self, change: Change) -> _Member | None:
        wanted = Polarity.NONMONOTONE
        plans = self._planner.draw(change, wanted, self._rng, single=1) if self._planner else []
        return self._first(change, plans, wanted)

    def _first(self, change: Change, plans: Sequence[Plan | None], wanted: Polarity) -> _Member | None:
        for plan in list(dict.fromkeys(plans))[:MAX_BUILDS]:
            if member := self._member(change, self._variant(plan), plan, wanted):
                return member
        return None

    def _variant(self, plan: Plan | None) -> Variant:
        if plan is None or self._planner is None:
            return self._source
        if plan not in self._twins:
            self._twins[plan] = build_twin(self._planner.clause, plan, self._operators)
        return self._twins[plan]

    def _member(
        self, change: Change, variant: Variant, plan: Plan | None, wanted: Polarity | None = None
    ) -> _Member | None:
        if plan and any(not move.unless.isdisjoint(change.features) for move in plan.moves):
            return None
        edit = edit_in(variant, change)
        if edit is None or wanted not in (None, edit.mark.polarity):
            return None
        # A move may happen to give back the source's own words.
        is_source_again = plan is not None and edit.text == self._source.marked.text
        is_new = not is_source_again and frozenset((edit.text, edit.result)) not in self._made
        return _Member(edit, variant, plan) if is_new else None
