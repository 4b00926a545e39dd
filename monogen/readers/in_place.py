"""Parses a text that must stay as it is, such as a spaCy document's, and says where each sentence stands."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from monogen.ccg import Sentence
from monogen.readers.prose.cleaning import original_offsets
from monogen.readers.prose.sentences import cut_at
from monogen.readers.stream import parse

_MOST_CLEANED_AWAY = 100


def parse_in_place(
    text: str, starts: Iterable[int] = (), *, parser: str = "builtin", model: str | Path | None = None
) -> Iterator[tuple[Sentence, list[int]]]:
    """Each sentence, with the place in `text` of each of its characters. `starts` are as for `cut_at`."""
    places = [found.start() for found in re.finditer(r"\S|\s+", text)]
    flat, position = re.sub(r"\s+", " ", text), 0
    for sentence in parse(cut_at(text, starts), parser=parser, model=model, split=True):
        if sentence.tokens:
            window = flat[position : position + len(sentence.text) + _MOST_CLEANED_AWAY]
            offsets = [position + offset for offset in original_offsets(window, sentence.text)]
            yield sentence, [places[min(offset, len(places) - 1)] for offset in offsets]
            position = offsets[-1] + 1
        else:
            position += len(sentence.text)
