"""Adverbs and prepositional phrases that may be added to a verb, and adverbs of degree."""

from collections.abc import Iterator
from functools import cache

from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, rows, word_list
from monogen.lexicon.usage.additions import Addition, evidence
from monogen.lexicon.usage.contexts import SOMEONE, complement_preposition, verb_use
from monogen.syntax import Role

_UNATTESTED = 0.52
_DATED = 0.7  # a date invites the reading that the two sentences are about different times


def verb_modifiers(reading: Reading, verb: int, kind: str) -> Iterator[Addition]:
    syntax, entry = reading.syntax, reading.entry(verb)
    if "drops" not in entry or not reading.is_open(verb) or _is_modified(reading, verb):
        return
    target = syntax.objects.get(verb)
    if kind == "adverb" and target is not None and reading.describers(target):  # "ate a hasty lunch quickly"
        return
    group = None if reading.is_formal else reading.verb_group(verb)
    vetted, tense = group.additions[kind] if group else (), _tense(reading, verb)
    preposition = complement_preposition(reading, verb)
    if preposition is not None and syntax.is_passive(verb):
        return
    avoided = entry.needs | ({reading.words[preposition]} if preposition else set())
    if not word_list("words of company").isdisjoint(reading.words):  # "both did that alone"
        avoided |= word_list("words of company")
    slot = "adverb" if kind == "adverb" else "phrase"
    lemma, use = reading.phrasal_lemma(verb), verb_use(reading, verb)
    # Where the verb or its noun says little, one sighting may be of another sense: "lied on the beach".
    is_vague = lemma in word_list("verbs of many senses")
    fewest = 1 + (reading.is_formal or use.endswith(SOMEONE)) + 2 * is_vague
    for found in evidence(reading, f"{lemma}.v", slot, use):
        text = found.word
        if found.is_learned:
            is_sure = found.in_context > 1 + 2 * is_vague and (kind == "adverb" or text in _free_modifiers())
        else:
            is_sure = text in vetted or (found.in_context >= fewest and text in _free_modifiers())
        if is_sure and avoided.isdisjoint(text.split()) and _suits_tense(text, tense):
            weight = found.weight * (_DATED if _holds(text, "one time") else 1)
            yield Addition(kind, text, weight if text in vetted else weight * 0.85)
    if kind == "adverb":  # a manner that suits the verb's use leans on nothing else
        fitting = (text for text in vetted if text not in avoided and _suits_tense(text, tense))
        yield from (Addition(kind, text, _UNATTESTED) for text in fitting)


def intensifiers(reading: Reading, adjective: int) -> Iterator[Addition]:
    """*Very tired*, *seriously ill*, *a very small farm*."""
    syntax = reading.syntax
    role, head = syntax.roles[adjective], syntax.governors[adjective]
    if "gradable" not in reading.entry(adjective) or reading.words[adjective] != reading.lemmas[adjective]:
        return
    if reading.words[adjective] in word_list("adjectives seldom intensified"):
        return
    if role is Role.ATTRIBUTE:
        is_free = syntax.word(adjective - 1) in ("a", "an") and head == adjective + 1
        is_free &= syntax.word(adjective - 2) not in ("quite", "such", "what", "rather")
    else:
        is_linked = role is Role.PREDICATE and (
            reading.is_copula(head) or reading.lemmas[head] in word_list("linking verbs")
        )
        is_next = head == adjective - 1 or syntax.word(adjective - 1) in word_list("before an intensifier")
        is_free = is_linked and is_next and syntax.word(adjective + 1) not in ("enough", "to", "and", "or")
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
