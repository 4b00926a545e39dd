"""Adverbs and prepositional phrases that may be added to a verb."""

from collections.abc import Iterable
from functools import lru_cache

from monogen.lexicon.additions import (
    STOCK_NAME,
    Addition,
    attestation,
    fresh,
    new_name,
    ranked,
)
from monogen.lexicon.collocations import count
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import word_list
from monogen.lexicon.verbs import VerbGroup

_DATED = 0.4  # a date invites the reading that the two sentences are about different times


def open_verb_group(reading: Reading, index: int) -> VerbGroup | None:
    """The verb's use, if there is room for more after its complement."""
    group = reading.verb_group(index)
    return group if group and reading.ends_its_clause(reading.complement_end(index)) else None


def verb_modifiers(reading: Reading, index: int, kind: str) -> Iterable[Addition]:
    if (group := open_verb_group(reading, index)) is None:
        return ()
    target = reading.clauses[index].object
    if kind == "adverb" and target is not None and reading.describers(target):  # "ate a hasty lunch quickly"
        return ()
    form = reading.form(index)
    if form == "VB" and not word_list("habitual auxiliaries").isdisjoint(reading.words[:index]):
        form = "VBP"
    found = _modifiers(group, reading.phrasal_lemma(index), kind, form, new_name(reading))
    if not word_list("words of company").isdisjoint(reading.words):  # "both did that alone"
        found = [
            addition for addition in found if word_list("words of company").isdisjoint(addition.text.split())
        ]
    return fresh(reading, found)


@lru_cache(1 << 14)
def _modifiers(group: VerbGroup, verb: str, kind: str, form: str, name: str) -> list[Addition]:
    return ranked(
        Addition(
            kind,
            phrase.replace(STOCK_NAME, name),
            attestation(count("v", verb, f"phrase {phrase}")) * (_DATED if _holds(phrase, "one time") else 1),
        )
        for phrase in group.additions[kind]
        if _suits_tense(phrase, form)
    )


def _suits_tense(phrase: str, form: str) -> bool:
    """Not *is eating after work*, *has left on Monday* or *ate an apple regularly*."""
    if _holds(phrase, "habit"):
        return form in ("VBZ", "VBP")
    if _holds(phrase, "report"):
        return form == "VBD"
    if _holds(phrase, "one time"):
        return form in ("VBD", "VB")
    return form not in ("VBG", "VBN") or not _holds(phrase, "time")


def _holds(phrase: str, topic: str) -> bool:
    return not word_list(f"words of {topic}").isdisjoint(phrase.lower().split())
