"""More general and more specific words for a noun or verb."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

import msgspec

from monogen.lexicon.inflection import commonness, inflect
from monogen.lexicon.reading import AFTER_NOUN, Reading
from monogen.lexicon.tables import word_list
from monogen.lexicon.usage.contexts import telling_slot, verb_use
from monogen.lexicon.usage.fit import (
    clashing_words,
    contexts_of,
    familiarity,
    fit,
    has_clear_number,
    is_typical,
    may_join,
    noun_text,
    overlaps_another,
    seen,
)
from monogen.lexicon.usage.noun_groups import Noun
from monogen.lexicon.usage.verb_groups import lemma_of, load_verb_links
from monogen.lexicon.wordnet import lexnames, load_wordnet
from monogen.syntax import Role

_MOST_KINDS = 40


class Replacement(msgspec.Struct, frozen=True, gc=False):
    kind: str  # hypernym or hyponym
    text: str  # inflected as the old word is
    lemma: str
    sense: str
    weight: float  # how surely it reads well, from 0 to 1
    start: int | None = None  # the first of the tokens that it replaces, if more than their head


def noun_replacements(reading: Reading, index: int) -> Iterator[Replacement]:
    if not any(noun.parents or noun.children for noun in reading.listed_nouns.get(index, ())):
        return  # spares Lesk the work
    old = reading.noun(index)
    if old is None or not (has_clear_number(reading, index, old) and is_typical(reading, index, old)):
        return
    if overlaps_another(reading, index, old):
        return
    form = reading.form(index)
    for kind in ("hypernym", "hyponym") if _takes_kinds(reading, index, old) else ("hypernym",):
        for new, weight in islice(_fitting(reading, index, old, kind), _MOST_KINDS):
            text = noun_text(new, form)
            yield Replacement(kind, text, new.text, new.senses[0], weight * commonness(text))


def _takes_kinds(reading: Reading, index: int, noun: Noun) -> bool:
    # "A tool for pulling weeds" has only some of a tool's kinds.
    is_narrowed = "broad" in noun.notes and reading.syntax.dependent(index, *AFTER_NOUN) is not None
    is_accusation = reading.is_formal and noun.group.name in word_list("groups of wrongdoing")
    return not (is_narrowed or is_accusation)


def _fitting(reading: Reading, index: int, old: Noun, kind: str) -> Iterator[tuple[Noun, float]]:
    """The nouns above or below `old` that suit this sentence, best first."""
    if not (ladder := _ladder(old, kind, contexts_of(reading, index))):
        return
    avoided = clashing_words(reading, index) | (reading.said - {old.lemma, *old.lemma.split()})
    # A contract's "license" is no driver's license, and a study's "people" are not teachers.
    needs_evidence = kind == "hyponym" and reading.is_formal and not _has_close_kinds(old)
    slot = telling_slot(reading, index)
    for new, weight in ladder:
        if (
            avoided.isdisjoint(new.lemma.split())
            and (not needs_evidence or (old.lemma != "person" and seen(new.lemma, slot)))
            and may_join(reading, index, new)
            and not _says_nothing(reading, index, new)
        ):
            yield new, weight


@lru_cache(1 << 15)
def _ladder(old: Noun, kind: str, contexts: tuple[str, ...]) -> list[tuple[Noun, float]]:
    weighed = (
        (new, fit(old, new, contexts) * familiarity(new))
        for new in (old.classes if kind == "hypernym" else old.kinds)
        if "source" not in new.notes
    )
    return sorted((entry for entry in weighed if entry[1]), key=lambda entry: -entry[1])


def _has_close_kinds(noun: Noun) -> bool:
    is_concrete = load_wordnet().synset(noun.senses[0]).lexname in lexnames("nouns with close kinds")
    return is_concrete and not {"broad", "gendered", "ambiguous"}.intersection(noun.notes)


def _says_nothing(reading: Reading, index: int, new: Noun) -> bool:
    """*Tom is a person*, *I called a person*, *my relative*, *my mothers*."""
    is_owned = reading.determiner(index) in word_list("possessives")
    if new.lemma == "person":
        is_known = is_owned or reading.determiner(index) == "the"
        return reading.is_formal or is_known or reading.syntax.place(index)[0] is not Role.SUBJECT
    if not is_owned:
        return False
    return new.lemma in word_list(
        "not owned in the plural" if reading.is_plural(index) else "not owned singly"
    )


def verb_replacements(reading: Reading, index: int) -> Iterator[Replacement]:
    links = load_verb_links().get(reading.phrasal_lemma(index))
    if not links or (complement := reading.complement(index)) is None:
        return
    form = reading.form(index)
    if inflect(reading.lemmas[index], form) != reading.words[index]:  # "have got" is not "have gotten"
        return
    if "anyone" not in reading.groups(reading.syntax.subjects.get(index)):
        return
    for link in links:
        lemma = lemma_of(link.other)
        fits = link.takes.allows(complement) and lemma not in reading.said
        if fits and reading.sure_sense(index) == link.sense:
            text = inflect(lemma, form)
            is_attested = reading.corpus.count(f"{lemma}.v", "use", verb_use(reading, index))
            if not reading.is_formal or (is_attested and link.kind == "hypernym"):
                weight = (0.9 if is_attested else 0.6) * commonness(text)
                yield Replacement(link.kind, text, lemma, link.other, weight)
