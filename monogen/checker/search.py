"""Searches from both sentences at once for a chain of edits that joins them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from monogen.checker.alignment import Alignment, Side
from monogen.checker.proposals import Move, proposals
from monogen.natlog import Link, conclusion, judge, objection_to
from monogen.natlog.analysis import listed
from monogen.natlog.edit import Family
from monogen.natlog.proofs import joined_label
from monogen.pairs import CONTRADICTION, ENTAILMENT, Label
from monogen.syntax import Role

_PROVED = (ENTAILMENT, CONTRADICTION)
BUDGET = 40  # edits judged for one pair
MOST_RESTATED = 10_000  # words of paraphrase tried for one pair: each try builds and aligns a whole sentence
_NO_EXPLANATION = (Family.ORDER, Family.REFERENT, Family.FORCE, Family.FIGURE)  # if objected to
_DETACHABLE = frozenset(Role) - {Role.ROOT, Role.SUBJECT, Role.OBJECT, Role.PREDICATE, Role.RECIPIENT}


@dataclass(frozen=True)
class Chain:
    """Links from the premise to `left`, and from `right` to the hypothesis."""

    left: Side
    right: Side
    before: tuple[Link, ...] = ()
    after: tuple[Link, ...] = ()

    @cached_property
    def alignment(self) -> Alignment:
        return Alignment(self.left, self.right)

    @property
    def links(self) -> tuple[Link, ...]:
        return self.before + self.after

    @property
    def state(self) -> tuple[str, str, str]:
        return self.left.said, self.right.said, joined_label(self.links)

    @property
    def is_joined(self) -> bool:
        return self.left.said == self.right.said and (
            bool(self.links) or self.left.pauses == self.right.pauses
        )

    @cached_property
    def label(self) -> Label | None:
        return conclusion(self.links)

    @property
    def is_proof(self) -> bool:
        return self.is_joined and self.label in _PROVED


class Search:
    def __init__(self) -> None:
        self._budget = BUDGET
        self._restated = 0
        self._seen: set[tuple[str, str, str]] = set()

    def run(self, chain: Chain) -> Chain:
        """A proof if the budget finds one. Otherwise the first chain tried, taken as far as it goes."""
        if chain.is_joined or self._budget <= 0:
            return chain
        alignment = chain.alignment
        if not chain.links and _is_hopeless(alignment):
            return chain
        is_alive = chain.label in _PROVED
        first: Chain | None = None
        tried: Move | None = None
        spares: list[tuple[Move, Link]] = []
        for move in proposals(alignment, self._may_restate):
            if self._budget <= 0:
                break
            if tried and not _are_rivals(tried, move):
                continue
            link = self._judged(chain, move)
            if link.objection or (is_alive and joined_label(_with(chain, move, link)) == "neutral"):
                spares.append((move, link))
                if move.is_all and not link.objection:
                    break
            elif longer := self._extended(chain, move, link):
                found = self.run(longer)
                if found.is_proof or not is_alive:
                    return found
                first, tried = first or found, tried or move
        return self._plainest(chain, first, spares)

    def _plainest(self, chain: Chain, first: Chain | None, spares: list[tuple[Move, Link]]) -> Chain:
        """Where there is no proof: one edit that does all, or else the first way that was tried."""
        spares.sort(key=lambda spare: (not spare[0].is_all, spare[1].objection is not None))
        for move, link in spares:
            is_better = first is None or move.is_all
            if is_better and _explains(link) and (longer := self._extended(chain, move, link)):
                return self.run(longer)
        return first or chain

    def _may_restate(self, side: Side) -> bool:
        self._restated += len(side.analysis.tokens)
        return self._restated <= MOST_RESTATED

    def _judged(self, chain: Chain, move: Move) -> Link:
        self._budget -= 1
        link = judge((chain.left if move.on_left else chain.right).analysis, move.edit, in_one_scene=True)
        if chain.label:  # the step that spoils a sound chain carries the reason
            link.objection = objection_to(_with(chain, move, link))
        return link

    def _extended(self, chain: Chain, move: Move, link: Link) -> Chain | None:
        """None if it leads to two sentences that were met before."""
        side = Side(link.after)
        if move.on_left:
            longer = Chain(side, chain.right, (*chain.before, link), chain.after)
        else:
            longer = Chain(chain.left, side, chain.before, (link.reversed(), *chain.after))
        self._seen.add(chain.state)
        return None if longer.state in self._seen else longer


def _with(chain: Chain, move: Move, link: Link) -> tuple[Link, ...]:
    return (*chain.before, link if move.on_left else link.reversed(), *chain.after)


def _explains(link: Link) -> bool:
    """A paraphrase that is in doubt would only hide the difference."""
    return link.objection is None or link.kind.family not in _NO_EXPLANATION


def _are_rivals(one: Move, other: Move) -> bool:
    """Edits of different words can come in any order, so only those of the same words get a second try."""
    spans = one.edit.span, other.edit.span
    return one.on_left == other.on_left and spans[0][0] < spans[1][1] and spans[1][0] < spans[0][1]


def _is_hopeless(alignment: Alignment) -> bool:
    """Whether a sentence has a word that no edit can take out, and that is like none of the other's."""
    lefts = {index for index, found in alignment.links.items() if found}
    rights = {other for found in alignment.links.values() for other in found}
    sides = (alignment.left, lefts), (alignment.right, rights)
    if any(
        side.analysis.syntax.is_passive(side.analysis.syntax.root) for side, _ in sides
    ):  # it may lack an agent
        return all(any(_is_fixture(side, i) for i in side.content.keys() - linked) for side, linked in sides)
    return any(_is_fixture(side, index) for side, linked in sides for index in side.content.keys() - linked)


def _is_fixture(side: Side, index: int) -> bool:
    syntax, lemmas = side.analysis.syntax, side.analysis.words.lemmas
    is_simple = "," not in syntax.words and Role.COMPLEMENT not in syntax.roles
    return is_simple and not any(
        syntax.roles[head] in _DETACHABLE
        or syntax.governors[head] in side.pronouns
        or syntax.dependents(head, Role.CONJUNCT)
        or (
            head != index
            and (lemmas[head] in listed("activities") or syntax.dependents(index, Role.RELATIVE))
        )
        for head in (index, *syntax.above(index))
    )
