"""A prepositional phrase after a noun or a verb, deleted or added.

A reader may attach it to any noun or verb whose phrase ends where it starts, so all must have one polarity.
"""

from collections.abc import Iterator
from functools import partial

from monogen.ccg import Node
from monogen.ccg.category import NP
from monogen.polarity.marks import Mark
from monogen.rewrite.edits.change import Change, Choose, Splice, delete_after, deletion_words, insert_after
from monogen.rewrite.edits.safety import (
    RESTRICTIVE,
    attaches_alike,
    event_mark,
    has_only,
    is_complete,
    is_deletable,
    is_given_group,
    last_noun,
    last_verb,
    noun_mark,
    open_noun,
    open_verb,
    stands_alone,
)
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import Role, Syntax, head_word
from monogen.rewrite.variant import Variant

_TRAILING = frozenset({"trailing"})


def delete_prepositional_phrase(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    is_noun = syntax.classes[head] == "n"
    for _, node in syntax.right_modifiers(head):
        span = range(node.start, min(node.end, syntax.length))
        if len(span) < 2 or len(node.children) < 2 or node.children[0].category.argument.shape is not NP:
            continue
        restricts = _restricts_noun(syntax, head, node) if is_noun else _restricts_verb(syntax, head, node)
        if restricts and is_deletable(syntax, span.start, span.stop) and not _is_set_phrase(syntax, node):
            words, splice = deletion_words(syntax, head, span), partial(_delete, head, span)
            yield Change(EditKind.DELETE_PREPOSITIONAL_PHRASE, head, words, splice, _TRAILING, span)


def add_prepositional_phrase(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    if (noun := last_noun(syntax, head)) and noun.role is not Role.OTHER and stands_alone(syntax, noun):
        if noun.role is Role.PREDICATE and noun.modifiers:
            return
        last, offers = head, syntax.words.additions(head, "noun_pp")
    elif (verb := last_verb(syntax, head)) and is_complete(syntax, head):
        last, offers = verb.last, syntax.words.additions(head, "verb_pp")
    else:
        return
    lemma = syntax.lemmas[head]
    for offer in choose([offer for offer in offers if offer.text.split()[0] not in syntax.vocabulary]):
        words, splice = (lemma, f"{lemma} {offer.text}"), partial(_add, head, last, offer.text)
        yield Change(EditKind.ADD_PREPOSITIONAL_PHRASE, head, words, splice, _TRAILING)


def _restricts_noun(syntax: Syntax, head: int, node: Node) -> bool:
    phrase = open_noun(syntax, head)
    if phrase is None or syntax.lowered[node.start] not in ENGLISH.noun_prepositions:
        return False
    if not (has_only(syntax, phrase, RESTRICTIVE) and stands_alone(syntax, phrase)):
        return False
    # The phrase may be the verb's after all: "put a book on the table".
    if phrase.role is Role.OBJECT and phrase.verb is not None and not is_complete(syntax, phrase.verb):
        return syntax.lowered[node.start] in ("about", "with") and syntax.verb_lemma(phrase.verb) == "have"
    return phrase.role is not Role.OTHER and syntax.words.lexname(head) in ENGLISH.concrete_classes


def _restricts_verb(syntax: Syntax, head: int, node: Node) -> bool:
    if open_verb(syntax, head) is None or not is_complete(syntax, head):
        return False
    preposition, noun = syntax.lowered[node.start], head_word(node.children[1])
    lexname = syntax.words.lexname(noun) if syntax.classes[noun] == "n" else ""
    is_person = syntax.tokens[noun].semtag == "PER" or lexname == "noun.person"
    if preposition in ENGLISH.place_prepositions:
        is_place = lexname in ENGLISH.place_classes or syntax.tokens[noun].semtag in ("GPE", "GEO")
        return is_place and not syntax.holds(ENGLISH.time_words, node.start + 2, node.end)
    if preposition == "with":
        return is_person or lexname == "noun.artifact"
    if preposition == "by":
        return syntax.category(head).feature == "pss" and (is_person or lexname in ENGLISH.animate_classes)
    if preposition in ("for", "from"):
        return is_person and syntax.lemmas[head] in ENGLISH.counting_verbs
    return preposition in ENGLISH.event_prepositions


def _is_set_phrase(syntax: Syntax, node: Node) -> bool:
    """As "in fact", "on purpose" and "in a dream" are, which do not narrow an event down."""
    first, noun = node.start + 1, head_word(node.children[1])
    if syntax.lemmas[first] in ENGLISH.empty_nouns or (
        syntax.classes[first] == "n" and syntax.words.form(first) == "NN"
    ):
        return True
    return syntax.classes[noun] == "n" and (
        syntax.words.is_fixed(noun) or syntax.lemmas[noun] in ENGLISH.empty_nouns
    )


def _mark(head: int, last: int, variant: Variant) -> Mark | None:
    source = variant.source
    phrase = source.noun_phrase(head)
    mark = noun_mark(variant, phrase) if phrase else event_mark(variant, head)
    if mark is None or not variant.keeps(last):
        return None
    return mark if attaches_alike(variant, source.heads_ending_at(last + 1), mark.polarity) else None


def _delete(head: int, span: range, variant: Variant) -> Splice | None:
    mark = _mark(head, span.start - 1, variant)
    if mark is None or variant.mark(span.start).polarity is not mark.polarity:
        return None
    return delete_after(variant, span[0], span[-1], mark)


def _add(head: int, last: int, words: str, variant: Variant) -> Splice | None:
    if (phrase := variant.source.noun_phrase(head)) and is_given_group(variant, phrase):
        return None
    mark = _mark(head, last, variant)
    return insert_after(variant, last, words, mark) if mark else None
