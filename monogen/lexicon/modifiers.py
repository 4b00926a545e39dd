"""Which adjectives and adverbs may be deleted, and under which the head may change."""

from enum import StrEnum
from functools import cache, lru_cache

from monogen.lexicon.tables import items, read_yaml, sets_by_word
from monogen.lexicon.wordnet import load_wordnet


class ModifierClass(StrEnum):
    INTERSECTIVE = "intersective"  # a red car is red, and a car
    SUBSECTIVE = "subsective"  # a small elephant is an elephant, but no small animal
    NONSUBSECTIVE = "nonsubsective"  # a fake gun is no gun
    NONRESTRICTIVE = "nonrestrictive"  # a damn dog is just a dog
    UNKNOWN = "unknown"


def adjective_class(lemma: str) -> ModifierClass:
    return _classes("adjectives").get(lemma.lower(), ModifierClass.UNKNOWN)


def adverb_class(lemma: str) -> ModifierClass:
    return _classes("adverbs").get(lemma.lower(), ModifierClass.UNKNOWN)


@lru_cache(1 << 14)
def is_redundant(adjective: str, noun: str) -> bool:
    """Whether the noun already says it, or rules it out: *cold ice*, *a young child*, *a slow sprinter*."""
    if noun in _redundant().get(adjective, ()) or adjective in noun.split():
        return True
    wordnet = load_wordnet()
    return any(
        adjective in wordnet.synset(sense).gloss.split()[:4] for sense in wordnet.senses(noun, "n")[:2]
    )


@cache
def _table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = read_yaml("modifiers.yaml")
    return table


@cache
def _classes(part: str) -> dict[str, ModifierClass]:
    return {word: ModifierClass(name) for name, words in _table()[part].items() for word in items(words)}


@cache
def _redundant() -> dict[str, frozenset[str]]:
    return sets_by_word(_table()["pointless"].items())
