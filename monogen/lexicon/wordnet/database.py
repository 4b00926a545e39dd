"""Looking things up in WordNet 3.0. Senses are named as the PMB names them: ``dog.n.01``."""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from monogen.lexicon.wordnet.cache import compiled_wordnet
from monogen.lexicon.wordnet.wndb import Synset

_REMEMBERED = 1 << 16
_MAPPED_BYTES = 1 << 26  # the whole file: workers share its pages, and a look-up makes no system call
_decode_synset = msgspec.msgpack.Decoder(Synset).decode
_decode_senses = msgspec.msgpack.Decoder(tuple[tuple[str, int], ...]).decode
# The detachment rules of morphy(7WN).
_ENDINGS = {
    "n": (("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh"), ("men", "man"),
          ("ies", "y")),
    "v": (("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    "a": (("er", ""), ("est", ""), ("er", "e"), ("est", "e")),
    "r": (),
}  # fmt: skip


class WordNet:
    """Get one with `load_wordnet`. Lemmas are in lower case, with spaces; `pos` is n, v, a or r."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        self.synset = lru_cache(_REMEMBERED)(self._synset)
        self.tag_counts = lru_cache(_REMEMBERED)(self._tag_counts)
        self.senses = lru_cache(_REMEMBERED)(self._senses)
        self.canonical = lru_cache(_REMEMBERED)(self._canonical)
        self.lemmas = lru_cache(_REMEMBERED)(self._lemmas)
        self.phrases = lru_cache(_REMEMBERED)(self._phrases)
        self.ancestors = lru_cache(_REMEMBERED)(self._ancestors)

    def is_a(self, sense: str, other: str) -> bool:
        """Whether `sense` is `other` or lies below it."""
        lower, upper = self.canonical(sense), self.canonical(other)
        return lower is not None and (lower == upper or upper in self.ancestors(lower))

    def all_synsets(self) -> Iterator[Synset]:
        return (
            _decode_synset(record) for (record,) in self._query("SELECT record FROM synsets ORDER BY rowid")
        )

    def _synset(self, sense: str) -> Synset:
        for (record,) in self._query("SELECT record FROM synsets WHERE name = ?", sense):
            return _decode_synset(record)
        if canonical := self.canonical(sense):
            return self.synset(canonical)
        raise KeyError(sense)

    def _tag_counts(self, lemma: str, pos: str) -> tuple[tuple[str, int], ...]:
        """The lemma's senses, each with the number of times that it was tagged in SemCor."""
        spelled = lemma.lower().replace("_", " ").replace("~", " ")
        for (senses,) in self._query("SELECT senses FROM lemmas WHERE lemma = ? AND pos = ?", spelled, pos):
            return _decode_senses(senses)
        return ()

    def _senses(self, lemma: str, pos: str) -> tuple[str, ...]:
        return tuple(sense for sense, _ in self.tag_counts(lemma, pos))

    def _canonical(self, sense: str) -> str | None:
        """The name of the sense's synset, which is called after its first word."""
        rest, _, number = sense.rpartition(".")
        lemma, _, pos = rest.rpartition(".")
        senses = self.senses(lemma, "a" if pos == "s" else pos)
        is_known = number.isdecimal() and len(number) < 4 and 1 <= int(number) <= len(senses)
        return senses[int(number) - 1] if is_known else None

    def _lemmas(self, word: str, pos: str) -> tuple[str, ...]:
        """Every lemma that `word` may be a form of, itself first."""
        word = word.lower()
        found = [
            row[0] for row in self._query("SELECT lemma FROM irregular WHERE form = ? AND pos = ?", word, pos)
        ]
        found = found or [word.removesuffix(old) + new for old, new in _ENDINGS[pos] if word.endswith(old)]
        return tuple(lemma for lemma in dict.fromkeys((word, *found)) if self.senses(lemma, pos))

    def _phrases(self, word: str) -> dict[str, str]:
        """The lemmas of several words that start with `word`, each with its parts of speech.

        What only begins such a lemma has none.
        """
        found: dict[str, str] = {}
        for lemma, pos in self._query(
            "SELECT lemma, pos FROM lemmas WHERE lemma > ? AND lemma < ?", f"{word} ", f"{word}!"
        ):
            found[lemma] = found.get(lemma, "") + pos
            while " " in (lemma := lemma.rpartition(" ")[0]):
                found.setdefault(lemma, "")
        return found

    def _ancestors(self, sense: str) -> frozenset[str]:
        start = self.synset(sense)
        found: set[str] = set()
        pending = list(start.hypernyms)
        while pending:  # not by recursion: Princeton's 3.0 has a cycle among its verbs
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += self.synset(name).hypernyms
        return frozenset(found - {start.name})

    def _query(self, sql: str, *values: str) -> list[Any]:
        local = self._local
        if getattr(local, "process", None) != os.getpid():  # a connection must not cross a fork or a thread
            local.connection = sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True)
            local.connection.execute(f"PRAGMA mmap_size = {_MAPPED_BYTES}")
            local.process = os.getpid()
        try:
            found: list[Any] = local.connection.execute(sql, values).fetchall()
        except UnicodeEncodeError:  # a lone surrogate is in no word
            return []
        return found


@cache
def load_wordnet() -> WordNet:
    """WordNet 3.0. The first use on a machine finds or downloads it, and compiles it."""
    return WordNet(compiled_wordnet())
