"""Adjectives, prepositional phrases and relative clauses that may be added to a noun."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from monogen.lexicon.additions import (
    STOCK_NAME,
    Addition,
    attestation,
    fresh,
    new_name,
    ranked,
)
from monogen.lexicon.collocations import count
from monogen.lexicon.fit import clashing_words, group_count, has_clear_number, is_in_its_place, is_typical
from monogen.lexicon.inflection import inflect
from monogen.lexicon.modifiers import is_redundant
from monogen.lexicon.nouns import Noun, load_nouns
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, rows, word_list
from monogen.lexicon.wordnet import load_wordnet

_MEMBERS_A_LENDER = 30  # the larger a group, the less one member tells about another
_AGREEING_VERB = re.compile(r"\[(\w+)\]")


def adjectives(reading: Reading, index: int) -> Iterable[Addition]:
    lemma, noun = reading.lemmas[index], reading.noun(index)
    if _has_adjective(reading, index) or (noun is None and lemma in load_nouns().by_lemma):
        return ()
    if not (is_typical(reading, index, noun) if noun else _has_plain_verb(reading, index)):
        return ()
    # A predicate is often a status, which few adjectives suit: "Tom is a tall adult".
    found = _adjectives(noun.lemma if noun else lemma, noun, not reading.is_predicate(index))
    if _is_goal(reading, index):
        found = [addition for addition in found if addition.text in word_list("achievements")]
    return fresh(reading, _without_clashes(reading, index, found))


@lru_cache(1 << 14)
def _adjectives(lemma: str, noun: Noun | None, may_borrow: bool) -> list[Addition]:
    found = []
    for adjective in dict.fromkeys(
        _own_adjectives().get(lemma, ()) + (noun.group.additions["adjective"] if noun else ())
    ):
        context = f"modifier {adjective.lower()}"
        attested = count("n", lemma, context)
        borrowed = group_count(noun.group, context) if noun and may_borrow and noun.group.is_uniform else 0
        is_compound = f"{adjective} {lemma}".lower() in load_wordnet().phrases(
            adjective.lower()
        )  # "big brother"
        fewest = 1 + len(noun.group.members) // _MEMBERS_A_LENDER if noun else 1
        if (attested or borrowed >= fewest) and not is_compound and not is_redundant(adjective, lemma):
            found.append(Addition("adjective", adjective, attestation(attested, borrowed)))
    return ranked(found)


def postmodifiers(reading: Reading, index: int, kind: str) -> Iterable[Addition]:
    if not reading.ends_its_clause(index) or _is_goal(reading, index) or not (noun := reading.noun(index)):
        return ()
    if reading.is_predicate(index) and (
        _has_adjective(reading, index) or "occupation" not in noun.group.names
    ):
        return ()
    if not (has_clear_number(reading, index, noun) and is_in_its_place(reading, index, noun)):
        return ()
    if _is_handled_by_a_thing(reading, index):
        return ()
    tag = "VBD" if reading.is_past(index) else "VBP" if reading.form(index) == "NNS" else "VBZ"
    return fresh(
        reading, _without_clashes(reading, index, _postmodifiers(noun, kind, tag, new_name(reading)))
    )


@lru_cache(1 << 14)
def _postmodifiers(noun: Noun, kind: str, tag: str, name: str) -> list[Addition]:
    return ranked(
        Addition(
            kind,
            _AGREEING_VERB.sub(lambda verb: inflect(verb[1], tag), phrase).replace(STOCK_NAME, name),
            attestation(
                count("n", noun.lemma, f"phrase {phrase}"), group_count(noun.group, f"phrase {phrase}")
            ),
        )
        for phrase in noun.group.additions[kind]
        if noun.lemma not in phrase and not is_redundant(phrase.split()[-1], noun.lemma)
    )


def _has_plain_verb(reading: Reading, index: int) -> bool:
    """For a noun whose verbs are not counted: one pays heavy taxes, but does not raise them."""
    return all(
        role.name == "predicate"
        or (role.name == "object" and reading.lemmas[role.governor] in word_list("light verbs"))
        for role in reading.roles[index]
    ) and bool(reading.roles[index])


def _is_handled_by_a_thing(reading: Reading, index: int) -> bool:
    """Such a sentence is mostly about a kind: *a sponge absorbs water*."""
    subjects = (
        reading.clauses[role.governor].subject for role in reading.roles[index] if role.name == "object"
    )
    return any(subject is not None and "anyone" not in reading.groups(subject) for subject in subjects)


def _has_adjective(reading: Reading, index: int) -> bool:
    """Counting one inside a compound: no "long short story"."""
    first, space, _ = reading.words[index].partition(" ")
    return bool(reading.describers(index) or (space and load_wordnet().senses(first, "a")))


def _is_goal(reading: Reading, index: int) -> bool:
    """*Wants to be a doctor*, *became a doctor*."""
    return any(
        (role.name == "predicate" and reading.words[role.governor] == "be")
        or (role.name == "object" and reading.lemmas[role.governor] in word_list("verbs of becoming"))
        for role in reading.roles[index]
    )


def _without_clashes(reading: Reading, index: int, additions: list[Addition]) -> list[Addition]:
    clashing = clashing_words(reading, index)
    return [addition for addition in additions if clashing.isdisjoint(addition.text.split())]


@cache
def _own_adjectives() -> dict[str, tuple[str, ...]]:
    return {noun: items(cell) for noun, cell in rows("noun_adjectives.tsv")}
