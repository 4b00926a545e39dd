"""What is likely where nothing is proved: the flips alone, and the likeliest relation of what is left over."""

from collections.abc import Sequence

from monogen.checker.alignment import Alignment, Side
from monogen.checker.search import Chain
from monogen.natlog import EditKind, Link, Objection
from monogen.polarity import Mark, Polarity, Relation
from monogen.polarity.marks import UNMARKED

_UNEXPLAINED = Objection("unexplained", "no known edit explains this difference", "")


def leftover(chain: Chain) -> tuple[Link, bool]:
    """One step for all that still differs, and whether that is likely to be entailed."""
    left, right = chain.left, chain.right
    gaps = [
        (_relation(left, old, right, new), _mark(left, old, right, new))
        for old, new in Alignment(left, right).gaps()
    ]
    link = Link(
        EditKind.OTHER,
        Relation.INDEPENDENT,
        gaps[0][1] if gaps else UNMARKED,
        _UNEXPLAINED,
        left.analysis,
        right.analysis,
    )
    return link, bool(gaps) and all(_is_likely(relation, mark) for relation, mark in gaps)


def are_likely(links: Sequence[Link]) -> bool:
    return all(_is_likely(_heard(link), link.mark) for link in links)


def _heard(link: Link) -> Relation:
    """*All boys and girls* is heard as *all who are boys or girls*."""
    is_union = (
        link.objection and link.objection.name == "and heard as or" and link.mark.steps[-1].slot == "noun"
    )
    return link.relation.converse if is_union else link.relation


def _is_likely(relation: Relation, mark: Mark) -> bool:
    wanted = {Polarity.UP: Relation.FORWARD, Polarity.DOWN: Relation.REVERSE}.get(mark.guess)
    return relation in (Relation.EQUIVALENT, wanted)


def _mark(left: Side, old: list[int], right: Side, new: list[int]) -> Mark:
    side, words = (left, old) if old else (right, new)
    return side.analysis.marked.marks[next((index for index in words if index in side.content), words[0])]


def _relation(left: Side, old: list[int], right: Side, new: list[int]) -> Relation:
    if not (old and new):
        side, words = (left, old) if old else (right, new)
        if not set(side.negatives).isdisjoint(words):
            return Relation.INDEPENDENT
        widens = any(side.keys[index] in ("or", "if") for index in (words[0], words[-1]))
        return Relation.FORWARD if widens == bool(new) else Relation.REVERSE
    return Relation.INDEPENDENT
