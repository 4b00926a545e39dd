"""Parse with depccg, through its Python API."""

from __future__ import annotations

import io
import pickle
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from msgspec.structs import replace

from monogen.ccg import Node, Sentence, binary, leaf, parse_category, unary
from monogen.parsing.chart.search import CLOSE, MAX_RIVALS
from monogen.parsing.segments import NO_DERIVATION, Segment
from monogen.system.errors import MonogenError, missing_extra

try:
    import depccg.parsing
    from depccg.cat import Category as DepccgCategory
    from depccg.config import read_params
    from depccg.instance_models import load_model
    from depccg.types import Token as DepccgToken
except ImportError as error:
    raise missing_extra("depccg", "--parser depccg") from error

_ROOTS = ("S[dcl]", "S[wq]", "S[q]", "S[qem]", "NP")  # those of depccg's own command line
_MAX_STEPS = 1_000_000


class DepccgParser:
    def __init__(self, folder: Path | None) -> None:
        try:
            self._tagger, config = load_model(str(folder.resolve()) if folder else None)
        except (RuntimeError, OSError, KeyError, ValueError, EOFError, pickle.UnpicklingError) as error:
            if folder is None:
                advice = "depccg has no model: run `depccg_en download`, or give --model DIR"
            else:
                advice = (
                    f"{folder} is not a depccg model: give a folder with tagger_model.pt and its word lists"
                )
            raise MonogenError(advice) from error
        # The dictionary is written for the pretrained model's categories, so it cannot serve another model.
        options = SimpleNamespace(disable_category_dictionary=folder is not None, disable_seen_rules=False)
        self._binary, self._unary, self._dictionary, _ = read_params(config.config, options)
        self._roots = [DepccgCategory.parse(text) for text in _ROOTS]
        self._categories: list[Any] = []

    def parse(self, segments: Sequence[Segment]) -> Iterator[Sentence]:
        # One at a time: depccg does not mask its padding, so a result would depend on its batch.
        return map(self._parse_one, segments)

    def _parse_one(self, segment: Segment) -> Sentence:
        scores, names = self._tagger.predict_doc([segment.words])
        self._categories = self._categories or [DepccgCategory.parse(name) for name in names]
        document = [[DepccgToken.of_word(word) for word in segment.words]]
        if self._dictionary:
            own = {word: self._dictionary[word] for word in segment.words if word in self._dictionary}
            document, scores = depccg.parsing.apply_category_filters(document, scores, self._categories, own)
        with redirect_stderr(io.StringIO()):  # it draws a progress bar for every call
            [parses] = depccg.parsing.run(
                document, scores, self._categories, self._roots, self._binary, self._unary,
                nbest=MAX_RIVALS + 1, max_step=_MAX_STEPS,
            )  # fmt: skip
        tokens = segment.bare_tokens()
        if parses[0].score == float("-inf"):
            return Sentence(segment.id, segment.text, tokens, error=NO_DERIVATION)
        best, *rivals = (_node(parse.tree, 0) for parse in parses if parses[0].score - parse.score < CLOSE)
        leaves = (node for node in best.walk() if not node.children)
        tokens = tuple(
            replace(token, category=node.category) for token, node in zip(tokens, leaves, strict=True)
        )
        return Sentence(segment.id, segment.text, tokens, best, rivals=tuple(rivals))


def _node(tree: Any, start: int) -> Node:
    category = parse_category(str(tree.cat))
    if tree.is_leaf:
        return leaf(category, start)
    left = _node(tree.children[0], start)
    return (
        unary(category, left) if tree.is_unary else binary(category, left, _node(tree.children[1], left.end))
    )


load = cache(DepccgParser)
