"""What the user asked to see, in whichever format."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from monogen.polarity import Operators
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.suggestions import Suggestion, suggest
from monogen.render.explain import why
from monogen.render.spans import Span, words

if TYPE_CHECKING:
    from monogen.render.query import Query


@dataclass(frozen=True, slots=True)
class View:
    width: int | None = None  # in the format's own unit: columns, pixels or points
    colour: bool = False  # for the terminal
    senses: bool = False  # for the terminal; the other formats always show them
    explain: bool = False
    where: Query | None = None
    operators: Operators | None = None  # those that made the marks

    def found(self, marked: MarkedSentence) -> set[int]:
        """The positions of the tokens to highlight."""
        spans = self.where.find(marked) if self.where else []
        return {index for span in spans for index in range(span.start, span.end)}

    def explanations(self, marked: MarkedSentence) -> list[tuple[Span, str]]:
        """What was found, or else every word, each with its chain."""
        if not self.explain or marked.sentence.derivation is None:
            return []
        spans = self.where.find(marked) if self.where else words(marked)
        return [(span, why(marked, span.mark)) for span in spans]

    def suggestions(self, marked: MarkedSentence) -> list[Suggestion]:
        """The entries that the explained words wait for."""
        if not self.explain:
            return []
        return suggest(marked, self.operators, self.found(marked) if self.where else None)


PLAIN = View()
