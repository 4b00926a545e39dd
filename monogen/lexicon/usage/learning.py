"""Counts what a text attests, a chunk at a time."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from monogen.ccg import RawText, Sentence
from monogen.lexicon.forms import WordForms
from monogen.lexicon.usage.contexts import Observation, observations
from monogen.readers import Chunk, ErrorLog, decode
from monogen.system.errors import InputError
from monogen.system.parallel import ordered_map

Parse = Callable[[Iterable[RawText | Sentence]], Iterable[Sentence]]
MOST_ENTRIES = 2_000_000


@dataclass
class Tally:
    sentences: int = 0
    counts: Counter[Observation] = field(default_factory=Counter)

    def add(self, other: "Tally", *, most: int = MOST_ENTRIES) -> None:
        """Past `most` entries the rarest are forgotten, so that memory does not grow with the text."""
        self.sentences += other.sentences
        self.counts.update(other.counts)
        if len(self.counts) > most:
            self.counts = Counter(dict(self.counts.most_common(most // 2)))

    def pairs(self, slot: str) -> int:
        """How many different words fill this slot of a head."""
        return sum(name == slot for _, name, _ in self.counts)


def count_chunks(chunks: Iterable[Chunk], parse: Parse, log: ErrorLog, workers: int | None) -> Tally:
    total = Tally()
    for tally, items, errors in ordered_map(partial(_count, parse), chunks, workers=workers):
        log.add(items, errors)
        total.add(tally)
    log.finish()
    return total


def _count(parse: Parse, chunk: Chunk) -> tuple[Tally, int, list[InputError]]:
    decoded, tally = decode(chunk), Tally()
    for sentence in parse(decoded.items):
        if sentence.derivation is not None:
            tally.sentences += 1
            tally.counts.update(observations(WordForms(sentence)))
    return tally, len(decoded.items), decoded.errors
