"""Sentences cut out of raw text, ready for any parser."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from monogen.ccg import RawText, Sentence
from monogen.parsing.segments import Segment
from monogen.parsing.words import split_words
from monogen.readers.prose.cleaning import clean, repaired
from monogen.readers.prose.layout import Block, blocks
from monogen.readers.prose.negatives import damaged_negative
from monogen.readers.prose.sentences import Piece, pieces, standing_alone
from monogen.readers.prose.tags import lone_strike
from monogen.system.limits import MAX_LINE_CHARACTERS, MAX_TOKENS

CUT_OFF = "this may only complete what stands before it, such as a negative or the lead-in of a list"
DAMAGED = "may be a damaged negative: correct its spelling"
HALF_STRUCK = "lacks its other tag in this paragraph, so it is unclear what is struck out"


def segment(raw: RawText) -> Iterator[Segment | Sentence]:
    """The text's sentences, cleaned. One that no parser should get is already a Sentence, with its error."""
    if len(raw.text) > MAX_LINE_CHARACTERS:
        error = f"more than {MAX_LINE_CHARACTERS:,} characters: split the text"
        yield Sentence(raw.id, raw.text, (), error=error)
        return
    found = list(_pieces(raw)) or [Piece("")]
    for number, (text, is_cut_off) in enumerate(found, 1):
        name = f"{raw.id}.{number}" if len(found) > 1 and not raw.shares_id else raw.id
        too_long = len(text.split(maxsplit=MAX_TOKENS)) > MAX_TOKENS
        words, starts = ([], []) if too_long else split_words(text)
        part = Segment(name, text, words, starts, raw.tree)
        if too_long or len(words) > MAX_TOKENS:
            yield Sentence(name, text, (), error=f"more than {MAX_TOKENS} tokens: split the sentence")
        elif not words:
            yield Sentence(name, text, (), error="no words")
        elif tag := lone_strike(text):
            yield Sentence(name, text, part.bare_tokens(), error=f"{tag!r} {HALF_STRUCK}")
        elif doubt := CUT_OFF if is_cut_off else _damage(words):
            yield Sentence(name, text, part.bare_tokens(), error=doubt)
        else:
            yield part


def unless_damaged(sentence: Sentence) -> Sentence:
    """A sentence that came with its derivation loses it if it may hide a negative."""
    if sentence.derivation and (error := _damage([token.text for token in sentence.tokens])):
        return replace(sentence, derivation=None, error=error, rivals=(), doubts=(), doubt_heads=())
    return sentence


def _damage(words: Sequence[str]) -> str | None:
    found = damaged_negative(words)
    return found and f"{found!r} {DAMAGED}"


def _pieces(raw: RawText) -> Iterator[Piece]:
    if raw.tree:  # its offsets must hold
        yield Piece(raw.text)
    elif not raw.is_paragraph:
        yield Piece(clean(raw.text), raw.is_fragment)
    else:
        lines = repaired(raw.text).splitlines()
        for block in blocks(enumerate(lines)) if len(lines) > 1 else [Block(0, "".join(lines))]:
            for text, is_cut_off in map(standing_alone, pieces(" ".join(clean(block.text).split()))):
                yield Piece(text, is_cut_off or block.is_fragment or raw.is_fragment)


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
