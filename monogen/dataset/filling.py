"""The sentences that fill a dataset once the user's are used up: WordNet's examples, some in a longer setting."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from monogen.ccg import RawText
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet.examples import usage_examples
from monogen.rewrite.fillers import choices, filled
from monogen.system.yaml_files import shipped_yaml


def filling_sentences() -> Iterator[RawText]:
    for example in usage_examples():
        yield RawText(example.id, example.text, document=example.id)
        rng = Random(example.text)
        if rng.random() < float(_settings()["share"]) and (text := _in_a_setting(example.text, rng)):
            yield RawText(f"{example.id}/set", text, document=example.id)


def _in_a_setting(example: str, rng: Random) -> str | None:
    first, _, rest = example.removesuffix(".").partition(" ")
    if "," in example or first.lower() not in word_list("sentence openers"):
        return None
    gaps, settings = {"clause": f"{first if first == 'I' else first.lower()} {rest}"}, _settings()["any example"]
    if names := _settings()["pronouns"].get(first):
        gaps |= {"she": rng.choice(choices(names)), "did": rest}
        settings = settings + 2 * _settings()["with a pronoun"]
    return filled(rng.choice(settings), rng, **gaps)


@cache
def _settings() -> Any:
    return shipped_yaml("dataset/settings.yaml")
