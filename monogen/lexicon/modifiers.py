"""Which adjectives and adverbs may be deleted, and under which the head may change."""

from enum import StrEnum
from functools import cache

from monogen.lexicon.noun_modifiers import is_redundant
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import items, read_yaml, word_list
from monogen.syntax import Role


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


def modifier_class(reading: Reading, index: int) -> ModifierClass:
    word, (role, head) = reading.words[index], reading.syntax.place(index)
    if reading.classes[index] == "r":
        is_needed = (
            reading.lemmas[head] in word_list("verbs of many senses") and head not in reading.syntax.objects
        )
        found = adverb_class(word)
        return ModifierClass.UNKNOWN if is_needed and found is ModifierClass.SUBSECTIVE else found
    if reading.classes[index] != "a":
        return ModifierClass.UNKNOWN
    if role is Role.ATTRIBUTE and (reading.classes[head] != "n" or is_redundant(word, reading.lemmas[head])):
        return ModifierClass.NONRESTRICTIVE
    return adjective_class(word)


@cache
def _table() -> dict[str, dict[str, str]]:
    table: dict[str, dict[str, str]] = read_yaml("modifiers.yaml")
    return table


@cache
def _classes(part: str) -> dict[str, ModifierClass]:
    return {word: ModifierClass(name) for name, words in _table()[part].items() for word in items(words)}
