"""Feed a stream of texts to a parser in batches, keeping their order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from monogen.ccg import RawText, Sentence
from monogen.parsing import PARSERS, load_parser
from monogen.parsing.segments import Segment
from monogen.readers import documents
from monogen.readers.prose.run_ons import unless_run_on
from monogen.readers.prose.segmenting import segment, unless_damaged, with_named_senses
from monogen.system.errors import MonogenError

_LARGEST_BATCH = 256

_Waiting = list[tuple[Segment | Sentence, RawText | None, tuple[str, ...]]]  # with the sentences before it


def parse(
    items: Iterable[str | RawText | Sentence],
    *,
    parser: str = "builtin",
    model: str | Path | None = None,
    split: bool = False,
) -> Iterator[Sentence]:
    """Parse texts lazily, in order. A string is one sentence; a Sentence passes through as it is.

    A text with no derivation gives a Sentence whose `error` says why. `model` is the parser's folder.
    With `split`, every text may hold several sentences. A sentence's text is cleaned, so it may differ.
    """
    if parser not in PARSERS:
        raise MonogenError(f"there is no parser called {parser!r}: choose {' or '.join(PARSERS)}")
    return _stream(
        [items] if isinstance(items, str) else items, parser, Path(model) if model else None, split
    )


def _stream(
    items: Iterable[str | RawText | Sentence], parser: str, model: Path | None, split: bool
) -> Iterator[Sentence]:
    waiting: _Waiting = []
    size = 1  # grows, so that the first results do not wait for a full batch
    for number, item in enumerate(items, 1):
        if isinstance(item, Sentence):
            item = unless_damaged(item)
            if not waiting:
                yield item
                continue
            parts: Iterable[Segment | Sentence] = (item,)
            raw = None
        elif isinstance(item, str | RawText):
            raw = (
                item
                if isinstance(item, RawText)
                else RawText(str(number), item, document=documents.of_text(item))
            )
            parts = segment(replace(raw, is_paragraph=True) if split else raw)
        else:
            raise MonogenError(f"item {number} is of type {type(item).__name__}: give strings or sentences")
        preceding = raw.preceding if raw else ()
        for part in parts:
            waiting.append((part, raw, preceding))
            preceding = (*preceding, part.text)[-documents.PRECEDING_SENTENCES :]
            if len(waiting) >= size:
                yield from _parse_batch(waiting, parser, model)
                waiting, size = [], min(size * 16, _LARGEST_BATCH)
    yield from _parse_batch(waiting, parser, model)


def _parse_batch(waiting: _Waiting, name: str, model: Path | None) -> Iterator[Sentence]:
    parsed: Iterator[Sentence] = iter(())
    if segments := [part for part, _, _ in waiting if isinstance(part, Segment)]:
        parsed = load_parser(name, model).parse(segments)
    for part, raw, preceding in waiting:
        sentence = next(parsed) if isinstance(part, Segment) else part
        if isinstance(part, Segment) and not part.tree:
            sentence = unless_run_on(sentence)
        if raw:
            sentence = replace(sentence, columns=raw.columns, document=raw.document, preceding=preceding)
        yield with_named_senses(sentence, raw.senses) if raw and raw.senses else sentence
