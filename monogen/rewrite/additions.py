"""Edits that put in what the lexicon offers: a modifier, or a second part after *and* or *or*."""

from monogen.ccg import Node
from monogen.ccg.category import CONJ, VP, N
from monogen.lexicon.inflection import inflect
from monogen.lexicon.usage.additions import Addition
from monogen.natlog import Analysis, Edit, EditKind
from monogen.natlog.edit import COORDINATIONS, Joined, Piece, Word
from monogen.natlog.edits.forms import with_feature
from monogen.natlog.edits.pieces import noun_phrase
from monogen.rewrite.knowledge import listed
from monogen.rewrite.phrases import (
    before,
    leaf_of,
    modifier_after,
    new_noun_phrase,
    new_verb_phrase,
    whole_verb_phrase,
)
from monogen.syntax import Role


def addition(
    analysis: Analysis, kind: EditKind, head: int, offer: Addition, *, is_first: bool
) -> Edit | None:
    is_part = kind.family in COORDINATIONS
    found = (
        _coordinated(analysis, kind, head, offer, is_first) if is_part else _modified(analysis, head, offer)
    )
    return found and Edit(kind, kind.relation, head, (found[0].start, found[0].end), phrases=(found,))


def _modified(analysis: Analysis, head: int, offer: Addition) -> tuple[Node, Piece] | None:
    syntax, leaf = analysis.syntax, leaf_of(analysis, head)
    if offer.kind == "adjective":
        if any(analysis.words.classes[index] for index in syntax.dependents(head, Role.ATTRIBUTE)):
            return None
        return leaf, Joined(Word(offer.text, before(N), pos="JJ"), leaf)
    if offer.kind == "degree":
        return leaf, Joined(Word(offer.text, before(leaf.category), pos="RB"), leaf)
    if offer.kind == "noun_pp":
        is_last = syntax.span(head)[1] == head + 1
        return (leaf, Joined(leaf, modifier_after(offer.text, N))) if is_last else None
    phrase = whole_verb_phrase(analysis, head)
    # Under a modal or another verb, or beside another adverb, an added manner is heard as the whole point.
    is_plain = syntax.finite(head) is not None and analysis.modal(head) in ("", *listed("future modals"))
    adverbs = [
        each for each in syntax.dependents(head, Role.ADVERB) if syntax.words[each] not in listed("negatives")
    ]
    if phrase is None or not is_plain or adverbs or syntax.dependents(head, Role.CONJUNCT):
        return None
    return phrase, Joined(phrase, modifier_after(offer.text, VP))


def _coordinated(
    analysis: Analysis, kind: EditKind, head: int, offer: Addition, is_first: bool
) -> tuple[Node, Piece] | None:
    if analysis.syntax.coordination_of(head) is not None:
        return None
    if not (parts := _parts(analysis, kind, head, offer)):
        return None
    old, new = parts
    link = Word("and" if kind is EditKind.ADD_CONJUNCT else "or", CONJ, pos="CC")
    joined: Piece = Joined(new, Joined(link, old)) if is_first else Joined(old, Joined(link, new))
    if kind is EditKind.ADD_CONJUNCT and offer.kind in ("noun", "adjective"):
        # "Not both" has one reading, where "not … and" has two.
        joined = Joined(Word("both", before(old.category), pos="CC"), joined)
    return old, joined


def _parts(analysis: Analysis, kind: EditKind, head: int, offer: Addition) -> tuple[Node, Piece] | None:
    """The phrase that is there, and the one that joins it."""
    syntax, leaf = analysis.syntax, leaf_of(analysis, head)
    if offer.kind == "adjective":
        return None if syntax.dependents(head) else (leaf, Word(offer.text, leaf.category, pos="JJ"))
    form = analysis.words.form(head)
    text = inflect(offer.lemma, form) if offer.lemma and offer.kind != "noun" else offer.text
    if offer.kind == "verb":
        return leaf, Word(text, leaf.category, offer.lemma, form)
    if offer.kind == "verb_phrase":
        if " " in text and syntax.span(head)[1] == head + 1 and "object" in analysis.entry(head).effects:
            return None  # "ate or drank tea"
        if any(syntax.roles[each] is Role.ADJUNCT for each in (head, *syntax.above(head))):
            return None  # a reader would join it to the main verb
        phrase = whole_verb_phrase(analysis, head)
        return (
            (phrase, new_verb_phrase(text, with_feature(VP, leaf.category.feature), form)) if phrase else None
        )
    return _noun_parts(analysis, kind, head, Word(text, leaf.category, offer.lemma, form))


def _noun_parts(analysis: Analysis, kind: EditKind, head: int, new: Word) -> tuple[Node, Piece] | None:
    """The nouns share *no* or *any*. Another determiner is said again."""
    syntax, determiner = analysis.syntax, analysis.syntax.determiner(head)
    if syntax.roles[head] is Role.SUBJECT or syntax.span(head)[1] > head + 1:
        return None
    if determiner in ("no", "any"):
        is_plain = kind is EditKind.ADD_DISJUNCT and not syntax.dependents(head, Role.ATTRIBUTE)
        return (leaf_of(analysis, head), new) if is_plain else None
    is_counted = any(not analysis.words.classes[each] for each in syntax.dependents(head, Role.ATTRIBUTE))
    if (
        is_counted
        or determiner not in ("", *listed("indefinite determiners"), *listed("definites"))
        or determiner == "'s"
    ):
        return None
    phrase = noun_phrase(analysis, head)
    return (phrase, new_noun_phrase(f"{determiner} {new.text}".strip())) if phrase else None
