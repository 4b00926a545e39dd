"""Sentences cut out of raw text, ready for any parser."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from monogen.ccg import RawText, Sentence, Token
from monogen.limits import MAX_LINE_CHARACTERS, MAX_TOKENS
from monogen.parsing.words import split_sentences, split_words

NO_DERIVATION = "the parser found no derivation"


class Segment(NamedTuple):
    id: str
    text: str
    words: list[str]
    starts: list[int]

    def bare_tokens(self) -> tuple[Token, ...]:
        spans = ((start, start + len(word)) for word, start in zip(self.words, self.starts, strict=True))
        return tuple(Token(self.text[start:end], start, end) for start, end in spans)


def segment(raw: RawText) -> Iterator[Segment | Sentence]:
    """The text's sentences. One that no parser should be given is already a Sentence, with its error."""
    if len(raw.text) > MAX_LINE_CHARACTERS:
        yield Sentence(
            raw.id, raw.text, (), error=f"more than {MAX_LINE_CHARACTERS:,} characters: split the text"
        )
        return
    texts = split_sentences(raw.text) if raw.is_paragraph else [raw.text]
    for number, text in enumerate(texts, 1):
        name = f"{raw.id}.{number}" if len(texts) > 1 else raw.id
        too_long = len(text.split(maxsplit=MAX_TOKENS)) > MAX_TOKENS
        words, starts = ([], []) if too_long else split_words(text)
        if too_long or len(words) > MAX_TOKENS:
            yield Sentence(name, text, (), error=f"more than {MAX_TOKENS} tokens: split the sentence")
        elif not words:
            yield Sentence(name, text, (), error="no words")
        else:
            yield Segment(name, text, words, starts)


def with_named_senses(sentence: Sentence, senses: Iterable[tuple[str, str]]) -> Sentence:
    """Give each sense to the first token of its lemma and word class that has none."""
    tokens = list(sentence.tokens)
    for lemma, sense in senses:
        spelled = lemma.lower().replace("_", " ").replace("~", " ")
        tags = _PENN_PREFIXES.get(sense.rsplit(".", 2)[-2:][0], ())
        for index, token in enumerate(tokens):
            is_named = spelled in (token.lemma, token.text.lower())
            if is_named and token.sense is None and (token.pos is None or token.pos.startswith(tags)):
                tokens[index] = replace(token, sense=sense)
                break
    return replace(sentence, tokens=tuple(tokens))


_PENN_PREFIXES = {"n": ("NN",), "v": ("VB",), "a": ("JJ", "VBN", "VBG"), "s": ("JJ",), "r": ("RB",)}
