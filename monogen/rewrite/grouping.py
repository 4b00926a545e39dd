"""Puts one change into a sentence and its twins, so that it occurs once under ↑ and once under ↓."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import NamedTuple

from monogen.polarity import Operators
from monogen.polarity.marks import Polarity
from monogen.rewrite.edits.change import Change
from monogen.rewrite.kinds import TwinKind
from monogen.rewrite.records import Edit, Group, Options
from monogen.rewrite.surface import fit
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.twins import Plan, Planner, build_twin, main_clause
from monogen.rewrite.variant import Variant

# These hardly change a sentence's length. Any other twin is matched with one of its own kind, or the length
# of a sentence and the place of its edit would give the polarity away.
_LIGHT = frozenset({TwinKind.DETERMINER, TwinKind.NEGATION, TwinKind.SUBJECT})
_ANY = frozenset(TwinKind)
SOURCE_SHARE = 0.6  # the chance that the source is a light twin's partner
STACKED_SHARE = 0.65  # and that a twin's partner has two flips
# The chance that another change to a word goes into the same two sentences, which makes a ladder.
LADDER_SHARE = 0.6
ENOUGH_TWINS = 6  # past this many, it always does


class _Member(NamedTuple):
    edit: Edit
    variant: Variant
    plan: Plan | None  # None for the source


def edit_in(variant: Variant, change: Change) -> Edit | None:
    splice = change.splice(variant) if variant.keeps(change.head) else None
    if splice is None or splice.mark.polarity is Polarity.UNKNOWN:
        return None
    text = variant.marked.text
    start, end, replacement = fit(text, splice.start, splice.end, splice.replacement)
    if replacement == text[start:end]:
        return None
    return Edit(text, start, end, replacement, change.kind, splice.mark, variant.twin)


class Grouper:
    """Makes the groups of one sentence. No two of them hold the same pair."""

    def __init__(self, syntax: Syntax, options: Options, operators: Operators | None, rng: Random) -> None:
        self._options, self._operators, self._rng = options, operators, rng
        self._source = Variant.of_source(syntax)
        self._twins: dict[Plan, Variant] = {}
        self._couples: dict[int, tuple[_Member, _Member]] = {}  # the latest, by the changed word
        self._made: set[frozenset[str]] = set()
        self._has_shown_source = False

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
                members += filter(None, [self._draw(change, Polarity.NONMONOTONE, _ANY, stacked=False)])
        edits = tuple(member.edit for member in members)
        self._made.update(frozenset((edit.text, edit.result)) for edit in edits)
        return Group(edits, change.words) if edits else None

    def _old_couple(self, change: Change) -> tuple[_Member, _Member] | None:
        couple = self._couples.get(change.head)
        if couple is None or (len(self._twins) < ENOUGH_TWINS and self._rng.random() > LADDER_SHARE):
            return None
        first, second = (
            self._member(change, old.variant, old.plan, old.edit.mark.polarity) for old in couple
        )
        return (first, second) if first and second else None

    def _new_couple(self, change: Change, own: _Member | None) -> tuple[_Member, _Member] | None:
        rng = self._rng
        if own and own.edit.mark.polarity is Polarity.NONMONOTONE:
            own = None
        is_down = own is not None and own.edit.mark.polarity is Polarity.DOWN
        polarity, opposite = (Polarity.DOWN, Polarity.UP) if is_down else (Polarity.UP, Polarity.DOWN)
        # People look for their own sentence in the output, and ↓ as people write it is scarce.
        shows_source = own is not None and (is_down or not self._has_shown_source)
        # A definite's noun needs another determiner first, and can then be negated as well.
        is_unmarked = self._source.modifier_mark(change.head).polarity is Polarity.UNKNOWN
        twin = self._draw(change, opposite, _LIGHT, stacked=False) if shows_source else None
        twin = twin or self._draw_either(change, opposite, _ANY, stacked=is_unmarked and rng.random() < 0.5)
        if twin is None:
            return None
        kind = twin.edit.twin[-1]
        if own and (is_down or (kind in _LIGHT and (shows_source or rng.random() < SOURCE_SHARE))):
            return own, twin
        alike = _LIGHT if kind in _LIGHT else frozenset({kind})
        partner = self._draw_either(change, polarity, alike, stacked=rng.random() < STACKED_SHARE)
        partner = partner or own or self._draw_either(change, polarity, _ANY, stacked=False)
        return partner and (partner, twin)

    def _draw_either(
        self, change: Change, wanted: Polarity, kinds: frozenset[TwinKind], *, stacked: bool
    ) -> _Member | None:
        """With one move or with two, and failing that the other way."""
        first = self._draw(change, wanted, kinds, stacked=stacked)
        return first or self._draw(change, wanted, kinds, stacked=not stacked)

    def _draw(
        self, change: Change, wanted: Polarity, kinds: frozenset[TwinKind], *, stacked: bool
    ) -> _Member | None:
        if self._planner is None:
            return None
        plan = self._planner.draw(change, wanted, kinds, self._rng, stacked=stacked)
        if plan is None:
            return None
        if plan not in self._twins:
            self._twins[plan] = build_twin(self._planner.clause, plan, self._operators)
        return self._member(change, self._twins[plan], plan, wanted)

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
