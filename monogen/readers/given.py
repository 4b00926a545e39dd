"""Turns whatever a Python caller gives as text into sentences, or says what to give."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from functools import partial
from itertools import chain, islice
from typing import Any

from monogen import readers
from monogen.ccg import RawText, Sentence
from monogen.readers import documents
from monogen.readers.column import is_empty
from monogen.readers.formats import format_of
from monogen.readers.given_tables import as_rows, is_from, is_row, texts_of
from monogen.readers.prose.cleaning import clean
from monogen.readers.prose.sentences import cut_at
from monogen.system.errors import MonogenError


def sentences_of(
    given: object,
    *,
    split: bool,
    encoding: str | None = None,
    field: str | None = None,
    keep: Iterable[str] = (),
    group: str | None = None,
) -> Iterator[RawText | Sentence]:
    """Checks now and reads later.

    With `split`, a string may hold several sentences, and an empty one holds none.
    """
    items = _items(given, split)
    kept = (keep,) if isinstance(keep, str) else tuple(dict.fromkeys(keep or ()))
    read = partial(readers.read, encoding=encoding, field=field, keep=kept, group=group)

    def chosen() -> Iterator[RawText | Sentence | None]:
        rest = iter(items)
        first = list(islice(rest, 1))  # a stream is judged by its first item
        if first and is_row(first[0]):
            return texts_of(chain(first, rest), split, field, kept, group)
        _need_columns(items if isinstance(items, Sequence) else first, field, kept, group)
        return _flattened(chain(first, rest), split, read)

    def later() -> Iterator[RawText | Sentence | None]:
        yield from chosen()

    return _without_empty(chosen() if field or kept or group or isinstance(given, Sized) else later())


def _items(given: object, split: bool) -> Iterable[Any]:
    if is_one_text(given) or isinstance(given, os.PathLike) or is_spacy(given, "Doc"):
        given = [given]
    items: Iterable[Any] = as_rows(given)
    if isinstance(items, bytes) or not isinstance(items, Iterable):
        raise MonogenError(f"cannot read sentences from {type(given).__name__}; give strings or sentences")
    if isinstance(items, Sequence) and items and all(_names_a_file(item, split) for item in items):
        raise MonogenError(f"{items[0]!r} is the name of a file; give monogen.read({items[0]!r}) or a Path")
    return items


def _without_empty(items: Iterable[RawText | Sentence | None]) -> Iterator[RawText | Sentence]:
    empty = 0
    try:
        for item in items:
            if item is None:
                empty += 1
            else:
                yield item
    finally:
        if empty:
            import logging

            logging.getLogger("monogen").warning("skipped %d empty cell%s", empty, "s" * (empty > 1))


def is_one_text(given: object) -> bool:
    return isinstance(given, str | RawText | Sentence) or is_spacy(given, "Span")


def is_spacy(given: object, name: str) -> bool:
    return is_from(given, "spacy.tokens", name)


def _need_columns(items: Sequence[object], field: str | None, keep: Sequence[str], group: str | None) -> None:
    if not items or any(isinstance(item, os.PathLike) for item in items):
        return
    if keep and not any(getattr(item, "columns", ()) for item in items):
        raise MonogenError("this text has no column to keep; leave out keep=, or give a table or its Path")
    if field or group:
        raise MonogenError(
            f"this text has no column {field or group!r}; "
            f"leave out {'field' if field else 'group'}=, or give a table or its Path"
        )


def _names_a_file(item: object, split: bool) -> bool:
    """A string is never opened: it may come from the caller's own users."""
    if not isinstance(item, str):
        return False
    has_format = bool(format_of(item)) or item.lower().endswith(".zip")
    is_there = (has_format or split) and os.path.exists(item)  # noqa: PTH110 (Path raises on long text)
    return is_there or (has_format and len(item.split()) == 1)


def _flattened(
    items: Iterable[Any], split: bool, read: Callable[[os.PathLike[str]], Iterator[RawText | Sentence]]
) -> Iterator[RawText | Sentence | None]:
    for number, item in enumerate(items, 1):
        if split and is_empty(item):
            yield None
        elif isinstance(item, str):
            yield RawText(str(number), item, is_paragraph=split, document=documents.of_text(item))
        elif isinstance(item, RawText | Sentence):
            yield item
        elif isinstance(item, os.PathLike):
            yield from read(item)
        elif is_spacy(item, "Span"):
            yield RawText(str(number), item.text.strip(), document=documents.of_text(item.text))
        elif not is_spacy(item, "Doc"):
            raise MonogenError(f"item {number} is of type {type(item).__name__}: give strings or sentences")
        else:
            yield from _spacy_sentences(number, item)


def _spacy_sentences(number: int, doc: Any) -> Iterator[RawText]:
    document = documents.of_text(doc.text)
    if not doc.has_annotation("SENT_START"):
        yield RawText(str(number), doc.text, is_paragraph=True, document=document)
        return
    preceding: tuple[str, ...] = ()
    texts = filter(None, map(str.strip, cut_at(doc.text, [span.start_char for span in doc.sents])))
    for place, text in enumerate(texts, 1):
        yield RawText(f"{number}.{place}", text, True, document=document, preceding=preceding)
        preceding = (*preceding, clean(text))[-documents.PRECEDING_SENTENCES :]
