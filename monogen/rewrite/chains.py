"""Pairs of several steps: independent changes, made in one form of a sentence or between two."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from monogen.natlog import Analysis, Edit, Link, conclusion, judge, proof
from monogen.natlog.edit import Family
from monogen.natlog.proofs import DENIALS
from monogen.polarity import Polarity, Relation
from monogen.rewrite.changes import Change
from monogen.rewrite.records import Candidate, TwinKind
from monogen.rewrite.twins import Variant
from monogen.syntax import NOWHERE

Chain = tuple[Link, ...]
# "Tom didn't run quickly" is heard as saying that he ran.
_SUGGESTING = (Family.ADVERB, Family.PHRASE, Family.RELATIVE, Family.CONJUNCT)


class Form:
    """The source, a twin, an opposite or a paraphrase. `route` leads to it from the source, if steps do."""

    def __init__(self, variant: Variant, route: Chain | None = None, made: Chain = ()) -> None:
        self.variant, self.route = variant, route
        self.made = made  # changes that it already shows
        self._made: dict[tuple[Change, ...], tuple[Link, Variant] | None] = {}

    def link(self, *changes: Change) -> Link | None:
        """The step that makes the last change once the others are made."""
        made = self._after(changes)
        return made and made[0]

    def changed(self, *changes: Change) -> Form | None:
        made = self._after(changes)
        return made and Form(made[1], (), tuple(filter(None, map(self.link, changes))))

    def walk(self, made: Sequence[Change], changes: Sequence[Change]) -> list[Link | None]:
        """From where some are `made`, undoes each of `changes` that is, and makes each that is not."""
        state, links = list(made), []
        for change in changes:
            others = [each for each in state if each != change]
            link = self.link(*others, change)
            links.append(link and (link.reversed() if change in state else link))
            state = others if change in state else [*state, change]
        return links

    def _after(self, changes: tuple[Change, ...]) -> tuple[Link, Variant] | None:
        if changes not in self._made:
            self._made[changes] = None
            made = self._after(changes[:-1]) if changes[1:] else (None, self.variant)
            if made and (edit := changes[-1].edit((before := made[1]).analysis, before.places)):
                link = judge(before.analysis, edit, with_fluency=True)
                if not link.objection:
                    self._made[changes] = link, followed(before, link.after)
        return self._made[changes]


def followed(variant: Variant, result: Analysis, *kinds: TwinKind) -> Variant:
    places = [NOWHERE if place == NOWHERE else result.places[place] for place in variant.places]
    return Variant(result, places, (*variant.twin, *kinds))


def independent(sound: Sequence[tuple[Change, Edit]], most: int) -> list[Change]:
    """The first change, and later ones that touch other words, so that none can make up for another."""
    chosen: dict[Change, tuple[set[int], int]] = {}
    for change, edit in sound:
        words = {edit.head} if edit.kind.adds else set(range(*edit.span))
        if len(chosen) < most and all(
            words.isdisjoint((*theirs, host)) and edit.host not in theirs
            and {*change.words} & {*other.words} <= {"", change.kind.family}
            for other, (theirs, host) in chosen.items()
        ):  # fmt: skip
            chosen[change] = words, edit.host
    return sorted(chosen, key=lambda change: change.head)


def chains(first: Form, second: Form, changes: Sequence[Change], rng: Random) -> Iterator[Candidate]:
    """From one form to the same or another: with every change the good way, and with one the bad way."""
    alone = {change: link for change in changes if (link := first.link(change))}
    if len(alone) < len(changes):
        return
    bridge = [] if first is second else _bridge(first, second)
    for bad in (None, rng.choice(changes)) if changes else (None,):
        undone = [each for each in changes if (alone[each].yields is Relation.FORWARD) == (each is bad)]
        later = [each for each in changes if each not in undone]
        steps = (
            [*first.walk(undone, undone), *bridge, *second.walk((), later)]
            if bridge
            else first.walk(undone, changes)
        )
        links = tuple(filter(None, steps))
        if len(links) == len(steps) and _is_unbroken(links):
            shown = (*second.made, *filter(None, map(second.link, later)))
            label = conclusion(links)
            if label and (label != "neutral" or _is_neutral(links, bridge, alone, second)):
                yield Candidate(links, first.variant.twin or second.variant.twin, shown)


def _bridge(first: Form, second: Form) -> list[Link]:
    """Back to the source, and on to the other form."""
    return [*(each.reversed() for each in first.route or ()), *(second.route or ())]


def _is_unbroken(links: Chain) -> bool:
    return all(one.after.text == two.before.text for one, two in pairwise(links))


def _is_neutral(links: Chain, bridge: list[Link], alone: dict[Change, Link], second: Form) -> bool:
    """A chain that proves nothing leaves the hypothesis open only if one change alone breaks it."""
    denials = [link for link in bridge if link.yields in DENIALS]
    if len(denials) > 1 or any(link.yields not in (*DENIALS, Relation.EQUIVALENT) for link in bridge):
        return False
    # Another change could take away what makes a place non-monotone.
    if len(alone) > 1 and any(link.yields is Relation.INDEPENDENT for link in alone.values()):
        return False
    if not alone or sum(not step.valid for step in proof(links)) != 1:
        return False
    return not denials or all(
        (other := second.link(change))
        and {link.mark.polarity, other.mark.polarity} == {Polarity.UP, Polarity.DOWN}
        and not (link.mark.polarity is Polarity.DOWN and change.kind.family in _SUGGESTING)
        for change, link in alone.items()
    )
