"""A second name joined to the name of a person or a city."""

from collections.abc import Iterator
from functools import partial

from monogen.ccg.category import NP
from monogen.rewrite.edits.change import Change, Choose, Listed, Splice, insert_after, insert_before
from monogen.rewrite.edits.coordination import (
    FEATURES,
    LINKS,
    choose_places,
    is_heard_as_neither,
    reads_logically,
)
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Syntax
from monogen.rewrite.variant import Variant

MAX_WORDS = 10


def add_name(link: str, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    name = syntax.tokens[head].text
    peers = next((names for names in ENGLISH.names.values() if name in names), None)
    if peers is None or syntax.length > MAX_WORDS or syntax.holds(LINKS) or not reads_logically(syntax, link):
        return
    is_whole = any(
        node.category.shape is NP and node.end - node.start == 1 for node in syntax.root.path_to(head)
    )
    if not is_whole or syntax.holds(ENGLISH.anaphors, head) or syntax.lowered.count(syntax.lowered[head]) > 1:
        return
    if not (_is_last_object(syntax, head, link) if head else link == "or" and _is_unknown_agent(syntax)):
        return
    kind = EditKind.ADD_CONJUNCT if link == "and" else EditKind.ADD_DISJUNCT
    features = FEATURES[link] if head else FEATURES[link] | {"joined_subject"}
    offers = [Listed(peer) for peer in sorted(peers) if peer.lower() not in syntax.vocabulary]
    for offer, is_first in choose_places(link, offers, choose):
        words = (name, f"{name} {link} {offer.text}")
        yield Change(kind, head, words, partial(_add, head, link, offer.text, is_first), features)


def _is_last_object(syntax: Syntax, head: int, link: str) -> bool:
    verb = head - 1 - (syntax.word(head - 1) in ENGLISH.object_prepositions)
    if head + 1 != syntax.length or verb < 0 or not (syntax.is_verb(verb) or syntax.word(verb) == "been"):
        return False
    if syntax.category(verb).feature == "pss":
        return False
    lemma = syntax.verb_lemma(verb)
    return lemma in ENGLISH.visiting_verbs or (link == "or" and lemma not in ENGLISH.exclusive_verbs)


def _is_unknown_agent(syntax: Syntax) -> bool:
    """Whether one might know that this was done, and not by whom: "Tom or Mary broke the window"."""
    if syntax.tokens[0].text not in ENGLISH.names["people"] or syntax.holds(ENGLISH.negatives):
        return False
    verb = 2 if syntax.word(1) in ("has", "will", "was") else 1
    if verb >= syntax.length or syntax.classes[verb] != "v" or syntax.word(1)[0] == "'":
        return False
    if syntax.words.form(verb) == "VBZ":
        return False
    lemma = syntax.lemmas[verb]
    is_event = lemma in ENGLISH.deliberate_verbs | ENGLISH.counting_verbs | ENGLISH.complete_verbs
    return is_event and not syntax.holds(ENGLISH.positive_polarity | ENGLISH.unembeddable)


def _add(head: int, link: str, name: str, is_first: bool, variant: Variant) -> Splice | None:
    mark = variant.mark(head)
    if is_heard_as_neither(variant, link, mark):
        return None
    if is_first:
        return insert_before(variant, head, f"{name} {link}", mark)
    return insert_after(variant, head, f"{link} {name}", mark)
