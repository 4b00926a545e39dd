"""In which senses one word is another, or a kind of it: by WordNet at any distance, and by links.tsv."""

import re
from functools import cache, lru_cache
from math import log

from monogen.lexicon.entries import entry
from monogen.lexicon.tables import items, rows
from monogen.lexicon.wordnet.database import load_wordnet

_RARE = 0.04  # a reader does not look for a sense of the wider word that has a smaller share than this


@lru_cache(1 << 15)
def shares(lemma: str, pos: str) -> dict[str, float]:
    """Its senses, each with its share of the word's uses."""
    counts = load_wordnet().tag_counts(lemma, pos) if pos != "p" else ()
    weights = {sense: count + 1 / rank for rank, (sense, count) in enumerate(counts, 1)}
    total = sum(weights.values())
    return {sense: weight / total for sense, weight in weights.items()}


@lru_cache(1 << 15)
def reach(lemma: str, pos: str) -> tuple[frozenset[str], frozenset[str]]:
    """What the word is, and all that it is or lies under. Two words are unlinked unless these meet."""
    own = frozenset({lemma, *shares(lemma, pos)})
    above = [load_wordnet().ancestors(sense) for sense in shares(lemma, pos)]
    return own, own.union(listed_above(lemma, pos), *above)


def senses_under(lemma: str, other: str, pos: str) -> dict[str, bool]:
    """The senses of `lemma` that a usual sense of `other` covers, and for each whether it is that sense."""
    usual = {sense for sense, share in shares(other, pos).items() if share >= _RARE}
    ancestors = load_wordnet().ancestors
    return {s: s in usual for s in shares(lemma, pos) if s in usual or not usual.isdisjoint(ancestors(s))}


@lru_cache(1 << 15)
def listed_above(lemma: str, pos: str) -> frozenset[str]:
    """The words that the table makes it the same as, or a kind of."""
    found = [lemma]
    for word in found:
        found += [wider for wider in _table().get((word, pos), ()) if wider not in found]
    return frozenset(found[1:])


@lru_cache(1 << 14)
def is_kind_of_its_head(compound: str, head: str) -> bool:
    """Mineral water is water. A loan shark is a shark only in a sense that is no animal."""
    wordnet, senses = load_wordnet(), shares(head, "n")
    lines = [frozenset(wordnet.ancestors(own)) for own in shares(compound, "n")]
    if not lines or entry(head, "nouns").needs:  # a family history of cancer is no history of cancer
        return False
    above = lines[0] if all(not line.isdisjoint(senses) for line in lines) else frozenset()
    if compound.partition(" ")[0].endswith("ing") and _near(compound, "n") & _near(head, "n") & above:
        return (
            wordnet.synset(next(iter(senses))).lexname == "noun.artifact"
        )  # a sailing boat, but no shooting star
    is_animal = [wordnet.synset(sense).lexname == "noun.animal" for sense in senses]
    return any(
        sense in above and is_it >= is_animal[0] for sense, is_it in zip(senses, is_animal, strict=True)
    )


def commonness(lemma: str, pos: str) -> float:
    """Grows with how often the word was tagged, and with how many senses it has."""
    return log(1 + sum(count + 1 for _, count in load_wordnet().tag_counts(lemma, pos)))


def affinity(lemma: str, other: str, pos: str) -> bool:
    """Whether one word helps to define the other, or both lie within two steps of one kind."""
    return (
        other in _defining(lemma, pos)
        or lemma in _defining(other, pos)
        or not _near(lemma, pos).isdisjoint(_near(other, pos))
    )


@lru_cache(1 << 14)
def _defining(lemma: str, pos: str) -> frozenset[str]:
    glosses = (load_wordnet().synset(sense).gloss for sense in list(shares(lemma, pos))[:3])
    return frozenset(
        word.removesuffix("s") for gloss in glosses for word in re.findall(r"\w+", gloss.lower())
    )


@lru_cache(1 << 14)
def _near(lemma: str, pos: str) -> frozenset[str]:
    found = set(list(shares(lemma, pos))[:3])
    for _ in range(2):
        found |= {above for sense in found for above in load_wordnet().synset(sense).hypernyms}
    return frozenset(found)


@cache
def homonyms() -> frozenset[str]:
    return frozenset(word for (line,) in rows("wordnet/homonyms.txt") for word in line.split())


@cache
def _table() -> dict[tuple[str, str], list[str]]:
    found: dict[tuple[str, str], list[str]] = {}
    for pos, words, _, *wider in rows("wordnet/links.tsv"):
        for word in items(words):
            found.setdefault((word, pos), []).extend(items(wider[0] if wider else words))
    return found
