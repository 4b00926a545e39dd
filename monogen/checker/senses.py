"""How two words are related in WordNet, at any distance, weighing their senses by how common they are."""

import re
from functools import lru_cache
from typing import NamedTuple

from monogen.checker.knowledge import table
from monogen.checker.verdict import Relation
from monogen.lexicon.inflection import inflect
from monogen.lexicon.wordnet import load_wordnet

_USUAL = 0.1  # the chance of a sense
_FORMS = {"n": ("NN", "NNS"), "v": ("VB", "VBZ", "VBD", "VBN", "VBG"), "a": ("JJ",), "r": ("RB",)}


class Link(NamedTuple):
    relation: Relation
    weight: float  # the chance of the two senses that give it
    rival: float  # the same for the likeliest other relation
    same_form: bool


@lru_cache(1 << 14)
def link(old: str, new: str, pos: str) -> Link | None:
    """The likeliest relation between two inflected words or phrases."""
    wordnet = load_wordnet()
    best: dict[Relation, tuple[float, bool]] = {}
    for sense, chance, forms in _readings(old, pos):
        for other, other_chance, other_forms in _readings(new, pos):
            if sense == other:
                relation = Relation.EQUIVALENT
            elif other in wordnet.ancestors(sense):
                relation = Relation.MORE_GENERAL
            elif sense in wordnet.ancestors(other):
                relation = Relation.MORE_SPECIFIC
            else:
                continue
            found = chance * other_chance, not forms.isdisjoint(other_forms)
            best[relation] = max(found, best.get(relation, found))
    if not best:
        return None
    relation = max(best, key=best.__getitem__)
    weight, same_form = best.pop(relation)
    return Link(relation, weight, max((rival for rival, _ in best.values()), default=0.0), same_form)


def by_definition(old: str, new: str) -> Relation | None:
    """A noun is likely to be a kind of one that defines it: a husband is "a married man"."""
    general, specific = _defines(new, old), _defines(old, new)
    return None if general == specific else Relation.MORE_GENERAL if general else Relation.MORE_SPECIFIC


def _defines(word: str, defined: str) -> bool:
    spellings = {inflect(lemma, tag) for lemma in lemmas(word, "n") for tag in _FORMS["n"]}
    glosses = (
        load_wordnet().synset(sense).gloss for sense, chance, _ in _readings(defined, "n") if chance > _USUAL
    )
    return any(not spellings.isdisjoint(re.findall(r"\w+", gloss.lower())) for gloss in glosses)


@lru_cache(1 << 14)
def lemmas(text: str, pos: str) -> tuple[str, ...]:
    wordnet = load_wordnet()
    if pos == "n" and (singular := table("words")["plurals"].get(text)):
        return singular, text
    head, _, rest = text.partition(" ")
    if pos == "v" and rest:
        phrases = (f"{lemma} {rest}" for lemma in wordnet.lemmas(head, pos))
        return tuple(phrase for phrase in phrases if wordnet.senses(phrase, pos))
    return wordnet.lemmas(text, pos) or wordnet.lemmas(text.replace("-", " "), pos)


def forms(text: str, lemma: str, pos: str) -> frozenset[str]:
    return frozenset(tag for tag in _FORMS[pos] if inflect(lemma, tag) == text)


@lru_cache(1 << 14)
def _readings(text: str, pos: str) -> list[tuple[str, float, frozenset[str]]]:
    weighed = [
        (sense, count + 1 / rank, forms(text, lemma, pos))
        for lemma in lemmas(text, pos)
        for rank, (sense, count) in enumerate(load_wordnet().tag_counts(lemma, pos), 1)
    ]
    total = sum(weight for _, weight, _ in weighed)
    return [(sense, weight / total, tags) for sense, weight, tags in weighed]
