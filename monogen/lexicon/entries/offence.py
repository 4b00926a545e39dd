"""Words that must not be put into anybody's training data."""

import re
from functools import cache, lru_cache

from monogen.lexicon.inflection import inflect
from monogen.lexicon.tables import items, rows
from monogen.lexicon.wordnet import load_wordnet

_WORD = re.compile(r"[a-z]+")


def is_offensive(text: str) -> bool:
    """Whether `text` holds a slur, a sexual term, or a word for ethnicity, religion or disability."""
    return any(map(_is_offensive_word, _WORD.findall(text.lower())))


def is_offensive_sense(sense: str) -> bool:
    return not _lists()[0].isdisjoint(load_wordnet().synset(sense).usages)


@lru_cache(1 << 16)
def _is_offensive_word(word: str) -> bool:
    if word in _lists()[1]:
        return True
    wordnet = load_wordnet()
    senses = wordnet.senses(word, "n") or wordnet.senses(word.removesuffix("s"), "n")
    return bool(senses) and all(map(is_offensive_sense, senses))


@cache
def _lists() -> tuple[frozenset[str], frozenset[str]]:
    lists = {name: items(cell) for name, cell in rows("entries/offensive.tsv")}
    labels = frozenset(lists.pop("usage label"))
    words = (word for listed in lists.values() for word in listed)
    return labels, frozenset(inflect(word, tag) for word in words for tag in ("NN", "NNS", "VBD", "VBG"))
