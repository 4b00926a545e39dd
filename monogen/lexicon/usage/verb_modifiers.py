"""Adverbs and prepositional phrases that may be added to a verb, and adverbs of degree."""

from collections.abc import Iterator
from functools import cache

from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, rows, word_list
from monogen.lexicon.usage.additions import Addition, Evidence, evidence
from monogen.lexicon.usage.contexts import SOMEONE, complement_preposition, verb_use
from monogen.syntax import Role

_UNATTESTED = 0.52
_DATED = 0.7  # a date invites the reading that the two sentences are about different times


def verb_modifiers(reading: Reading, verb: int, kind: str) -> Iterator[Addition]:
    if not _has_room(reading, verb, kind):
        return
    group = None if reading.is_formal else reading.verb_group(verb)
    vetted = group.additions[kind] if group else ()
    tense, avoided = _tense(reading, verb), _avoided_words(reading, verb)
    lemma, use = reading.phrasal_lemma(verb), verb_use(reading, verb)
    is_loose = reading.is_formal or use.endswith(SOMEONE)
    for found in evidence(reading, f"{lemma}.v", "adverb" if kind == "adverb" else "phrase", use):
        text = found.word
        is_sure = (text in vetted and not found.is_learned) or _is_attested(found, lemma, kind, is_loose)
        if is_sure and avoided.isdisjoint(text.split()) and _suits_tense(text, tense):
            weight = found.weight * (_DATED if _holds(text, "one time") else 1)
            yield Addition(kind, text, weight if text in vetted else weight * 0.85)
    if kind == "adverb":  # a manner that suits the verb's use leans on nothing else
        fitting = (text for text in vetted if text not in avoided and _suits_tense(text, tense))
        yield from (Addition(kind, text, _UNATTESTED) for text in fitting)


def _has_room(reading: Reading, verb: int, kind: str) -> bool:
    if "drops" not in reading.entry(verb) or not reading.is_open(verb) or _is_modified(reading, verb):
        return False
    target = reading.syntax.objects.get(verb)
    if kind == "adverb" and target is not None and reading.describers(target):  # "ate a hasty lunch quickly"
        return False
    return not reading.syntax.is_passive(verb) or complement_preposition(reading, verb) is None


def _avoided_words(reading: Reading, verb: int) -> frozenset[str]:
    """The prepositions that the verb needs or has, and company said twice: *both did that alone*."""
    avoided, company = reading.entry(verb).needs, word_list("words of company")
    if preposition := complement_preposition(reading, verb):
        avoided |= {reading.words[preposition]}
    return avoided if company.isdisjoint(reading.words) else avoided | company


def _is_attested(found: Evidence, verb: str, kind: str, is_loose: bool) -> bool:
    """Where the verb or its noun says little, one sighting may be of another sense: *lied on the beach*."""
    fewest = 1 + (found.is_learned or is_loose) + 2 * (verb in word_list("verbs of many senses"))
    return found.in_context >= fewest and (
        found.word in _free_modifiers() or (found.is_learned and kind == "adverb")
    )


def intensifiers(reading: Reading, adjective: int) -> Iterator[Addition]:
    """*Very tired*, *seriously ill*, *a very small farm*."""
    syntax = reading.syntax
    role, head = syntax.roles[adjective], syntax.governors[adjective]
    if "gradable" not in reading.entry(adjective) or reading.words[adjective] != reading.lemmas[adjective]:
        return
    if reading.words[adjective] in word_list("adjectives seldom intensified"):
        return
    if role is Role.ATTRIBUTE:
        is_free = syntax.word(adjective - 1) in word_list("indefinite articles") and head == adjective + 1
        is_free &= syntax.word(adjective - 2) not in word_list("degree before an article")
    else:
        is_linked = role is Role.PREDICATE and (
            reading.is_copula(head) or reading.lemmas[head] in word_list("linking verbs")
        )
        is_next = head == adjective - 1 or syntax.word(adjective - 1) in word_list("before an intensifier")
        is_free = is_linked and is_next
        is_free &= syntax.word(adjective + 1) not in word_list("not after an intensified adjective")
    if is_free and syntax.dependent(adjective, Role.ADVERB, Role.CONJUNCT, Role.COMPLEMENT) is None:
        for found in evidence(reading, f"{reading.words[adjective]}.a", "degree", ""):
            if found.with_head > (1 if found.word == "very" else 3):
                yield Addition("degree", found.word, found.weight + 0.1)


def _is_modified(reading: Reading, verb: int) -> bool:
    """Whether a manner or place stands before the verb."""
    return any(
        reading.syntax.roles[index] is Role.PREPOSITIONAL
        or not reading.entry(index).flags.isdisjoint(("manner", "place", "degree"))
        for index in reading.syntax.dependents(verb, Role.ADVERB, Role.PREPOSITIONAL)
        if index < verb
    )


def _tense(reading: Reading, verb: int) -> str:
    """Its form, or that of the *do* before it."""
    finite = reading.syntax.finite(verb)
    helper = "" if finite is None else reading.words[finite]
    return {"do": "VBP", "does": "VBZ"}.get(helper) or reading.form(verb)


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


@cache
def _free_modifiers() -> frozenset[str]:
    return frozenset(text for _, cell in rows("usage/verb_modifiers.tsv") for text in items(cell))
