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

from monogen.ccg import Sentence, Token
from monogen.parsing.decoding import Decoder, Reading, draft
from monogen.parsing.gapping import GAPPED, is_gapped
from monogen.parsing.morphology import Morphology
from monogen.parsing.network import Network
from monogen.parsing.segments import Segment
from monogen.parsing.tokens import Guess, with_tree
from monogen.parsing.trees import aligned
from monogen.parsing.vocabulary import Tables
from monogen.system.errors import MonogenError

MODEL_FILE = "tagger.npz"


class BuiltinParser:
    def __init__(self, folder: Path | None) -> None:
        path = (folder or files("monogen.resources") / "parsing") / MODEL_FILE
        try:
            with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
                arrays = dict(stored)
            tables = msgspec.json.decode(arrays["tables"].tobytes(), type=Tables)
            self._network = Network(arrays["graph"].tobytes(), tables)
        except (OSError, ValueError, KeyError, EOFError, BadZipFile, msgspec.MsgspecError) as error:
            advice = "give a folder that `make tagger` wrote, or no model" if folder else "reinstall monogen"
            raise MonogenError(f"{path} is not a tagger that monogen can read: {advice}") from error
        self._tables = tables
        self._decoder = Decoder(tables)
        self._analyse = lru_cache(1 << 15)(Morphology(tables.lemmas).analyse)

    def parse(self, segments: Sequence[Segment]) -> Iterator[Sentence]:
        # One stage for all the sentences, then the next: stages push each other out of the CPU's cache.
        guesses = self._network.guess(segment.words for segment in segments)
        guesses = list(map(self._with_given_tree, segments, guesses))
        drafts = [draft(segment.words, guess) for segment, guess in zip(segments, guesses, strict=True)]
        readings = [
            None
            if segment.tree and is_gapped(each.tokens.guess.tree)
            else self._decoder.decode(each, is_given=bool(segment.tree))
            for segment, each in zip(segments, drafts, strict=True)
        ]
        return iter(list(map(self._sentence, segments, readings)))

    def _with_given_tree(self, segment: Segment, guess: Guess) -> Guess:
        if not segment.tree:
            return guess
        return with_tree(guess, aligned(segment.tree, segment.words, segment.starts), self._tables)

    def _sentence(self, segment: Segment, reading: Reading | None) -> Sentence:
        text, words, starts = segment.text, segment.words, segment.starts
        if reading is None:
            return Sentence(segment.id, text, segment.bare_tokens(), error=GAPPED)
        cuts, categories, semtags, tags, derivation, rivals, doubts = reading
        tokens, analyse = [], self._analyse
        for (first, last), category, semtag, tag in zip(
            pairwise(cuts), categories, semtags, tags, strict=True
        ):
            start, end = starts[first], starts[last - 1] + len(words[last - 1])
            lemma, pos = analyse(word := text[start:end], tag, category)
            tokens.append(Token(word, start, end, category, lemma, semtag, None, pos))
        return Sentence(
            segment.id, text, tuple(tokens), derivation, None, rivals, tuple(doubts), tuple(doubts.values())
        )


load = cache(BuiltinParser)
