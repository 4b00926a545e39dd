"""The built-in parser: words, the tagger's scores, the chart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile

import msgspec
import numpy as np
from threadpoolctl import ThreadpoolController

from monogen.ccg import Sentence, Token
from monogen.errors import MonogenError
from monogen.parsing.decoding import Decoder
from monogen.parsing.morphology import Morphology
from monogen.parsing.network import Network
from monogen.parsing.segments import NO_DERIVATION, Segment
from monogen.parsing.vocabulary import Tables, Vocabulary

MODEL_FILE = "tagger.npz"


class BuiltinParser:
    def __init__(self, folder: Path | None) -> None:
        path = (folder or files("monogen.resources") / "tagger") / MODEL_FILE
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
                arrays = dict(stored)
            tables = msgspec.json.decode(arrays["tables"].tobytes(), type=Tables)
            self._network = Network(arrays)
        except (OSError, ValueError, KeyError, EOFError, BadZipFile, msgspec.MsgspecError) as error:
            advice = "give a folder that `make tagger` wrote, or no model" if folder else "reinstall monogen"
            raise MonogenError(f"{path} is not a tagger that monogen can read: {advice}") from error
        self._vocabulary = Vocabulary(tables)
        self._decoder = Decoder(tables)
        self._analyse = lru_cache(1 << 15)(Morphology(tables.lemmas).analyse)
        self._threads = ThreadpoolController()

    def parse(self, segments: Sequence[Segment]) -> Iterator[Sentence]:
        sentences = [segment.words for segment in segments]
        rows: list[int] = []
        traits: list[int] = []
        for own_rows, own_traits in map(self._vocabulary.encode, sentences):
            rows += own_rows
            traits += own_traits
        with self._threads.limit(limits=1, user_api="blas"):  # the matrices are too small to share out
            scores = self._network.scores(rows, traits, [len(words) for words in sentences])
        readings = self._decoder.decode(sentences, scores)
        for (name, text, words, starts, _), (cuts, categories, semtags, analysis) in zip(
            segments, readings, strict=True
        ):
            tokens = []
            for (first, last), category, semtag in zip(pairwise(cuts), categories, semtags, strict=True):
                start, end = starts[first], starts[last - 1] + len(words[last - 1])
                lemma, pos = self._analyse(word := text[start:end], category, semtag)
                tokens.append(Token(word, start, end, category, lemma, semtag, None, pos))
            if analysis:
                yield Sentence(name, text, tuple(tokens), analysis.best, None, analysis.rivals)
            else:
                yield Sentence(name, text, tuple(tokens), error=NO_DERIVATION)


load = cache(BuiltinParser)
