"""An adjective before a noun, deleted or added."""

from collections.abc import Iterator
from functools import partial

from monogen.rewrite.edits.change import Change, Choose, Splice, delete_before, deletion_words
from monogen.rewrite.edits.safety import RESTRICTIVE, has_only, noun_mark, open_noun, stands_alone
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import NounPhrase, Syntax
from monogen.rewrite.variant import Variant


def delete_adjective(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    """Only the outermost goes: an inner one sets the standard for those outside it."""
    phrase = open_noun(syntax, head)
    if phrase is None or not phrase.modifiers:
        return
    first = phrase.first_modifier
    adjective = first + (syntax.lowered[first] in ENGLISH.intensifiers)
    is_plain = syntax.classes[adjective] == "a" and syntax.lemmas[adjective] == syntax.lowered[adjective]
    if not is_plain or syntax.word(first - 1) in (",", "and", "or", "-", "such", "too", "so", "most"):
        return
    if syntax.word(first - 1).endswith("ly") and syntax.word(first - 1) != "exactly":  # "newly married"
        return
    # "a hard book to read"
    if syntax.word(head + 1) in ("to", "for") or syntax.words.is_fixed(adjective):
        return
    if has_only(syntax, phrase, RESTRICTIVE) and stands_alone(syntax, phrase):
        deleted = range(first, adjective + 1)
        words = deletion_words(syntax, head, deleted)
        yield Change(
            EditKind.DELETE_ADJECTIVE, head, words, partial(_delete, phrase, deleted), deleted=deleted
        )


def add_adjective(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    phrase = open_noun(syntax, head)
    if phrase is None or phrase.modifiers or not stands_alone(syntax, phrase):
        return
    noun = syntax.lemmas[head]
    offers = syntax.words.additions(head, "adjective")
    if syntax.holds(ENGLISH.colours):  # "The red balls are yellow."
        offers = [offer for offer in offers if offer.text not in ENGLISH.colours]
    for offer in choose(offers):
        words = (noun, f"{offer.text} {noun}")
        yield Change(EditKind.ADD_ADJECTIVE, head, words, partial(_add, phrase, offer.text))


def _delete(phrase: NounPhrase, deleted: range, variant: Variant) -> Splice | None:
    mark = noun_mark(variant, phrase)
    return delete_before(variant, deleted[0], deleted[-1], mark) if mark else None


def _add(phrase: NounPhrase, adjective: str, variant: Variant) -> Splice | None:
    head, mark = phrase.head, noun_mark(variant, phrase)
    if (variant.determiner(phrase), adjective) == ("no", "good"):  # heard as "no-good"
        return None
    return (
        Splice(variant.start(head), variant.end(head), f"{adjective} {variant.text(head, head)}", mark)
        if mark
        else None
    )
