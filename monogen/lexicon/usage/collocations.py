"""Counts of which words go together: the shipped ones, by register, and those learned from a user's text."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

import msgspec

from monogen.lexicon.tables import read_counts
from monogen.lexicon.usage.contexts import Observation

Slots = dict[str, dict[str, int]]  # slot, filler
_decode_slots = msgspec.json.Decoder(Slots).decode
_NONE: dict[str, int] = {}
REGISTERS = ("everyday", "formal")


class Collocations:
    """A head's counts are decoded when they are first asked for."""

    def __init__(self, heads: Mapping[str, msgspec.Raw]) -> None:
        self.heads = heads
        self._decoded: dict[str, Slots] = {}

    def fillers(self, head: str, slot: str) -> dict[str, int]:
        if (slots := self._decoded.get(head)) is None:
            if head not in self.heads:
                return _NONE
            slots = self._decoded[head] = _decode_slots(self.heads[head])
        return slots.get(slot, _NONE)

    def count(self, head: str, slot: str, filler: str) -> int:
        return self.fillers(head, slot).get(filler, 0)

    def total(self, head: str) -> int:
        return sum(self.fillers(head, "as" if head.endswith(".n") else "use").values())


def by_head(counts: Counter[Observation]) -> dict[str, Slots]:
    """As the tables are stored: sorted, so that the same counts give the same bytes."""
    heads: dict[str, Slots] = {}
    for (head, slot, filler), number in sorted(counts.items()):
        heads.setdefault(head, {}).setdefault(slot, {})[filler] = number
    return heads


@cache
def shipped(is_formal: bool) -> Collocations:
    return Collocations(read_counts(f"usage/{REGISTERS[is_formal]}.json.gz", dict[str, msgspec.Raw]))


@lru_cache(1 << 14)
def anywhere(lemma: str, slot: str) -> Counter[str]:
    """A noun's fillers in both registers together."""
    found = Counter(shipped(False).fillers(f"{lemma}.n", slot))
    found.update(shipped(True).fillers(f"{lemma}.n", slot))
    return found


def is_formal(words: Iterable[str]) -> bool:
    """Whether the words are likelier in news, contracts and reference works than in everyday talk."""
    odds = _formality()
    return sum(odds.get(word, odds[""]) for word in words if word.islower()) > 0


@cache
def _formality() -> dict[str, float]:
    """Log odds by word. The empty word stands for all that are not listed."""
    return read_counts("usage/registers.json.gz", dict[str, float])
