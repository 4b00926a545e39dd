"""Cut text into sentences and words.

spaCy does both. It takes over a second to import, so the commonest spellings are cut here, and a plain typed
sentence never loads it.
"""

from __future__ import annotations

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import yaml

if TYPE_CHECKING:
    from spacy.language import Language

# One character for one, so that offsets hold.
_STRAIGHTEN = str.maketrans("‘’ʼ´`“”„«»‐‑\u200b\ufeff", "'''''\"\"\"\"\"--  ")
_CLOSER = re.compile(r"""\.\.\.|[,;:?!"')%]""")
_COMMON = re.compile(
    rf"""(["'($]*?)
    ( (?:[od]')?[^\W_]+?(?:-[^\W_]+?)* | \d+(?:[.,:]\d+)+ | (?:[a-z]\.){{2,}} | -- )??
    ( n't | '(?:s|m|re|ve|ll|d) )?
    ( (?:{_CLOSER.pattern})* )""",
    re.IGNORECASE | re.VERBOSE,
)
_FINAL_STOP = re.compile(r"""(?:[^.]+|.*\d)(?=\.["')]*$)""")
_LONGEST_WORD = 100


def split_words(text: str) -> tuple[list[str], list[int]]:
    """The words of one sentence, with quotes straightened, and where each starts."""
    if not text.isascii() or "`" in text:
        text = text.translate(_STRAIGHTEN)
    chunks = text.split()
    if not chunks:
        return [], []
    words: list[str] = []
    for chunk in chunks[:-1]:
        words += _split(chunk)
    words += _split_last(chunks[-1])
    starts, position = [], 0
    for word in words:
        starts.append(position := text.index(word, position))
        position += len(word)
    return words, starts


def split_sentences(paragraph: str) -> list[str]:
    if not re.search(r"[.?!…]\S*\s+\S", paragraph):
        return [paragraph.strip()]
    english = _english()
    doc = english.get_pipe("sentencizer")(english.tokenizer(paragraph.translate(_STRAIGHTEN)))
    cuts = [0]
    for sentence in list(doc.sents)[1:]:
        # The splitter leaves an opening quote with the sentence before, and cuts at '"Why?" he asked'.
        cut = sentence.start_char
        while cut > cuts[-1] and doc.text[cut - 1] in "\"'([":
            cut -= 1
        continues = sentence.text.lstrip()[:1].islower() and paragraph[:cut].rstrip()[-1:] in "\"”'’)"
        if not continues:
            cuts.append(cut)
    pieces = (
        paragraph[start:end].strip() for start, end in zip(cuts, [*cuts[1:], len(paragraph)], strict=True)
    )
    return [piece for piece in pieces if piece]


def normal_form(word: str) -> str:
    """The spelling by which the tagger knows a word."""
    lower = word.lower()
    return str(_spellings()["read_as"].get(lower, lower))


@lru_cache(maxsize=1 << 15)
def _split_last(chunk: str) -> tuple[str, ...]:
    if len(chunk) <= _LONGEST_WORD and (word := _FINAL_STOP.match(chunk)):
        return (*_split(word[0]), *chunk[word.end() :])
    return _split(chunk)


@lru_cache(maxsize=1 << 15)
def _split(chunk: str) -> tuple[str, ...]:
    is_title = chunk.endswith(".") and chunk[:-1].title() in _spellings()["titles"]
    if len(chunk) == 1 or len(chunk) > _LONGEST_WORD or is_title or chunk.lower() in _spellings()["read_as"]:
        return (chunk,)
    if not (parts := _COMMON.fullmatch(chunk)):
        return tuple(token.text for token in _english().tokenizer(chunk))
    opening, word, clitic, closing = parts.groups("")
    cut = _spellings()["fused"].get(word.lower(), 0)
    return tuple(filter(None, (*opening, word[:cut], word[cut:], clitic, *_CLOSER.findall(closing))))


@cache
def _spellings() -> dict[str, Any]:
    return dict(yaml.safe_load((files("monogen.resources") / "tagger" / "words.yaml").read_text("utf-8")))


@cache
def _english() -> Language:
    import spacy
    from spacy.lang.char_classes import HYPHENS
    from spacy.util import compile_infix_regex

    english = spacy.blank("en")
    # The PMB keeps "middle-aged" whole.
    infixes = [pattern for pattern in english.Defaults.infixes or () if HYPHENS not in str(pattern)]
    english.tokenizer.infix_finditer = compile_infix_regex([*infixes, "--+|[—–]"]).finditer  # type: ignore[union-attr]
    english.add_pipe("sentencizer")
    return english
