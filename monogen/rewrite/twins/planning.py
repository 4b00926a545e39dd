"""Draws the moves that should give a word a wanted polarity. The twin's own marks have the last word."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from monogen.polarity.marks import Polarity
from monogen.rewrite.edits.change import Change
from monogen.rewrite.kinds import FRAMES, TwinKind
from monogen.rewrite.syntax import NounPhrase
from monogen.rewrite.twins.building import Plan
from monogen.rewrite.twins.clause import Clause
from monogen.rewrite.twins.clause_features import clause_features
from monogen.rewrite.twins.moves import NUMBERS, PEOPLE, Move, features_read, moves_of, share_of, stand_ins
from monogen.rewrite.twins.noun_features import noun_features

_FULL_WEIGHT = 4.0
_NO_KINDS: frozenset[TwinKind] = frozenset()
_NUMBERS_KEPT = frozenset({"plural", "single"})  # features of a noun whose number may not change
_ORDER = list(TwinKind)
_OPPOSITE = {Polarity.UP: Polarity.DOWN, Polarity.DOWN: Polarity.UP}
_NEEDS_PREDICATE = frozenset({TwinKind.VERB, TwinKind.SUBJECT, TwinKind.RESTRICTOR})
_REPLACES_SUBJECT = frozenset({TwinKind.SUBJECT, TwinKind.RESTRICTOR})
# What later moves know of an earlier one, besides its own `gives`.
_LEAVES = {TwinKind.DETERMINER: "determined", TwinKind.VERB: "verb_changed"}


class _Site(NamedTuple):
    """All that decides which moves bring a word to which polarity, so that the choice can be cached."""

    features: frozenset[str]
    kinds: frozenset[TwinKind]
    in_subject: bool
    is_own_noun: bool  # the determiner that may change is this word's
    polarity: Polarity
    without_determiner: Polarity  # were the determiner that may change taken away
    without_subject: Polarity


class Planner:
    def __init__(self, clause: Clause, kinds: frozenset[TwinKind]) -> None:
        self.clause = clause
        self._kinds = kinds
        self._features = clause_features(clause)
        self._noun_features: dict[int, frozenset[str]] = {}

    def draw(
        self, change: Change, wanted: Polarity, rng: Random, *, single: int, stacked: int = 0
    ) -> list[Plan]:
        """Up to this many plans of one move, and of two."""
        if not self.clause.node.start <= change.head < self.clause.node.end:
            return []
        phrase = self._quantifiable(change, rng)
        site = self._site(change, phrase)
        number, person = rng.choice(NUMBERS), rng.choice(PEOPLE)
        plans = []
        for is_stacked, count in ((False, single), (True, stacked)):
            routes, weights = _routes(site, wanted, is_stacked) if count else ([], [])
            for route in rng.choices(routes, cum_weights=weights, k=count) if routes else ():
                moves = (*route.inner, *rng.choices(route.outers, cum_weights=route.weights))
                noun = phrase.head if phrase and moves[0].kind is TwinKind.DETERMINER else None
                patterns = moves[0].pattern + moves[-1].pattern
                fillers = number if "{number}" in patterns else "", person if "{pe" in patterns else ""
                plans.append(Plan(moves, noun, *fillers))
        return plans

    def draw_stand_in(self, rng: Random) -> Plan | None:
        """A plan that makes "a teacher" or the like the subject."""
        move = rng.choice(stand_ins())
        return Plan((move,), None) if move.kind in self._kinds and move.fits(self._features) else None

    def _quantifiable(self, change: Change, rng: Random) -> NounPhrase | None:
        """The phrase whose determiner may change: the edited one, or the subject."""
        own, subject = self.clause.syntax.noun_phrase(change.head), self.clause.subject_phrase
        phrases = [phrase for phrase in (own, subject) if phrase and self._features_of(phrase)]
        if change.head < self.clause.subject.end or "number_edit" in change.features:
            phrases = [phrase for phrase in phrases if phrase is own]
        return rng.choice(phrases) if phrases else None

    def _features_of(self, phrase: NounPhrase) -> frozenset[str]:
        if phrase.head not in self._noun_features:
            self._noun_features[phrase.head] = noun_features(self.clause, phrase)
        return self._noun_features[phrase.head]

    def _site(self, change: Change, phrase: NounPhrase | None) -> _Site:
        clause = self.clause
        mark = clause.syntax.marked.modifier_marks[change.head]

        def without(start: int, end: int) -> Polarity:
            polarity = Polarity.UP
            for step in mark.steps:
                polarity = polarity if start <= step.token < end else polarity.then(step.effect)
            return polarity

        features, kinds, is_own = self._features | change.features, self._kinds, False
        undetermined = Polarity.UNKNOWN
        if phrase:
            features |= self._features_of(phrase)
            is_own = phrase.head == change.head
            undetermined = without(phrase.core.start, phrase.first_modifier)
            if ("same_number" in features and is_own) or phrase.end > phrase.head + 1:
                features |= {"plural" if clause.syntax.words.form(phrase.head) == "NNS" else "single"}
        if "number_edit" in features and (phrase is None or not phrase.determiner.strip("# ")):
            kinds &= {TwinKind.DETERMINER}
        in_subject = change.head < clause.subject.end
        if in_subject:
            features |= {"in_subject"}
        unsubjected = without(clause.subject.start, clause.subject.end)
        return _Site(features, kinds, in_subject, is_own, mark.polarity, undetermined, unsubjected)


def _outcome(site: _Site, move: Move) -> Polarity:
    if move.kind is TwinKind.DETERMINER:
        is_miscounted = {"singular": "plural", "plural": "single"}.get(move.number) in site.features
        if move.negator and not site.is_own_noun:
            return Polarity.UNKNOWN
        effect = move.noun if site.is_own_noun else move.scope
        return Polarity.UNKNOWN if is_miscounted else site.without_determiner.then(effect)
    if site.in_subject and move.kind not in FRAMES:
        return Polarity.UNKNOWN if move.kind in _NEEDS_PREDICATE else site.polarity
    return (site.without_subject if move.kind in _REPLACES_SUBJECT else site.polarity).then(move.scope)


def _after(site: _Site, move: Move, polarity: Polarity) -> _Site:
    features = site.features | move.gives | {"twinned", _LEAVES.get(move.kind, "twinned")}
    if "affirmed" in features:
        features -= {"negated", "not"}
    if move.kind in _REPLACES_SUBJECT:
        features -= {"speaker", "agent"}
    later = frozenset(_ORDER[_ORDER.index(move.kind) + 1 :])
    if move.kind is TwinKind.SUBJECT:
        later &= FRAMES
    elif move.kind is TwinKind.DETERMINER and (move.scope is not Polarity.UP or "subject" in features):
        later -= {TwinKind.NEGATION}
    if move.kind is TwinKind.DETERMINER and ("subject" in features or move.determiner != "a"):
        later -= {TwinKind.VERB}
    keeps_subject = site.without_subject is site.polarity
    return site._replace(
        features=features,
        kinds=site.kinds & later,
        polarity=polarity,
        without_subject=polarity if keeps_subject else Polarity.UNKNOWN,
    )


class _Route(NamedTuple):
    inner: tuple[Move, ...]  # none or one
    outers: list[Move]
    weights: list[float]  # cumulative


@lru_cache(maxsize=1 << 14)
def _routes(site: _Site, wanted: Polarity, stacked: bool) -> tuple[list[_Route], list[float]]:
    starts: list[tuple[tuple[Move, ...], _Site, float]] = [((), site, 1.0)]
    if stacked:
        inners = _fitting(site, _OPPOSITE[wanted], site.kinds - FRAMES)
        starts = [
            ((move,), _after(site, move, _OPPOSITE[wanted]), weight)
            for move, weight in inners.items()
            if "closed" not in move.gives
        ]
        if site.polarity is Polarity.UNKNOWN:
            # A definite's noun has to have a new determiner, and may have any frame after that.
            for move, weight in _fitting(site, wanted, site.kinds & {TwinKind.DETERMINER}).items():
                after = _after(site, move, wanted)
                if "closed" not in move.gives:
                    starts.append(
                        (
                            (move,),
                            after._replace(features=after.features - {"twinned"}, kinds=after.kinds & FRAMES),
                            weight / 2,
                        )
                    )
    routes, weights = [], []
    for inner, start, weight in starts:
        if outers := _fitting(start, wanted, start.kinds):
            routes.append(_Route(inner, list(outers), list(accumulate(outers.values()))))
            weights.append(weight)
    return routes, list(accumulate(weights))


def _fitting(site: _Site, wanted: Polarity, kinds: frozenset[TwinKind]) -> dict[Move, float]:
    """The moves that bring the site to this polarity, with their chances."""
    chances: dict[Move, float] = {}
    for kind in _ORDER:
        if kind in kinds:
            # Far fewer sites differ in what one kind looks at.
            seen = site.features & (features_read(kind) | _NUMBERS_KEPT)
            chances |= _fitting_of_kind(_Site(seen, _NO_KINDS, *site[2:]), wanted, kind)
    return chances


@lru_cache(maxsize=1 << 14)
def _fitting_of_kind(site: _Site, wanted: Polarity, kind: TwinKind) -> dict[Move, float]:
    moves = [move for move in moves_of(kind) if move.fits(site.features) and _outcome(site, move) is wanted]
    # A kind with few moves to offer would otherwise repeat them.
    total = max(sum(move.weight for move in moves), _FULL_WEIGHT)
    return {move: share_of(kind) * move.weight / total for move in moves}
