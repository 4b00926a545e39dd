"""One sentence of a pair, cut into the units that are aligned: words, and determiners as wholes."""

from __future__ import annotations

import re
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from monogen.ccg import Category, Rule, Sentence
from monogen.checker.determiners import Determiner, named, read_determiner
from monogen.checker.knowledge import table
from monogen.lexicon import SentenceWords
from monogen.polarity import Mark, MarkedSentence, Operators, Polarity, polarize

# Punctuation is passed over, but for the question mark; other symbols ($, %, +) say something.
_PIECE = re.compile(
    r"(?<!\w)-?[0-9]+(?:[.,:/][0-9]+)*(?!\w)|['’]?\w+(?:['’]\w+)*|[^\w\s.,;:!'\"‘’“”()\[\]…–—-]"
)


class Unit(NamedTuple):
    key: str
    start: int  # characters
    end: int
    first: int  # tokens
    last: int
    determiner: Determiner | None = None


class Side:
    def __init__(self, sentence: Sentence, operators: Operators | None) -> None:
        self._operators = operators
        self.marked = polarize(sentence, operators)
        self.tokens = sentence.tokens
        self.trees = (sentence.derivation, *sentence.rivals) if sentence.derivation else ()
        self.units = self._with_determiners(self._words())
        self.keys = [unit.key for unit in self.units]

    @cached_property
    def words(self) -> SentenceWords:
        return SentenceWords(self.marked.sentence)

    @cached_property
    def readings(self) -> list[MarkedSentence]:
        """The marks by each of the parser's close analyses alone, best first."""
        alone = (replace(self.marked.sentence, derivation=tree, rivals=()) for tree in self.trees)
        return [polarize(sentence, self._operators) for sentence in alone]

    def run(self, start: int, end: int) -> Run:
        return Run(self, start, end)

    def is_inside_token(self, position: int) -> bool:
        """Whether the units before and after this position are words of one expression, like "ice cream"."""
        return 0 < position < len(self.units) and self.units[position - 1].last == self.units[position].first

    def says_any(self, phrases: frozenset[str]) -> bool:
        """Whether the sentence holds one of these words, or pairs of words."""
        return not phrases.isdisjoint([*self.keys, *map(" ".join, pairwise(self.keys))])

    def _words(self) -> list[Unit]:
        spellings = table("words")["spellings"]
        words = []
        for index, token in enumerate(self.tokens):
            if token.text == "," and (conjunction := self._conjunction_of_list(index)):
                words.append(Unit(conjunction, token.start, token.end, index, index))
            for piece in _PIECE.finditer(token.text):
                spelled = piece[0].lower().replace("’", "'")
                start, end = token.start + piece.start(), token.start + piece.end()
                words += [
                    Unit(key, start, end, index, index) for key in spellings.get(spelled, spelled).split()
                ]
        return words

    def _conjunction_of_list(self, comma: int) -> str | None:
        """In "A, B or C" the comma stands for "or"."""
        tree = self.marked.sentence.derivation
        path = tree.path_to(comma) if tree else []
        if len(path) < 3 or path[-2].rule is not Rule.CONJUNCTION or path[-2].start != comma:
            return None
        later = [token.text.lower() for token in self.tokens[comma + 1 :]]
        found = next((word for word in later if word in table("words")["conjunctions"]), None)
        return None if found == later[0] else found

    def _with_determiners(self, words: list[Unit]) -> list[Unit]:
        keys = [word.key for word in words]
        units, index = [], 0
        while index < len(words):
            unit, end = words[index], index + 1
            found = read_determiner(keys, index)
            if found and not self.marked.text.startswith("-", words[found[1] - 1].end):  # "a two-way street"
                determiner, end = found
                if determiner.free_choice and not self._is_licensed(unit.first):
                    determiner = named("every", determiner.noun)
                last = words[end - 1]
                unit = Unit(
                    " ".join(keys[index:end]), unit.start, last.end, unit.first, last.last, determiner
                )
            units.append(unit)
            index = end
        return units

    def _is_licensed(self, index: int) -> bool:
        """Whether "any" is existential: if it is not, it flips what it takes."""
        marks = (self.marked.modifier_marks[index], *self.marked.marks[index + 1 :])
        return not any(
            step.token == index and step.effect is Polarity.DOWN for mark in marks for step in mark.steps
        )


class Run(NamedTuple):
    """The units ``side.units[start:end]``."""

    side: Side
    start: int
    end: int

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def units(self) -> list[Unit]:
        return self.side.units[self.start : self.end]

    @property
    def keys(self) -> list[str]:
        return self.side.keys[self.start : self.end]

    @property
    def key(self) -> str:
        return " ".join(self.keys)

    @property
    def term(self) -> str:
        """As a dictionary would have it, hyphens and all."""
        return self.text.lower().replace("’", "'")

    @property
    def tokens(self) -> range:
        return range(self.side.units[self.start].first, self.side.units[self.end - 1].last + 1)

    @property
    def characters(self) -> tuple[int, int]:
        units = self.side.units
        if self.size:
            return units[self.start].start, units[self.end - 1].end
        place = units[self.start].start if self.start < len(units) else units[-1].end if units else 0
        return place, place

    @property
    def text(self) -> str:
        return self.side.marked.text[slice(*self.characters)]

    @property
    def mark(self) -> Mark:
        return self.side.marked.span_mark(self.tokens.start, self.tokens.stop)

    @property
    def category(self) -> Category | None:
        """Of its last word."""
        return self.side.tokens[self.tokens[-1]].category

    @property
    def word_mark(self) -> Mark:
        """Of its last word. "Dogs" in "Dogs bark" is upward as a phrase, and unknown as a noun."""
        return self.side.marked.marks[self.tokens[-1]]

    @property
    def last_verb(self) -> Unit | None:
        """The nearest lexical verb before the run."""
        earlier = reversed(self.side.units[: self.start])
        return next((unit for unit in earlier if self.side.words.word_class(unit.first) == "v"), None)

    def part(self, start: int, end: int) -> Run:
        return Run(self.side, self.start + start, self.start + end)

    def before(self, inner: Run) -> Run:
        return Run(self.side, self.start, inner.start)

    def after(self, inner: Run) -> Run:
        return Run(self.side, inner.end, self.end)

    def shifted(self, by: int) -> Run:
        return Run(self.side, self.start + by, self.end + by)
