"""Edits that take a negative out. Putting one in is one of these, reversed."""

from collections.abc import Iterator, Set

from msgspec.structs import replace

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Word
from monogen.natlog.edits.determiners import determined, determiner_edit
from monogen.natlog.edits.pieces import Words, in_form, table, with_conjuncts
from monogen.polarity import Relation
from monogen.syntax import NOWHERE, Role

_KIND = EditKind.DELETE_NEGATION


def affirmations(analysis: Analysis, negative: int, single: Set[int] = frozenset()) -> Iterator[Edit]:
    """The ways to do without this word: *not*, *never*, *no*, *nobody*, *neither*, or the *not* of *not all*.

    *No dogs* and *any dogs* become *some dogs*, or *a dog* if the noun is among the `single`.
    """
    syntax, word = analysis.syntax, analysis.syntax.words[negative]
    if word not in listed("negative words") or syntax.governors[negative] == NOWHERE:
        return
    if word == "neither" and "nor" in syntax.words[negative:]:
        nor = syntax.words.index("nor", negative)
        words = _freed(analysis, negative, single) | {negative: None, nor: Word("or", lemma="or")}
        yield Edit(_KIND, Relation.NEGATION, nor, (nor, nor + 1), words=tuple(words.items()))
        return
    for noun in range(negative, len(syntax.words)):
        if analysis.is_noun(noun) and (old := determined(analysis, noun)).span[0] == negative < old.span[1]:
            is_one = noun in single and old.text == "no" and analysis.words.is_plural(noun)
            text = "a" if is_one else _opposite(analysis, noun) if old.meaning else ""
            if edit := determiner_edit(analysis, noun, text, False if is_one else None):
                yield replace(edit, words=(*_freed(analysis, negative, single).items(), *edit.words))
                return
    if word in listed("negators") and syntax.roles[negative] is Role.ADVERB:
        yield from _duals(analysis, negative)
        words = _freed(analysis, negative, single) | without_not(analysis, negative)
        span = negative, negative + 1
        yield Edit(_KIND, Relation.NEGATION, negative, span, syntax.governors[negative], tuple(words.items()))


def without_not(analysis: Analysis, negative: int) -> Words:
    """*Didn't buy* becomes *bought*, and *can't* becomes *can*."""
    syntax, verb, spellings = analysis.syntax, analysis.syntax.governors[negative], table("spellings")
    words: Words = {negative: None}
    finite = syntax.finite(verb) if syntax.is_verb(verb) else None
    if finite is not None and (full := spellings["in full"].get(syntax.words[finite])):
        words[finite] = Word(full)
    elif (
        finite is not None and finite != verb and (tag := spellings["forms of do"].get(syntax.words[finite]))
    ):
        words |= {finite: None, **in_form(analysis, with_conjuncts(analysis, verb), tag, "dcl")}
    return words


def _opposite(analysis: Analysis, noun: int) -> str:
    old = determined(analysis, noun)
    assert old.meaning is not None
    if old.meaning.noun:
        return str(table("determiners")["pronouns"][old.meaning.noun]["some"]).partition(",")[0]
    if old.meaning.name in ("not every", "few") or old.text.startswith(("no more", "not more")):
        return old.text.partition(" ")[2]
    return "some of the" if old.meaning.name == "none of the" else _some(analysis, noun)


def _some(analysis: Analysis, noun: int) -> str:
    is_mass = "count" not in analysis.entry(noun) and "mass" in analysis.entry(noun)
    syntax = analysis.syntax
    verb = syntax.governors[noun]  # "a dog barks" would speak of the kind
    is_present = (
        syntax.roles[noun] is Role.SUBJECT
        and syntax.finite(verb) == verb
        and analysis.words.form(verb) != "VBD"
    )
    return "some" if is_mass or is_present or analysis.words.is_plural(noun) else "a"


def _freed(analysis: Analysis, negative: int, single: Set[int] = frozenset()) -> Words:
    """*Any* and *ever* cannot stay without the one negative that is over them."""
    syntax, plain = analysis.syntax, table("spellings")["affirmed"]
    words: Words = {}
    for index in range(negative + 1, len(syntax.words)):
        word = syntax.words[index]
        if word in plain or word in listed("emphatic"):
            flips = [step.token for step in analysis.marked.marks[index].steps if step.token != index]
            if len(flips) == 1 and abs(flips[0] - negative) <= 1:
                noun, new = syntax.governors[index], plain.get(word)
                if word == "any" and noun in single and analysis.words.is_plural(noun):
                    new, words[noun] = (
                        "a",
                        Word(analysis.words.lemmas[noun].replace("people", "person"), pos="NN"),
                    )
                elif word == "any":
                    new = _some(analysis, noun)
                words[index] = Word(new, lemma=new) if new else None
    return words


def _duals(analysis: Analysis, negative: int) -> Iterator[Edit]:
    """*Some dogs didn't bark* denies *all dogs barked*, which *no dog didn't bark* says."""
    syntax = analysis.syntax
    verb = syntax.governors[negative]
    subject = syntax.dependent(verb, Role.SUBJECT)
    if subject is None or analysis.modal(verb) or syntax.dependents(verb, Role.CONJUNCT):
        return
    old = determined(analysis, subject)
    is_plural = analysis.words.is_plural(subject)
    has_dual = syntax.words[negative] != "never" and (old.text == "no" or (old.text == "some" and is_plural))
    if has_dual and (edit := determiner_edit(analysis, subject, "all" if is_plural else "every")):
        relation = Relation.EQUIVALENT if old.text == "no" else Relation.NEGATION
        words = dict(edit.words) | _freed(analysis, negative) | without_not(analysis, negative)
        yield Edit(EditKind.DUAL, relation, subject, edit.span, verb, tuple(words.items()), edit.phrases)
