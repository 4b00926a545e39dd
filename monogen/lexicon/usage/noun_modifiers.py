"""Adjectives and prepositional phrases that may be added to a noun."""

from collections.abc import Iterator
from functools import cache, lru_cache

from monogen.lexicon.entries import entry
from monogen.lexicon.entries.idioms import is_idiom
from monogen.lexicon.reading import AFTER_NOUN, Reading
from monogen.lexicon.tables import items, rows, sets_by_word, word_list
from monogen.lexicon.usage.additions import Addition, Evidence, are_akin, evidence, names_a_thing
from monogen.lexicon.usage.contexts import head_lemma, is_restrictive, telling_slot
from monogen.lexicon.usage.fit import clashing_words, is_typical
from monogen.lexicon.wordnet import load_wordnet
from monogen.syntax import Role

_OFTEN = 2
_SHORT = 18  # tokens; a longer sentence says too much for an adjective that is only typical


def adjectives(reading: Reading, index: int) -> Iterator[Addition]:
    lemma = head_lemma(reading, index)
    if reading.describers(index) or " " in lemma or not _takes_modifiers(reading, index):
        return
    if reading.is_person(index) and reading.determiner(index) in word_list("demonstratives"):
        return  # "this big man"
    slot = telling_slot(reading, index)
    for found in _attested_adjectives(reading, index, slot):
        if _narrows(found.word, lemma) and _suits_sentence(reading, index, found):
            yield Addition("adjective", found.word, found.weight)
    for found in evidence(reading, f"{lemma}.n", "compound", slot):
        if found.is_learned and _is_enough(reading, index, found) and _names_a_kind(found.word, lemma):
            yield Addition("adjective", found.word, found.weight * 0.9)


def _attested_adjectives(reading: Reading, index: int, slot: str) -> Iterator[Evidence]:
    vetted = _vetted_adjectives(reading, index)
    general = word_list("adjectives of any field") if _is_plain_indefinite(reading, index) else ()
    for found in evidence(reading, f"{head_lemma(reading, index)}.n", "adjective", slot):
        is_general = found.with_head > _OFTEN and found.word in general
        if found.word in vetted or is_general or _is_enough(reading, index, found):
            yield found


def _suits_sentence(reading: Reading, index: int, found: Evidence) -> bool:
    """Whether the adjective goes with the noun's determiner, its verb, and the other adjectives."""
    word, is_known = found.word, reading.determiner(index) in word_list("definite determiners")
    if is_known and not found.is_learned and found.in_context < _OFTEN and not _identifies(word):
        return False
    if word in clashing_words(reading, index) or (
        _is_goal(reading, index) and word not in word_list("achievements")
    ):
        return False
    others = (other for other, pos in zip(reading.words, reading.classes, strict=True) if pos == "a")
    return not any(are_akin(word, other, "a") for other in others)


def phrases(reading: Reading, index: int) -> Iterator[Addition]:
    syntax, lemma = reading.syntax, head_lemma(reading, index)
    if syntax.dependent(index, *AFTER_NOUN) is not None or not _takes_modifiers(reading, index):
        return
    if not ends_its_phrase(reading, index) or _is_goal(reading, index):
        return
    for found in evidence(reading, f"{lemma}.n", "phrase", telling_slot(reading, index)):
        preposition, noun = found.word.partition(" ")[0], found.word.rpartition(" ")[2]
        # Most that a general corpus has lean on their sentence: "a problem with the attachment".
        is_sure = _is_enough(reading, index, found) and (found.is_learned or found.in_context >= _OFTEN)
        is_bare_count = "count" in entry(noun, "nouns") and "mass" not in entry(noun, "nouns")
        article = found.word.split()[1] if " " in found.word else ""
        is_free = preposition in word_list("prepositions after nouns") and article != "the"
        is_free &= article in word_list("indefinite articles") or not is_bare_count
        if is_sure and is_free and not is_redundant(noun, lemma):
            yield Addition("noun_pp", found.word, found.weight)


def ends_its_phrase(reading: Reading, index: int) -> bool:
    """Whether a verb or the clause's end comes next. Anything else could attach to what we put in."""
    following = reading.syntax.word(index + 1)
    if not following[:1].isalnum():
        return following in ("", ".", "!", ",", ";", "?")
    return reading.syntax.place(index)[0] is Role.SUBJECT and not reading.is_named_person(index + 1)


def _is_enough(reading: Reading, index: int, found: Evidence) -> bool:
    """Formal text has many subjects, and what suits a noun in one is out of place in another."""
    if found.is_learned:
        is_known = reading.determiner(index) in word_list("definite determiners")
        return found.with_head >= _OFTEN if found.in_context else found.with_head > _OFTEN and not is_known
    if not found.in_context:
        return False
    if reading.syntax.dependent(index, *AFTER_NOUN[:3]) is not None:
        return found.in_context >= _OFTEN and not reading.is_formal
    return found.with_head >= _OFTEN and (found.in_context >= _OFTEN or not reading.is_formal)


def _is_plain_indefinite(reading: Reading, index: int) -> bool:
    """*A building*, *markets*: the sentence says no more of it that an adjective could clash with."""
    determiner, syntax = reading.determiner(index), reading.syntax
    is_indefinite = (
        determiner in word_list("indefinite determiners") if determiner else reading.is_plural(index)
    )
    is_argument = syntax.roles[index] in (Role.SUBJECT, Role.OBJECT)
    return is_indefinite and is_argument and syntax.dependent(index, *AFTER_NOUN) is None


def _vetted_adjectives(reading: Reading, index: int) -> tuple[str, ...]:
    """Those that suit the noun wherever it stands in everyday text."""
    if reading.is_formal or len(reading.words) > _SHORT:
        return ()
    own, noun = _own_adjectives().get(reading.lemmas[index], ()), reading.noun(index)
    if noun is None:
        return () if index in reading.listed_nouns else own
    return own + noun.group.adjectives if is_typical(reading, index, noun) else ()


def _takes_modifiers(reading: Reading, index: int) -> bool:
    is_count = "mass" not in reading.entry(index) and not reading.is_plural(index)
    is_occasion = not reading.determiner(index) and (
        is_count or reading.words[index] in word_list("bare nouns")
    )
    if reading.syntax.word(index - 1) in (")", "-", "/") or reading.syntax.word(index + 1) in ("(", "-", "/"):
        return False
    return not is_occasion and names_a_thing(reading.lemmas[index])


@lru_cache(1 << 16)
def _narrows(adjective: str, noun: str) -> bool:
    """Not *mere*, *cold ice* or *big brother*."""
    return (
        is_restrictive(entry(adjective, "adjectives"))
        and adjective not in word_list("adjectives never added")
        and not ("person" in entry(noun, "nouns") and _tells_ancestry(adjective))
        and not is_redundant(adjective, noun)
        and not is_idiom(adjective, noun)
    )


def _identifies(adjective: str) -> bool:
    """One picks a thing out as *the tall man*, not as *the honest man*."""
    return "colour" in entry(adjective, "adjectives") or adjective in word_list("adjectives that identify")


def _tells_ancestry(adjective: str) -> bool:
    return "colour" in entry(adjective, "adjectives") or adjective in word_list("adjectives of ancestry")


def _names_a_kind(modifier: str, noun: str) -> bool:
    if "material" in entry(modifier, "nouns") or not names_a_thing(modifier):
        return False
    return not (is_idiom(modifier, noun) or are_akin(modifier, noun, "n"))


@lru_cache(1 << 14)
def is_redundant(modifier: str, noun: str) -> bool:
    """Whether the noun already says it, or rules it out: *cold ice*, *a young child*, *a slow sprinter*."""
    if noun in _pointless().get(modifier, ()) or modifier in noun.split():
        return True
    wordnet = load_wordnet()
    return any(modifier in wordnet.synset(sense).gloss.split()[:4] for sense in wordnet.senses(noun, "n")[:2])


def _is_goal(reading: Reading, index: int) -> bool:
    """*Wants to be a doctor*, *became a doctor*."""
    governor = reading.syntax.place(index)[1]
    return index > governor and reading.lemmas[governor] in word_list("verbs of becoming")


@cache
def _pointless() -> dict[str, frozenset[str]]:
    return sets_by_word(rows("usage/pointless.tsv"))


@cache
def _own_adjectives() -> dict[str, tuple[str, ...]]:
    return {noun: items(cell) for noun, cell in rows("usage/noun_adjectives.tsv")}
