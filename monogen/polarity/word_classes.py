"""Sorts words into the classes of word_classes.yaml."""

import re
from collections import defaultdict
from functools import lru_cache

import msgspec


class WordClass(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Words that a pattern's ``<name>`` stands for. A word belongs if any one field says so."""

    words: frozenset[str] = frozenset()
    spelling: str = ""  # a regular expression
    semtags: frozenset[str] = frozenset()
    pos: frozenset[str] = frozenset()


class Classifier:
    def __init__(self, classes: dict[str, WordClass]) -> None:
        self._by_word: dict[str, list[str]] = defaultdict(list)
        self._by_semtag: dict[str | None, list[str]] = defaultdict(list)
        self._by_pos: dict[str | None, list[str]] = defaultdict(list)
        self._spellings = [
            (f"<{name}>", re.compile(c.spelling).fullmatch) for name, c in classes.items() if c.spelling
        ]
        for name, word_class in classes.items():
            for word in word_class.words:
                self._by_word[word].append(f"<{name}>")
            for semtag in word_class.semtags:
                self._by_semtag[semtag].append(f"<{name}>")
            for pos in word_class.pos:
                self._by_pos[pos].append(f"<{name}>")
        self._untagged = lru_cache(maxsize=1 << 16)(self._names_by_spelling)

    def names(self, word: str, semtag: str | None, pos: str | None) -> frozenset[str]:
        """All that a pattern may call the word: the word itself, and each ``<class>`` that holds it."""
        names, tagged = self._untagged(word), (*self._by_semtag.get(semtag, ()), *self._by_pos.get(pos, ()))
        return names if names.issuperset(tagged) else names.union(tagged)

    def _names_by_spelling(self, word: str) -> frozenset[str]:
        spelled = [name for name, matches in self._spellings if matches(word)]
        return frozenset((word, *spelled, *self._by_word.get(word, ())))
