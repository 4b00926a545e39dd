"""The twins of one sentence: the same words under another operator, each made once and marked afresh."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from random import Random

import msgspec

from monogen.natlog import Analysis
from monogen.natlog.drawing import drawn_claims
from monogen.polarity import Relation
from monogen.rewrite.features import FEATURES
from monogen.rewrite.moves import MOVES, Site
from monogen.rewrite.records import Options, TwinKind
from monogen.syntax import NOWHERE, Role
from monogen.system.yaml_files import shipped_yaml

_ARGUMENTS = (Role.SUBJECT, Role.OBJECT, Role.PREDICATE, Role.RECIPIENT)


class Move(msgspec.Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    kind: TwinKind
    move: str
    example: tuple[str, str, str]
    words: str = ""
    needs: str = ""
    unless: str = ""
    weight: float = 1.0


@cache
def moves() -> list[Move]:
    return [
        msgspec.convert({"kind": kind, **move}, Move, strict=False)
        for kind, listed in shipped_yaml("rewrite/twins.yaml").items()
        for move in listed
    ]


class Variant:
    """The source sentence or a twin of it. `places` says where each word of the source stands in it."""

    def __init__(self, analysis: Analysis, places: Sequence[int], twin: tuple[TwinKind, ...] = ()) -> None:
        self.analysis, self.places, self.twin = analysis, places, twin
        self._features: dict[tuple[str, Site], bool] = {}
        self._twins: dict[tuple[Move, Site], Variant | None] = {}

    def twins(self, head: int, options: Options, rng: Random) -> Iterator[Variant]:
        """Those that may turn the polarity of the source's word at `head`, drawn by weight."""
        if (site := self.site(self.places[head])) is None:
            return
        allowed = [move for move in moves() if move.kind in options.twins]
        # Sorting by exponential draws is sampling by weight without replacement.
        allowed.sort(key=lambda move: rng.expovariate(move.weight))
        yield from filter(None, (self.moved(move, site) for move in allowed))
        # A claim is short, and so can be denied where the whole sentence cannot.
        for claim in () if self.twin else self._claims:
            if site := claim.site(claim.places[head]):
                yield from filter(None, (claim.moved(move, site) for move in allowed))

    @cached_property
    def _claims(self) -> list[Variant]:
        asserted = (link.after for link in drawn_claims(self.analysis) if link.yields is Relation.FORWARD)
        return [self._after(claim) for claim in sorted(asserted, key=lambda claim: len(claim.tokens))]

    def site(self, index: int) -> Site | None:
        """The nearest finite verb over the word. A relative clause counts as part of its noun's clause."""
        syntax, below = self.analysis.syntax, NOWHERE
        for head in (index, *syntax.above(index)) if index != NOWHERE else ():
            role, _ = syntax.place(head)
            is_within = role is Role.RELATIVE or (
                head == index and syntax.roles[head] in (Role.CONJUNCT, Role.ADJUNCT)
            )
            if syntax.is_verb(head) and syntax.finite(head) is not None and not is_within:
                is_noun = (
                    below != NOWHERE and syntax.roles[below] in _ARGUMENTS and self.analysis.is_noun(below)
                )
                return Site(head, below if is_noun else None)
            below = head
        return None

    def moved(self, move: Move, site: Site) -> Variant | None:
        if (move, site) not in self._twins:
            fits = self.fits(move.needs, move.unless, site)
            edit = MOVES[move.move](self.analysis, site, move.words) if fits else None
            self._twins[move, site] = self._after(self.analysis.after(edit), move.kind) if edit else None
        return self._twins[move, site]

    def fits(self, needs: str, unless: str, site: Site) -> bool:
        """Whether all the first features hold, and none of the second."""
        has_all = all(self._has(name, site) for name in needs.split())
        return has_all and not any(self._has(name, site) for name in unless.split())

    def _after(self, analysis: Analysis, *kinds: TwinKind) -> Variant:
        places = [NOWHERE if place == NOWHERE else analysis.places[place] for place in self.places]
        return Variant(analysis, places, (*self.twin, *kinds))

    def _has(self, name: str, site: Site) -> bool:
        if (name, site) not in self._features:
            self._features[name, site] = bool(FEATURES[name](self.analysis, site))
        return self._features[name, site]
