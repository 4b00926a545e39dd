"""What every kind of addition has in common."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec

from monogen.lexicon.entries import entry
from monogen.lexicon.entries.offence import is_offensive
from monogen.lexicon.reading import Reading
from monogen.lexicon.tables import word_list
from monogen.lexicon.usage.collocations import Collocations
from monogen.lexicon.wordnet import load_wordnet


class Addition(msgspec.Struct, frozen=True, gc=False):
    kind: str
    text: str
    weight: float  # how surely it reads well, from 0 to 1
    is_mass: bool = False
    lemma: str = ""  # of a noun; of a verb phrase, the phrase with its first word uninflected
    links: tuple[str, ...] = ("and", "or")  # the words that a coordinate reads well after


class Evidence(msgspec.Struct, frozen=True, gc=False):
    """How often a word was seen with a head, and how often in the sentence's own context too."""

    word: str
    with_head: int
    in_context: int
    is_learned: bool

    @property
    def weight(self) -> float:
        if self.in_context:
            return 1 - 0.2 / self.in_context
        return (0.8 if self.is_learned else 0.7) - 0.3 / self.with_head


def evidence(reading: Reading, head: str, slot: str, context: str) -> Iterator[Evidence]:
    """The user's own text is in the right register by definition, and comes first."""
    yield from _evidence(reading.vocabulary.learned, head, slot, context, True)
    yield from _evidence(reading.corpus, head, slot, context, False)


def _evidence(counts: Collocations, head: str, slot: str, context: str, is_learned: bool) -> list[Evidence]:
    fuller = counts.fillers(head, f"{slot}/{context}")
    return [
        Evidence(word, number, fuller.get(word, 0), is_learned)
        for word, number in counts.fillers(head, slot).items()
    ]


def best_first(reading: Reading, additions: Iterable[Addition]) -> list[Addition]:
    """Each text once, and none that repeats a word of the sentence or gives offence."""
    found: dict[str, Addition] = {}
    for addition in sorted(additions, key=lambda addition: -addition.weight):
        if (words := _content_words(addition.text)) is not None and reading.said.isdisjoint(words):
            found.setdefault(addition.text, addition)
    return list(found.values())


@lru_cache(1 << 15)
def _content_words(text: str) -> frozenset[str] | None:
    if is_offensive(text):
        return None
    words = [word for word in text.lower().split() if word not in word_list("function words")]
    lemmas = load_wordnet().lemmas
    return frozenset(words).union(*(lemmas(word, pos) for word in words for pos in "nv"))


def names_a_thing(noun: str) -> bool:
    """Not *majority*, *week*, *way* or the *one* of *no one*."""
    flags = entry(noun, "nouns").flags
    return noun not in word_list("function words") and flags.isdisjoint(("quantity", "time", "empty"))


@lru_cache(1 << 16)
def are_akin(one: str, other: str, pos: str) -> bool:
    """Whether, in some common sense of each, one is the other, its opposite or a kind of it."""
    wordnet = load_wordnet()
    for mine in map(wordnet.synset, wordnet.senses(one, pos)[:3]):
        for theirs in map(wordnet.synset, wordnet.senses(other, pos)[:3]):
            if wordnet.is_a(mine.name, theirs.name) or wordnet.is_a(theirs.name, mine.name):
                return True
            near = {mine.name, *mine.antonyms, *(mine.related if pos == "a" else ())}
            if not near.isdisjoint((theirs.name, *(theirs.related if pos == "a" else ()))):
                return True
    return one in other.split() or other in one.split()
