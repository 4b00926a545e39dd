"""Turns whatever a Python caller gives as text into sentences, or says what to give."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from monogen import readers
from monogen.ccg import RawText, Sentence
from monogen.readers.formats import format_of
from monogen.readers.prose.sentences import cut_at
from monogen.system.errors import MonogenError


def sentences_of(
    given: object, *, split: bool, encoding: str | None = None, keep: Iterable[str] = ()
) -> Iterator[RawText | Sentence]:
    """Checks now and reads later. With `split`, a string may hold several sentences."""
    if hasattr(given, "columns") and hasattr(given, "shape"):
        raise MonogenError('this is a whole table; give its column of text, as in frame["text"]')
    # A record's keys are no sentences, but those of dict.fromkeys(sentences) are.
    is_record = isinstance(given, Mapping) and any(value is not None for value in given.values())
    if (
        is_record
        or isinstance(given, bytes)
        or not (is_one_text(given) or isinstance(given, Iterable | os.PathLike))
    ):
        raise MonogenError(f"cannot read sentences from {type(given).__name__}; give strings or sentences")
    is_single = is_one_text(given) or isinstance(given, os.PathLike) or is_spacy(given, "Doc")
    items: Any = [given] if is_single else given
    if isinstance(items, Sequence) and items and all(_names_a_file(item, split) for item in items):
        raise MonogenError(f"{items[0]!r} is the name of a file; give monogen.read({items[0]!r}) or a Path")
    if keep and not isinstance(items, Sequence):  # a stream is judged by its first item
        first = list(islice(items := iter(items), 1))
        _need_columns(first)
        items = chain(first, items)
    elif keep:
        _need_columns(items)
    return _flattened(items, split, encoding, keep)


def is_one_text(given: object) -> bool:
    return isinstance(given, str | RawText | Sentence) or is_spacy(given, "Span")


def is_spacy(given: object, name: str) -> bool:
    """Without importing spaCy, which whoever holds one of its objects has done."""
    return isinstance(given, getattr(sys.modules.get("spacy.tokens"), name, ()))


def _need_columns(items: Sequence[object]) -> None:
    if items and not any(isinstance(item, os.PathLike) or getattr(item, "columns", ()) for item in items):
        raise MonogenError("this text has no column to keep; leave out keep=, or give the Path of a table")


def _names_a_file(item: object, split: bool) -> bool:
    """A string is never opened: it may come from the caller's own users."""
    if not isinstance(item, str):
        return False
    has_format = bool(format_of(item)) or item.lower().endswith(".zip")
    is_there = (has_format or split) and os.path.exists(item)  # noqa: PTH110 (Path raises on long text)
    return is_there or (has_format and len(item.split()) == 1)


def _flattened(
    items: Iterable[Any], split: bool, encoding: str | None, keep: Iterable[str]
) -> Iterator[RawText | Sentence]:
    for number, item in enumerate(items, 1):
        if isinstance(item, str):
            yield RawText(str(number), item, is_paragraph=split)
        elif isinstance(item, RawText | Sentence):
            yield item
        elif isinstance(item, os.PathLike):
            yield from readers.read(item, encoding=encoding, keep=keep)
        elif is_spacy(item, "Span"):
            yield RawText(str(number), item.text.strip())
        elif not is_spacy(item, "Doc"):
            raise MonogenError(f"item {number} is of type {type(item).__name__}: give strings or sentences")
        elif item.has_annotation("SENT_START"):
            texts = filter(None, map(str.strip, cut_at(item.text, [span.start_char for span in item.sents])))
            yield from (RawText(f"{number}.{place}", text, True) for place, text in enumerate(texts, 1))
        else:
            yield RawText(str(number), item.text, is_paragraph=True)
