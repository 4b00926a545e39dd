"""What is known of a word: one entry a lemma. features.yaml, beside the tables, explains the features."""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

WordClass = Literal["verbs", "adjectives", "adverbs", "prepositions", "nouns"]


class Entry(msgspec.Struct, frozen=True, gc=False):
    """A word that has no line gets the empty entry, which allows nothing."""

    flags: frozenset[str] = frozenset()
    needs: frozenset[str] = frozenset()
    effects: dict[str, str] = {}  # by slot: up, down, anti or unknown
    implications: dict[str, str] = {}  # by slot: two of the signs + - o

    def __contains__(self, flag: str) -> bool:
        return flag in self.flags

    def effect_through(self, preposition: str) -> str:
        return self.effects.get(preposition) or self.effects.get("pp", "unknown")


UNLISTED = Entry()


def entry(lemma: str, word_class: WordClass) -> Entry:
    features = lemmas(word_class).get(lemma)
    return UNLISTED if features is None else parsed(features)


@cache
def lemmas(word_class: WordClass) -> dict[str, str]:
    """Each lemma of a class with its features, as written."""
    text = files("monogen.resources").joinpath(f"lexicon/entries/{word_class}.tsv").read_text("utf-8")
    return dict(line.partition("\t")[::2] for line in text.splitlines() if not line.startswith("#"))


@cache
def parsed(features: str) -> Entry:
    values = dict(feature.partition("=")[::2] for feature in features.split())
    needs = values.pop("needs", "")
    slots = {slot: value.partition("/") for slot, value in values.items() if value}
    return Entry(
        frozenset(values.keys() - slots.keys()),
        frozenset(needs.split(",")) if needs else frozenset(),
        {slot: effect for slot, (effect, _, _) in slots.items()},
        {slot: signs for slot, (_, _, signs) in slots.items() if signs},
    )
