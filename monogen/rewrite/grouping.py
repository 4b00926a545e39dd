"""Puts one change into a sentence and its twins, so that it occurs once under ↑ and once under ↓."""

from __future__ import annotations

from random import Random

from monogen.polarity import Operators
from monogen.polarity.marks import Polarity
from monogen.rewrite.edits.change import Change
from monogen.rewrite.records import Edit, Group, Options
from monogen.rewrite.surface import fit
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.twins import Plan, Planner, build_twin, main_clause
from monogen.rewrite.variant import Variant

# The chance that the source stands for its own polarity, and else that two stacked flips do.
SOURCE_SHARE = 0.55
STACKED_SHARE = 0.65
# The chance that a second change to a word goes into the same sentences as the first, which makes a ladder.
LADDER_SHARE = 0.6
# Past this many twins of one sentence, those already built are tried before a new one.
ENOUGH_TWINS = 4
DRAWS = 3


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
    """Makes the groups of one sentence."""

    def __init__(self, syntax: Syntax, options: Options, operators: Operators | None, rng: Random) -> None:
        self._options, self._operators, self._rng = options, operators, rng
        self._source = Variant.of_source(syntax)
        clause = main_clause(syntax) if options.twins else None
        self._planner = clause and Planner(clause, options.twins)
        self._twins: dict[Plan, Variant] = {}
        self._hosts: dict[tuple[int, Polarity], tuple[Plan | None, Variant]] = {}

    def group(self, change: Change) -> Group | None:
        """A balanced group if there is one, else the source's own edit alone."""
        own = edit_in(self._source, change)
        polarity = own.mark.polarity if own else None
        # The polarity that the source lacks is the likelier to fail, so it goes first.
        order = (Polarity.UP, Polarity.DOWN) if polarity is Polarity.DOWN else (Polarity.DOWN, Polarity.UP)
        first = self._member(change, order[0], own)
        second = first and self._member(change, order[1], own)
        if not (first and second):
            return own and Group((own,), change.words)
        edits = [second, first]
        if own and polarity is Polarity.NONMONOTONE:
            edits.append(own)
        elif self._rng.random() < self._options.nonmonotone_share:
            edits += filter(None, [self._in_new_twin(change, Polarity.NONMONOTONE, stacked=False)])
        return Group(tuple(edits), change.words)

    def _member(self, change: Change, wanted: Polarity, own: Edit | None) -> Edit | None:
        rng = self._rng
        own = own if own and own.mark.polarity is wanted else None
        host = self._hosts.get((change.head, wanted))
        if host and (len(self._twins) >= ENOUGH_TWINS or rng.random() < LADDER_SHARE):
            plan, variant = host
            if edit := (own if plan is None else self._in_twin(change, wanted, plan, variant)):
                return edit
        if own is None or rng.random() > SOURCE_SHARE:
            stacked = own is not None and rng.random() < STACKED_SHARE
            if edit := self._in_new_twin(change, wanted, stacked=stacked):
                return edit
        if own:
            self._hosts[change.head, wanted] = None, self._source
        return own

    def _in_new_twin(self, change: Change, wanted: Polarity, *, stacked: bool) -> Edit | None:
        if self._planner is None:
            return None
        for attempt in range(DRAWS):
            # A definite's noun may reach a polarity only by two moves, and a negated one only by one.
            two_moves = wanted is not Polarity.NONMONOTONE and stacked is (attempt < DRAWS - 1)
            plan = self._planner.draw(change, wanted, self._rng, stacked=two_moves)
            if plan is None:
                continue
            if plan not in self._twins:
                self._twins[plan] = build_twin(self._planner.clause, plan, self._operators)
            if edit := self._in_twin(change, wanted, plan, self._twins[plan]):
                return edit
        return None

    def _in_twin(self, change: Change, wanted: Polarity, plan: Plan, twin: Variant) -> Edit | None:
        if any(not move.unless.isdisjoint(change.features) for move in plan.moves):
            return None
        edit = edit_in(twin, change)
        if edit is None or edit.mark.polarity is not wanted or twin.marked.text == self._source.marked.text:
            return None
        self._hosts[change.head, wanted] = plan, twin
        return edit
