"""Readers' judgements of pairs, kept without the corpora's own words.

A judgement names its source sentence by a hash, and gives each sentence of the pair as stretches of that
source with our words between them. They are model-labelled, by the brief that docs/pairs.md describes.
"""

import json
import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

from monogen.ccg import RawText
from monogen.dataset.filling import filling_sentences
from monogen.pairs.keys import digest
from monogen.readers.prose.segmenting import segment
from training.corpus import Corpus
from training.lexicon.sentences import edited_prose, mixed_prose

FILE = Path(__file__).with_name("judgements.jsonl")
_PIECES = re.compile(r"\w+\s*|\W").findall

Pieces = list[str | list[int]]


class Judgement(NamedTuple):
    source: str
    premise: str
    hypothesis: str
    is_usable: bool
    is_claim: bool = False


def append(judgements: Iterable[Judgement]) -> None:
    with FILE.open("a", encoding="utf-8") as file:
        for source, *sides, is_usable, is_claim in judgements:
            row = [_key(source), *(_as_pieces(side, source) for side in sides), int(is_usable), int(is_claim)]
            print(json.dumps(row, ensure_ascii=False, separators=(",", ":")), file=file)


def read(corpus: Corpus) -> Iterator[Judgement]:
    """Those whose source is in the text that may be trained on."""
    everyday = (RawText("", line, is_paragraph=True) for line in corpus.training_lines())
    news = (RawText("", text, True) for name in ("news.txt", "legal.txt") for text in corpus.paragraphs(name))
    filling = (text for part in (False, True) for text in filling_sentences(for_tests=part))
    texts = chain(everyday, edited_prose(corpus), mixed_prose(corpus), news, filling)
    sources = {_key(each.text): each.text for raw in texts for each in segment(raw)}
    for key, premise, hypothesis, *flags in map(json.loads, FILE.read_text("utf-8").splitlines()):
        if source := sources.get(key):
            yield Judgement(
                source, _as_text(premise, source), _as_text(hypothesis, source), *map(bool, flags)
            )


def _as_pieces(text: str, source: str) -> Pieces:
    old, new = _PIECES(source), _PIECES(text)
    starts = [0, *accumulate(map(len, old))]
    return [
        [starts[first], starts[last]] if change == "equal" else "".join(new[start:end])
        for change, first, last, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if change != "delete"
    ]


def _as_text(pieces: Pieces, source: str) -> str:
    return "".join(piece if isinstance(piece, str) else source[piece[0] : piece[1]] for piece in pieces)


def _key(source: str) -> str:
    return digest(source.encode()).hex()[:12]
