"""A restrictive relative clause, deleted or added."""

from collections.abc import Iterator
from functools import partial

from monogen.polarity.marks import Mark
from monogen.rewrite.edits.change import Change, Choose, Splice, delete_after, deletion_words, insert_after
from monogen.rewrite.edits.safety import (
    RESTRICTIVE,
    attaches_alike,
    has_only,
    is_given_group,
    last_noun,
    noun_mark,
    open_noun,
    stands_alone,
)
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.kinds import EditKind
from monogen.rewrite.syntax import NounPhrase, Role, Syntax
from monogen.rewrite.variant import Variant

_SAME_NUMBER = frozenset({"same_number"})


def delete_relative_clause(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    phrase = open_noun(syntax, head) if syntax.holds(ENGLISH.relative_pronouns, head + 1) else None
    if phrase is None or not (has_only(syntax, phrase, RESTRICTIVE) and stands_alone(syntax, phrase)):
        return
    # "It was a dog that bit me" is a cleft, and "the news that he left" has a complement.
    if phrase.role is Role.PREDICATE and syntax.lowered[0] == "it":
        return
    for _, node in syntax.right_modifiers(head):
        span = range(node.start, min(node.end, syntax.length))
        if (
            syntax.word(span.start) not in ENGLISH.relative_pronouns
            or "," in syntax.lowered[head : span.stop]
        ):
            continue
        has_gap = syntax.category(span.start).argument.slash
        if has_gap and not syntax.holds(ENGLISH.anaphors, span.stop):
            words, splice = deletion_words(syntax, head, span), partial(_delete, phrase, span)
            yield Change(EditKind.DELETE_RELATIVE_CLAUSE, head, words, splice, _SAME_NUMBER, span)


def add_relative_clause(syntax: Syntax, head: int, choose: Choose) -> Iterator[Change]:
    phrase = last_noun(syntax, head)
    if phrase is None or syntax.holds(ENGLISH.relative_pronouns, 1) or not stands_alone(syntax, phrase):
        return
    if phrase.role not in (Role.SUBJECT, Role.OBJECT):
        return
    # A general truth about things does not go with "that Mary saw".
    verb = phrase.end
    is_timeless = (
        verb < syntax.length and syntax.classes[verb] == "v" and syntax.words.form(verb) in ("VBP", "VBZ")
    )
    if is_timeless and syntax.words.lexname(head) != "noun.person":
        return
    noun = syntax.lemmas[head]
    for offer in choose(syntax.words.additions(head, "relative")):
        words, splice = (noun, f"{noun} {offer.text}"), partial(_add, phrase, offer.text)
        yield Change(EditKind.ADD_RELATIVE_CLAUSE, head, words, splice, _SAME_NUMBER)


def _mark(phrase: NounPhrase, end: int, variant: Variant) -> Mark | None:
    source, mark = variant.source, noun_mark(variant, phrase)
    nouns = [head for head in source.heads_ending_at(end) if not source.is_verb(head)]
    if mark is None or phrase.head in variant.forms:
        return None
    return mark if attaches_alike(variant, nouns, mark.polarity) else None


def _delete(phrase: NounPhrase, span: range, variant: Variant) -> Splice | None:
    mark = _mark(phrase, span.start, variant)
    return delete_after(variant, span[0], span[-1], mark) if mark else None


def _add(phrase: NounPhrase, clause: str, variant: Variant) -> Splice | None:
    if is_given_group(variant, phrase):
        return None
    mark = _mark(phrase, phrase.end, variant)
    return insert_after(variant, phrase.head, clause, mark) if mark else None
