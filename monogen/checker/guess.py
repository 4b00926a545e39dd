"""What is likely where nothing is proved: the flips alone, and the likeliest relation of each difference."""

from collections.abc import Sequence

from monogen.checker.alignment import Alignment, Side, spellings
from monogen.checker.search import Chain
from monogen.lexicon.entries.exclusions import excludes
from monogen.lexicon.wordnet.links import affinity, commonness, reach
from monogen.natlog import EditKind, Link, Objection
from monogen.polarity import Mark, Polarity, Relation
from monogen.polarity.marks import UNMARKED

Gap = tuple[Relation, Mark]
_UNEXPLAINED = Objection("unexplained", "no known edit explains this difference", "")
_RARER = 0.2


def leftover(chain: Chain) -> tuple[Link, bool]:
    """One step for all that still differs, and whether that is likely to be entailed."""
    gaps, left, right = _gaps(chain.alignment), chain.left.analysis, chain.right.analysis
    link = Link(
        EditKind.OTHER, Relation.INDEPENDENT, gaps[0][1] if gaps else UNMARKED, _UNEXPLAINED, left, right
    )
    return link, bool(gaps) and all(_is_likely(*gap) for gap in gaps)


def is_one_likely_change(alignment: Alignment) -> bool:
    """The search may have taken apart what is one phrase in the place of another."""
    gaps = _gaps(alignment)
    return len(gaps) == 1 and _is_likely(*gaps[0])


def are_likely(links: Sequence[Link]) -> bool:
    return all(_is_likely(_heard(link), link.mark) for link in links)


def _heard(link: Link) -> Relation:
    """*All boys and girls* is heard as *all who are boys or girls*."""
    is_union = link.objection and link.objection.name == "and heard as or"
    return link.relation.converse if is_union and link.mark.steps[-1].slot == "noun" else link.relation


def _is_likely(relation: Relation, mark: Mark) -> bool:
    wanted = {Polarity.UP: Relation.FORWARD, Polarity.DOWN: Relation.REVERSE}.get(mark.guess)
    return relation in (Relation.EQUIVALENT, wanted)


def _gaps(alignment: Alignment) -> list[Gap]:
    left, right, found = alignment.left, alignment.right, []
    for old, new in alignment.gaps():
        side, words = (left, old) if old else (right, new)
        head = next((index for index in words if index in side.content and len(old) and len(new)), words[0])
        found.append((_relation(left, old, right, new), side.analysis.marked.marks[head]))
    return found


def _relation(left: Side, old: list[int], right: Side, new: list[int]) -> Relation:
    if sum(index in left.negatives for index in old) != sum(index in right.negatives for index in new):
        return Relation.INDEPENDENT
    old, new = (
        [i for i in words if side.keys[i] not in spellings()["idle in a guess"]]
        for side, words in ((left, old), (right, new))
    )
    if not (old or new):
        return Relation.EQUIVALENT
    if not (old and new):
        side, words = (left, old) if old else (right, new)
        widens = any(side.keys[index] in spellings()["widening"] for index in (words[0], words[-1]))
        return Relation.FORWARD if widens == bool(new) else Relation.REVERSE
    olds, news = ([i for i in words if i in side.content] for side, words in ((left, old), (right, new)))
    return _relation_of_heads(left, olds, right, news) if olds and news else Relation.INDEPENDENT


def _relation_of_heads(left: Side, olds: list[int], right: Side, news: list[int]) -> Relation:
    """By the last content word of each. Of two that are akin, the longer or rarer counts as narrower."""
    (one, pos, *_), (other, its, *_) = left.terms[olds[-1]][-1], right.terms[news[-1]][-1]
    if pos != its:
        return Relation.INDEPENDENT
    if len(olds) == len(news):
        is_narrower, is_wider = _kinds(one, other, pos)
        if is_narrower != is_wider:
            return Relation.FORWARD if is_narrower else Relation.REVERSE
    if not affinity(one, other, pos) or excludes(one, other, pos):
        return Relation.INDEPENDENT
    rarer = len(news) - len(olds) or commonness(one, pos) - commonness(other, pos)
    return (
        Relation.INDEPENDENT if abs(rarer) < _RARER else Relation.REVERSE if rarer > 0 else Relation.FORWARD
    )


def _kinds(one: str, other: str, pos: str) -> tuple[bool, bool]:
    """Whether each is, in some sense, a kind of the other."""
    (own, above), (its, over) = reach(one, pos), reach(other, pos)
    return not its.isdisjoint(above - own), not own.isdisjoint(over - its)
