"""The source sentence or one of its twins, addressed by the positions of the source's words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark
from monogen.rewrite.kinds import TwinKind
from monogen.rewrite.syntax import NounPhrase, Syntax

GONE = -1


@dataclass(slots=True)
class Variant:
    source: Syntax
    marked: MarkedSentence
    places: Sequence[int]  # where each word of the source now is, or GONE
    twin: tuple[TwinKind, ...] = ()
    forms: Mapping[int, str] = field(default_factory=dict)  # Penn tags of the words that were inflected anew
    determiners: Mapping[int, str] = field(default_factory=dict)  # new ones, by their noun

    @classmethod
    def of_source(cls, source: Syntax) -> "Variant":
        return cls(source, source.marked, range(len(source.tokens)))

    def keeps(self, *indexes: int) -> bool:
        return all(self.places[index] != GONE for index in indexes)

    def start(self, index: int) -> int:
        return self.marked.tokens[self.places[index]].start

    def end(self, index: int) -> int:
        return self.marked.tokens[self.places[index]].end

    def text(self, first: int, last: int) -> str:
        """These words as they would be written in the middle of a sentence."""
        start = self.start(first)
        text = self.marked.text[start : self.end(last)]
        if start == 0 and not self.source.is_always_capitalised(first):
            return text[0].lower() + text[1:]
        return text

    def form(self, index: int) -> str:
        return self.forms.get(index) or self.source.words.form(index)

    def determiner(self, phrase: NounPhrase) -> str:
        return self.determiners.get(phrase.head, phrase.determiner)

    def mark(self, index: int) -> Mark:
        return self.marked.marks[self.places[index]]

    def modifier_mark(self, index: int) -> Mark:
        return self.marked.modifier_marks[self.places[index]]

    def span_mark(self, first: int, last: int) -> Mark:
        return self.marked.span_mark(self.places[first], self.places[last] + 1)
