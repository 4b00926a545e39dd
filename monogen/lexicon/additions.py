"""Modifiers and coordinates that may be added to a noun, verb or adjective."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import log1p

import msgspec

from monogen.lexicon.collocations import count
from monogen.lexicon.fit import contexts_of, familiarity, fit, group_count, may_join
from monogen.lexicon.inflection import commonness, inflect
from monogen.lexicon.modifiers import is_redundant
from monogen.lexicon.nouns import Noun, load_nouns
from monogen.lexicon.parts import Part
from monogen.lexicon.reading import Reading
from monogen.lexicon.replacements import has_clear_number, noun_text
from monogen.lexicon.syntax import frame_of
from monogen.lexicon.tables import items, rows, word_list
from monogen.lexicon.verbs import VerbGroup
from monogen.lexicon.wordnet import load_wordnet

_AGREEING_VERB = re.compile(r"\[(\w+)\]")
_STOCK_NAME = "Mary"
_MOST_COORDINATES = 6


class Addition(msgspec.Struct, frozen=True, gc=False):
    kind: str
    text: str
    weight: float
    is_mass: bool = False
    lemma: str = ""  # of a noun; of a verb phrase, the phrase with its first word uninflected
    links: tuple[str, ...] = ("and", "or")  # the words that a coordinate reads well after


def noun_adjectives(reading: Reading, index: int) -> Iterable[Addition]:
    if any(reading.classes[modifier] for modifier in reading.premodifiers(index)):
        return ()
    found = _adjectives(reading.lemmas[index], reading.noun(index))
    if _is_goal(reading, index):
        found = [addition for addition in found if addition.text in word_list("achievements")]
    return _fresh(reading, _without_clashes(reading, index, found))


@lru_cache(1 << 14)
def _adjectives(lemma: str, noun: Noun | None) -> list[Addition]:
    def contexts(adjective: str) -> tuple[str, str]:
        return f"modifier {adjective.lower()}", f"is {adjective.lower()}"

    own = _own_adjectives().get(lemma, ()) if noun or lemma not in load_nouns().by_lemma else ()
    shared = noun.group.additions["adjective"] if noun else ()
    attested = (
        a for a in shared if noun and any(group_count(noun.group, context) for context in contexts(a))
    )
    return _ranked(
        Addition("adjective", adjective, _weight(sum(count("n", lemma, c) for c in contexts(adjective))))
        for adjective in dict.fromkeys((*own, *attested))
        if not is_redundant(adjective, lemma) and not _is_compound(adjective, lemma)
    )


@cache
def _own_adjectives() -> dict[str, tuple[str, ...]]:
    return {noun: items(adjectives) for noun, adjectives in rows("noun_adjectives.tsv")}


def _weight(with_head: int, with_group: int = 0) -> float:
    """What the corpus attests comes first."""
    return 1 + 2 * bool(with_head or with_group) + min(log1p(with_head), 2)


def _is_compound(adjective: str, lemma: str) -> bool:
    """*Big brother*, *black sheep*."""
    return f"{adjective} {lemma}" in load_wordnet().phrases(adjective)


def noun_postmodifiers(reading: Reading, index: int, kind: str) -> Iterable[Addition]:
    if not _ends_its_clause(reading, index) or _is_goal(reading, index) or not (noun := reading.noun(index)):
        return ()
    if not has_clear_number(reading, index, noun):
        return ()
    found = _postmodifiers(
        noun, kind, reading.form(index) == "NNS", reading.is_past(index), _new_name(reading)
    )
    return _fresh(reading, _without_clashes(reading, index, found))


@lru_cache(1 << 14)
def _postmodifiers(noun: Noun, kind: str, is_plural: bool, is_past: bool, name: str) -> list[Addition]:
    tag = "VBD" if is_past else "VBP" if is_plural else "VBZ"
    return _ranked(
        Addition(
            kind,
            _AGREEING_VERB.sub(lambda verb: inflect(verb[1], tag), phrase).replace(_STOCK_NAME, name),
            _weight(count("n", noun.lemma, f"phrase {phrase}"), group_count(noun.group, f"phrase {phrase}")),
        )
        for phrase in noun.group.additions[kind]
        if noun.lemma not in phrase
    )


def noun_coordinates(reading: Reading, index: int) -> Iterator[Addition]:
    noun = reading.noun(index)
    if noun is None or not noun.group.has_coordinates or not has_clear_number(reading, index, noun):
        return
    form, is_mass = reading.form(index), reading.is_mass(index)
    for other, weight in _coordinates(noun, contexts_of(reading, index)):
        if may_join(reading, index, other, is_mass, form == "NNS"):
            text = noun_text(other, form)
            yield Addition("noun", text, weight * commonness(text), is_mass, other.text)


@lru_cache(1 << 15)
def _coordinates(noun: Noun, contexts: tuple[str, ...]) -> list[tuple[Noun, float]]:
    weighed = ((other, weight * fit(noun, other, contexts)) for other, weight in _peers(noun))
    return sorted((entry for entry in weighed if entry[1]), key=lambda entry: -entry[1])[:_MOST_COORDINATES]


@lru_cache(1 << 12)
def _peers(noun: Noun) -> list[tuple[Noun, float]]:
    """The group's nouns at the same level, weighed by how common they are and how often the two meet."""

    def level(member: Noun) -> int:
        return sum("broad" not in above.notes and above.group is member.group for above in member.classes)

    def weight(other: Noun) -> float:
        return familiarity(other) + 2 * log1p(count("n", noun.lemma, f"near {other.lemma}"))

    if "broad" in noun.notes or "unpaired" in noun.notes:
        return []
    peers = (
        other
        for other in noun.group.members
        if not {"source", "broad", "unpaired"}.intersection(other.notes)
        and level(other) <= level(noun)
        and not noun.overlaps(other)
    )
    return sorted(((other, weight(other)) for other in peers), key=lambda entry: -entry[1])[
        : 3 * _MOST_COORDINATES
    ]


def verb_additions(reading: Reading, index: int, kind: str) -> Iterable[Addition]:
    if (group := reading.verb_group(index)) is None or not _ends_its_clause(
        reading, reading.complement_end(index)
    ):
        return ()
    form = reading.form(index)
    if (
        kind != "verb_phrase"
        and form == "VB"
        and not word_list("habitual auxiliaries").isdisjoint(reading.words[:index])
    ):
        form = "VBP"
    return _fresh(
        reading, _verb_additions(group, reading.phrasal_lemma(index), kind, form, _new_name(reading))
    )


@lru_cache(1 << 14)
def _verb_additions(group: VerbGroup, verb: str, kind: str, form: str, name: str) -> list[Addition]:
    if kind == "verb_phrase":
        return [
            Addition(kind, inflect(phrase, form), 1.0, lemma=phrase, links=links)
            for key, links in (("verb_phrase", ("and", "or")), ("sequel", ("and",)))
            for phrase in (phrase.replace(_STOCK_NAME, name) for phrase in group.additions[key])
        ]
    return _ranked(
        Addition(kind, phrase.replace(_STOCK_NAME, name), _weight(count("v", verb, f"phrase {phrase}")))
        for phrase in group.additions[kind]
        if _suits_tense(phrase.lower().split(), form)
    )


def _suits_tense(words: list[str], form: str) -> bool:
    """Not *is eating after work*, *has left on Monday* or *ate an apple regularly*."""
    if not word_list("words of habit").isdisjoint(words):
        return form in ("VBZ", "VBP")
    if not word_list("words of one time").isdisjoint(words):
        return form in ("VBD", "VB")
    return form not in ("VBG", "VBN") or word_list("words of time").isdisjoint(words)


def _ends_its_clause(reading: Reading, last: int) -> bool:
    """Or ends the subject. Anything else that followed could be read as part of what we add."""
    following = reading.part(last + 1)
    return following is Part.EDGE or (
        following is Part.VERB and reading.categories[last + 1].feature == "dcl"
    )


def adjective_coordinates(reading: Reading, index: int) -> Iterable[Addition]:
    is_bare = not frame_of(reading.categories[index]) and reading.part(index + 1) is Part.EDGE
    copula = index - 1 - (reading.word(index - 1) in ("not", "n't", "n’t"))
    if reading.parts[index] is not Part.ADJECTIVE or not is_bare or copula not in reading.clauses:
        return ()
    subject = reading.groups(reading.clauses[copula].subject)
    for groups, partners in _adjective_partners().get(reading.words[index], ()):
        if not groups.isdisjoint(subject):
            return _fresh(reading, partners)
    return ()


@cache
def _adjective_partners() -> dict[str, list[tuple[frozenset[str], list[Addition]]]]:
    found: dict[str, list[tuple[frozenset[str], list[Addition]]]] = {}
    for groups, heads, alternatives, companions in rows("adjective_pairs.tsv"):
        additions = [Addition("adjective", partner, 1.0) for partner in items(alternatives)]
        additions += [Addition("adjective", partner, 1.0, links=("and",)) for partner in items(companions)]
        for head in items(heads):
            found.setdefault(head, []).append((frozenset(groups.split()), additions))
    return found


def _is_goal(reading: Reading, index: int) -> bool:
    """*Wants to be a doctor*, *became a doctor*."""
    return any(
        (role.name == "predicate" and reading.words[role.governor] == "be")
        or (role.name == "object" and reading.lemmas[role.governor] == "become")
        for role in reading.roles[index]
    )


def _without_clashes(reading: Reading, index: int, additions: list[Addition]) -> list[Addition]:
    """Nobody builds an old house, or owns a car that belongs to Mary."""
    for role in reading.roles[index]:
        if role.name == "object" and (clashing := _clashes().get(reading.lemmas[role.governor])):
            additions = [addition for addition in additions if clashing.isdisjoint(addition.text.split())]
    return additions


@cache
def _clashes() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for verbs, words in rows("clashes.tsv"):
        for verb in items(verbs):
            found[verb] = found.get(verb, frozenset()).union(items(words))
    return found


def _new_name(reading: Reading) -> str:
    return next((name for name in ("Mary", "Tom", "John") if name.lower() not in reading.vocabulary), "Alice")


def _fresh(reading: Reading, additions: Iterable[Addition]) -> Iterator[Addition]:
    vocabulary = reading.vocabulary
    return (addition for addition in additions if vocabulary.isdisjoint(_content_words(addition.text)))


@lru_cache(1 << 14)
def _content_words(text: str) -> frozenset[str]:
    words = [word for word in text.lower().split() if word not in word_list("function words")]
    lemmas = load_wordnet().lemmas
    return frozenset(words).union(*(lemmas(word, pos) for word in words for pos in "nv"))


def _ranked(additions: Iterable[Addition]) -> list[Addition]:
    return sorted(additions, key=lambda addition: -addition.weight)
