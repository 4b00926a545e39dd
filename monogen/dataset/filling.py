"""The sentences that fill a dataset after the user's: WordNet's examples, and some stock ones."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any
from zlib import crc32

from monogen.ccg import RawText
from monogen.dataset.cues import words_of
from monogen.lexicon.inflection import inflect, lemmatize
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet.examples import usage_examples
from monogen.parsing.boundaries import zipf
from monogen.rewrite.fillers import choices, filled
from monogen.system.yaml_files import shipped_yaml

_PAST_ACT_WEIGHT = 3  # of its settings, since few examples can take them
_TEST_EVERY = 5
_RAREST_WORD = 2.0  # Zipf: once in ten million words


def filling_sentences(*, for_tests: bool, for_long_chains: bool = False) -> Iterator[RawText]:
    """A set that is all test pairs has examples of its own, so that no model was trained on them."""
    for example in usage_examples():
        if (crc32(example.text.encode()) % _TEST_EVERY == 0) != for_tests:
            continue
        yield RawText(example.id, example.text, document=example.id)
        rng = Random(example.text)
        is_set = for_long_chains or rng.random() < float(_settings()["share"])
        if is_set and (text := _in_a_setting(example.text, rng, for_long_chains)):
            yield RawText(f"{example.id}/set", text, document=example.id)
        if not for_tests and rng.random() < float(_settings()["stock share"]):
            text = filled(rng.choice(_settings()["stock"]), rng)
            yield RawText(f"stock/{crc32(text.encode()):08x}", text)


def has_plain_words(sentence: RawText) -> bool:
    """Many an example is there to show a word that nobody uses: *attorned*, *betimes*."""
    return all(zipf(word) >= _RAREST_WORD for word in words_of(sentence.text) if word.isalpha())


def _in_a_setting(example: str, rng: Random, is_long: bool) -> str | None:
    first, _, rest = example.removesuffix(".").partition(" ")
    if "," in example or first.lower() not in word_list("sentence openers"):
        return None
    table, verb = _settings(), rest.partition(" ")[0]
    gaps = {"clause": f"{first if first == 'I' else first.lower()} {rest}"}
    settings = [] if is_long else table["any example"]
    if (names := table["pronouns"].get(first)) and verb == inflect(lemmatize(verb, "v"), "VBD"):
        gaps |= {"she": rng.choice(choices(names)), "did": rest}
        settings = settings + _PAST_ACT_WEIGHT * table["long past act" if is_long else "past act"]
    return filled(rng.choice(settings), rng, **gaps) if settings else None


@cache
def _settings() -> Any:
    return shipped_yaml("dataset/settings.yaml")
