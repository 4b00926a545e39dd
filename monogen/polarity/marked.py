"""A sentence with a mark on every word and phrase."""

from dataclasses import dataclass
from typing import Any

from monogen.ccg import Node, Sentence, Token
from monogen.polarity.doubts import Doubt, doubts_about
from monogen.polarity.marks import ARROWS, UNMARKED, Mark, Polarity, Step, mark_below


@dataclass(frozen=True, slots=True)
class MarkedSentence:
    sentence: Sentence
    marks: tuple[Mark, ...]  # one a token
    # Where a modifier added to each word would land. It differs from the word's own mark for an operator:
    # "nobody" is up, and the "here" of "nobody here" is down.
    modifier_marks: tuple[Mark, ...]
    # The operator that each token is, or is part of, by its name in operators.yaml.
    operator_names: tuple[str | None, ...]

    @property
    def text(self) -> str:
        return self.sentence.text

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.sentence.tokens

    def mark_of(self, node: Node) -> Mark:
        return self.span_mark(node.start, node.end)

    def span_mark(self, start: int, end: int) -> Mark:
        """The mark of ``tokens[start:end]`` as a whole: its words' paths without the span's own operators."""
        tokens = self.sentence.tokens
        words = [index for index in range(start, end) if is_word(tokens[index])] or [start]
        first, *others = {id(mark): mark for index in words if (mark := self.marks[index])}.values()
        if not others:
            return first
        # A step over every word is not the span's own, though it names one of them: "generic", for one.
        shared = set(first.path).intersection(*[other.path for other in others])
        outer, *rest = dict.fromkeys(
            tuple([s for s in mark.path if s in shared or (s.operator and not start <= s.token < end)])
            for mark in (first, *others)
        )
        mark = mark_below(outer)
        for other in map(mark_below, rest):
            if other.polarity is not mark.polarity:
                reason = "its words lie under different operators"
                return mark.under(Step("split phrase", Polarity.UNKNOWN, start, reason=reason))
            mark = mark.agreed_with(other)
        return mark

    def doubts_about(self, start: int, end: int) -> list[Doubt]:
        """What makes the attachment or the extent of ``tokens[start:end]`` unsure, with the rival hosts."""
        return list(doubts_about(self.sentence, start, end))

    def phrases(self) -> list[tuple[Node, Mark]]:
        """Every constituent above the words, parents first."""
        derivation = self.sentence.derivation
        nodes = [node for node in derivation.walk() if node.children] if derivation else []
        if not any(mark.path for mark in self.marks):
            return [(node, UNMARKED) for node in nodes]
        return [(node, self.mark_of(node)) for node in nodes]

    def to_dict(self) -> dict[str, Any]:
        """The record that ``monogen polarize --format json`` prints."""
        sentence, tokens = self.sentence, self.sentence.tokens
        record: dict[str, Any] = {
            "id": sentence.id,
            "text": sentence.text,
            "tokens": [
                {
                    "text": token.text,
                    "start": token.start,
                    "end": token.end,
                    "lemma": token.lemma,
                    "category": token.category and token.category.text,
                    "semtag": token.semtag,
                    "sense": token.sense,
                    "polarity": str(mark.polarity),
                    "operators": mark.operators if mark.steps else [],
                }
                for token, mark in zip(tokens, self.marks, strict=True)
            ],
            "phrases": [
                {
                    "category": node.category.text,
                    "start": tokens[node.start].start,
                    "end": tokens[node.end - 1].end,
                    "polarity": str(mark.polarity),
                }
                for node, mark in self.phrases()
            ],
        }
        if sentence.error:
            record["error"] = sentence.error
        return record

    def __str__(self) -> str:
        return " ".join(
            [
                token.text + ARROWS[mark.polarity] if token.text.isalnum() or is_word(token) else token.text
                for token, mark in zip(self.sentence.tokens, self.marks, strict=True)
            ]
        )


def is_word(token: Token) -> bool:
    text = token.text
    return text.isalnum() or text[:1].isalnum() or text[-1:].isalnum()
