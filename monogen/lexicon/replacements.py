"""More general and more specific words for a noun or verb."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import log1p

import msgspec

from monogen.lexicon.collocations import count
from monogen.lexicon.fit import (
    clashing_words,
    contexts_of,
    familiarity,
    fit,
    has_clear_number,
    is_typical,
    may_join,
    noun_text,
)
from monogen.lexicon.inflection import commonness, inflect
from monogen.lexicon.nouns import Noun, load_nouns
from monogen.lexicon.parts import Part
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import word_list
from monogen.lexicon.verbs import lemma_of, load_verb_links

_MOST_KINDS = 12


class Replacement(msgspec.Struct, frozen=True, gc=False):
    kind: str  # hypernym or hyponym
    text: str  # inflected as the old word is
    lemma: str
    sense: str
    weight: float


def noun_replacements(reading: Reading, index: int) -> Iterator[Replacement]:
    by_lemma = load_nouns().by_lemma
    if index not in reading.listed_nouns and reading.words[index] not in by_lemma:  # spares Lesk the work
        return
    old = reading.noun(index)
    if old is None or not (old.parents or old.children):
        return
    form, is_mass = reading.form(index), reading.is_mass(index)
    if not (has_clear_number(reading, index, old) and is_typical(reading, index, old)):
        return
    others = (noun for other, nouns in reading.listed_nouns.items() if other != index for noun in nouns)
    if any(map(old.overlaps, others)):  # "Some animals are dogs"
        return
    # "A tool for pulling weeds" has only some of a tool's kinds.
    is_narrowed = reading.part(index + 1) in (
        Part.PREPOSITION,
        Part.POSTMODIFIER,
        Part.VERB,
    ) and not reading.ends_its_clause(index)
    has_kinds = not (is_narrowed and "broad" in old.notes)
    clashing = clashing_words(reading, index)
    for kind in ("hypernym", "hyponym") if has_kinds else ("hypernym",):
        fitting = (
            (new, weight)
            for new, weight in _ladder(old, kind, contexts_of(reading, index))
            if may_join(reading, index, new, is_mass, form == "NNS")
            and not _says_nothing(reading, index, new)
            and clashing.isdisjoint(new.text.split())
        )
        for new, weight in islice(fitting, _MOST_KINDS):
            text = noun_text(new, form)
            yield Replacement(kind, text, new.text, new.senses[0], weight * commonness(text))


@lru_cache(1 << 15)
def _ladder(old: Noun, kind: str, contexts: tuple[str, ...]) -> list[tuple[Noun, float]]:
    weighed = (
        (new, fit(old, new, contexts) * familiarity(new))
        for new in (old.classes if kind == "hypernym" else old.kinds)
        if "source" not in new.notes
    )
    return sorted((entry for entry in weighed if entry[1]), key=lambda entry: -entry[1])


def _says_nothing(reading: Reading, index: int, new: Noun) -> bool:
    """*Tom is a person*, *I called a person*, *my person*."""
    if new.lemma != "person":
        return False
    start = reading.phrase_start(index)
    is_owned = Part.POSSESSIVE in reading.parts[start:index] or reading.tokens[start].semtag == "HAS"
    return is_owned or [role.name for role in reading.roles[index]] != ["subject"]


def verb_replacements(reading: Reading, index: int) -> Iterator[Replacement]:
    links = load_verb_links().get(reading.phrasal_lemma(index))
    if not links or (complement := reading.complement(index)) is None:
        return
    clause, form = reading.clauses[index], reading.form(index)
    is_our_form = (
        inflect(reading.lemmas[index], form) == reading.words[index]
    )  # "have got" is not "have gotten"
    if not is_our_form or "anyone" not in reading.groups(clause.subject):
        return
    last = reading.complement_end(index)
    if not reading.ends_its_clause(last + (reading.word(last + 1) in word_list("adverbs of time"))):
        return  # "traveled by air", "slammed it shut"
    for link in links:
        lemma = lemma_of(link.other)
        if (
            link.takes.allows(complement)
            and lemma not in reading.vocabulary
            and reading.sure_sense(index) == link.sense
        ):
            attested = (
                0 if clause.object is None else count("n", reading.lemmas[clause.object], f"object {lemma}")
            )
            text = inflect(lemma, form)
            yield Replacement(link.kind, text, lemma, link.other, (1 + log1p(attested)) * commonness(text))
