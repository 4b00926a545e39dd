"""A conjunct or a disjunct added to a noun, an adjective or a verb phrase."""

from collections.abc import Iterator
from functools import partial

from monogen.ccg.category import VP
from monogen.lexicon.additions import Addition
from monogen.lexicon.inflection import inflect
from monogen.rewrite.edits.change import Change, Choose, Splice, insert_after, insert_before
from monogen.rewrite.edits.coordination import (
    FEATURES,
    LINKS,
    choose_places,
    distributes_over_objects,
    is_heard_as_neither,
    reads_logically,
)
from monogen.rewrite.edits.safety import event_mark, last_noun, last_verb, noun_mark
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.surface import with_article
from monogen.rewrite.syntax import NounPhrase, Role, Syntax, VerbPhrase
from monogen.rewrite.variant import Variant


def add_coordinate(link: str, syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if syntax.holds(LINKS) or not reads_logically(syntax, link) or syntax.holds(ENGLISH.anaphors, head + 1):
        return
    # People know how they feel and what they are doing.
    if (
        link == "or"
        and syntax.word(0) in ("i", "we")
        and syntax.is_be(1)
        and not syntax.holds(ENGLISH.negators)
    ):
        return
    features = FEATURES[link]
    if (noun := last_noun(syntax, head)) and _joins_noun(syntax, noun, link):
        offers, splice = syntax.words.additions(head, "noun"), partial(_add_noun, noun)
    elif (verb := last_verb(syntax, head)) and _is_plain_activity(syntax, verb):
        offers, splice = syntax.words.additions(head, "verb_phrase"), partial(_add_verb_phrase, verb)
        features |= {"trailing"}
    elif _is_last_predicate(syntax, head):
        offers, splice = syntax.words.additions(head, "adjective"), partial(_add_adjective, head)
    else:
        return
    kind = EditKind.ADD_CONJUNCT if link == "and" else EditKind.ADD_DISJUNCT
    lemma = syntax.lemmas[head]
    for offer, is_first in choose_places(link, [offer for offer in offers if link in offer.links], choose):
        words = (lemma, f"{lemma} {link} {offer.lemma or offer.text}")
        yield Change(kind, head, words, partial(splice, link, offer, is_first), features)


def _joins_noun(syntax: Syntax, phrase: NounPhrase, link: str) -> bool:
    if phrase.modifiers:  # it would be unclear whether they cover the new noun
        return False
    if phrase.role is Role.OBJECT and phrase.verb is not None:
        return distributes_over_objects(syntax, phrase.verb)
    return link == "or" and phrase.role is not Role.OTHER


def _is_plain_activity(syntax: Syntax, phrase: VerbPhrase) -> bool:
    """Another activity follows naturally only from one that is the whole of what the sentence tells."""
    head = phrase.head
    if syntax.lemmas[head] not in ENGLISH.deliberate_verbs | ENGLISH.complete_verbs:
        return False
    if syntax.category(head).feature == "pss" or "to" in syntax.lowered[:head]:
        return False
    if sum(syntax.category(index).feature == "dcl" for index in range(head + 1)) > 1:
        return False
    if head == 0 or syntax.classes[head - 1] == "a":
        return False
    is_personal = any(map(syntax.is_name, range(head, syntax.length)))
    return not (is_personal or syntax.holds(ENGLISH.pronouns, head) or any(map(syntax.is_verb, range(head))))


def _is_last_predicate(syntax: Syntax, head: int) -> bool:
    if syntax.classes[head] != "a" or syntax.category(head).shape is not VP or head + 1 != syntax.length:
        return False
    copula = head - 1 - (syntax.word(head - 1) in ENGLISH.negators)
    return syntax.is_be(copula) and syntax.lowered[head] not in ENGLISH.colours


def _add_noun(
    phrase: NounPhrase, link: str, offer: Addition, is_first: bool, variant: Variant
) -> Splice | None:
    head, determiner, mark = phrase.head, variant.determiner(phrase), noun_mark(variant, phrase)
    if mark is None or is_heard_as_neither(variant, link, mark):
        return None
    is_existential = not determiner or determiner in ENGLISH.existentials
    if not (is_existential or (link == "or" and determiner == "no")):
        return None
    noun = inflect(offer.lemma, variant.forms[head]) if head in variant.forms else offer.text
    second = variant.text(head, head) if is_first else noun
    if is_first and (variant.start(head) == 0 or not second.islower()):
        return None
    if determiner in ("a", "an"):
        second = with_article(second)
    first = noun if is_first else variant.text(head, head)
    return Splice(variant.start(head), variant.end(head), f"{first} {link} {second}", mark)


def _add_verb_phrase(
    phrase: VerbPhrase, link: str, offer: Addition, is_first: bool, variant: Variant
) -> Splice | None:
    head, mark = phrase.head, event_mark(variant, phrase.head)
    if mark is None or is_heard_as_neither(variant, link, mark):
        return None
    words = inflect(offer.lemma, variant.forms[head]) if head in variant.forms else offer.text
    # The "drinks" of "eats a sandwich or drinks" would read as a noun.
    if is_first and (phrase.last > head or variant.text(head, head).endswith("ed")):
        return insert_before(variant, head, f"{words} {link}", mark)
    # In "ate or drank tea", the tea would be eaten too.
    if phrase.last == head and " " in words and variant.source.lemmas[head] in ENGLISH.distributive_verbs:
        return None
    return insert_after(variant, phrase.last, f"{link} {words}", mark)


def _add_adjective(head: int, link: str, offer: Addition, is_first: bool, variant: Variant) -> Splice | None:
    mark = variant.mark(head)
    if is_heard_as_neither(variant, link, mark):
        return None
    if is_first:
        return insert_before(variant, head, f"{offer.text} {link}", mark)
    return insert_after(variant, head, f"{link} {offer.text}", mark)
