"""The conditions on a whole chain of steps that are each right. resources/natlog/chains.yaml states them."""

from collections.abc import Callable, Sequence

from monogen.natlog.conditions.provisos import picks_out
from monogen.natlog.conditions.registry import Objection
from monogen.natlog.edit import EditKind, Family, Proviso
from monogen.natlog.edits.pieces import table
from monogen.natlog.proofs import DENIALS, Link, joined_label
from monogen.polarity import Relation

_STEM = 4  # the letters that "rocky" and "rocks" share


def _nothing_left(links: Sequence[Link]) -> bool:
    is_narrowed = False
    for link in links:
        if link.proviso is Proviso.NOT_EMPTY and is_narrowed:
            return True
        is_narrowed |= link.relation is Relation.REVERSE and any(s.slot == "noun" for s in link.mark.steps)
    return False


def _denied_twice(links: Sequence[Link]) -> bool:
    is_situated = any(link.proviso is Proviso.ONE_SITUATION for link in links)
    return (
        is_situated and any(link.yields in DENIALS for link in links) and joined_label(links) == "entailment"
    )


def _two_things(links: Sequence[Link]) -> bool:
    denials = [link for link in links if link.yields in DENIALS]
    if not denials or joined_label(links) == "entailment":
        return False
    naming = {link.relation for link in links if _names_the_thing(link)} & {
        Relation.FORWARD,
        Relation.REVERSE,
    }
    return len(naming) + any(link.proviso is Proviso.ONE_SITUATION for link in denials) > 1


def _names_the_thing(link: Link) -> bool:
    if link.site is None or link.mark.steps:
        return False
    analysis, edit = link.site
    return edit.kind.family not in (Family.DETERMINER, Family.REFERENT) and picks_out(analysis, edit.head)


def _said_in_two_ways(links: Sequence[Link]) -> bool:
    lost, gained = set[str](), set[str]()
    for link in links:
        if link.site and link.site[1].kind.startswith("delete"):
            words, edit = link.site[0].words, link.site[1]
            stems = lost if link.kind is edit.kind else gained
            stems.update(words.lemmas[index][:_STEM] for index in range(*edit.span) if words.classes[index])
    return not lost.isdisjoint(gained) and joined_label(links) == "neutral"


def _left_behind(links: Sequence[Link]) -> bool:
    if (
        links[0].kind not in (EditKind.CLAUSE, EditKind.ASIDE)
        or links[-1].kind.family is not Family.SUBSTITUTION
    ):
        return False
    new = links[-1].after.words.said - links[-1].before.words.said
    return not new.isdisjoint(links[0].before.words.said) and joined_label(links) == "neutral"


def _settled_elsewhere(links: Sequence[Link]) -> bool:
    if links[0].kind is not EditKind.DELETE_SENTENCE or joined_label(links) != "neutral":
        return False
    others, words = links[0].before.text.replace(links[0].after.text, "").lower(), links[-1].after.words
    stems = [
        word[:_STEM]
        for index, word in enumerate(words.words)
        if words.classes[index] or links[-1].after.tokens[index].pos == "NNP"
    ]
    return 2 * sum(stem in others for stem in stems) >= len(stems)


TESTS: dict[str, Callable[[Sequence[Link]], bool]] = {
    "nothing left": _nothing_left,
    "denied twice": _denied_twice,
    "two things": _two_things,
    "said in two ways": _said_in_two_ways,
    "left behind": _left_behind,
    "settled elsewhere": _settled_elsewhere,
}


def chain_objection(links: Sequence[Link]) -> Objection | None:
    failed = (name for name, test in TESTS.items() if links[1:] and test(links))
    return next((Objection(name, table("chains")[name]["reason"], "") for name in failed), None)
