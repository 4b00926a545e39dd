"""Which words exclude each other: opposites, and sister terms such as colours and weekdays."""

from functools import cache, lru_cache

from monogen.lexicon.tables import items, rows
from monogen.lexicon.wordnet import load_wordnet


def excluding(lemma: str, pos: str) -> tuple[str, ...]:
    """The commonest word of each set that excludes this one. `pos` is a, n, v, r, or p for a preposition."""
    return tuple(dict.fromkeys(words[0] for words in _rivals().get((lemma, pos), ())))


@lru_cache(1 << 14)
def excludes(lemma: str, other: str, pos: str) -> bool:
    """By the table, or as adjectives or adverbs whose first senses WordNet opposes."""
    if any(other in words for words in _rivals().get((lemma, pos), ())):
        return True
    wordnet = load_wordnet()
    firsts = [sense for word in (lemma, other) if pos in "ar" for sense in wordnet.senses(word, pos)[:1]]
    return len(firsts) == 2 and firsts[1] in wordnet.synset(firsts[0]).antonyms


@cache
def _rivals() -> dict[tuple[str, str], list[list[str]]]:
    found: dict[tuple[str, str], list[list[str]]] = {}
    for pos, cell in rows("entries/exclusions.tsv"):
        members = [member.split("/") for member in items(cell)]
        for member in members:
            for word in member:
                found.setdefault((word, pos), []).extend(each for each in members if each is not member)
    return found
