"""One clean sentence, cut into words: what any parser takes."""

from typing import NamedTuple

from monogen.ccg import Arc, Token

NO_DERIVATION = "the parser found no derivation"


class Segment(NamedTuple):
    id: str
    text: str
    words: list[str]
    starts: list[int]
    tree: tuple[Arc, ...] = ()

    def bare_tokens(self) -> tuple[Token, ...]:
        spans = ((start, start + len(word)) for word, start in zip(self.words, self.starts, strict=True))
        return tuple(Token(self.text[start:end], start, end) for start, end in spans)
