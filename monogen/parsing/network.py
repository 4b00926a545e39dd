"""The tagger's network, run by ONNX Runtime in 8-bit arithmetic.

It takes one sentence at a time on one thread, so no result depends on a batch.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

import numpy as np

from monogen.parsing.projective import Floats
from monogen.parsing.tokens import Guess
from monogen.parsing.trees import Tree
from monogen.parsing.vocabulary import Tables, Vocabulary

# ONNX Runtime reports its use to its makers unless this is set before it loads.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

INPUT = "words"  # two rows: each word's place in the vocabulary, and its traits
OUTPUTS = ("labels", "sureness", "chances", "category_scores")  # labels has a row for each field of Logits


class Network:
    def __init__(self, graph: bytes, tables: Tables) -> None:
        onnxruntime.disable_telemetry_events()  # in case it was loaded before
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for each length of sentence
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._vocabulary, self._tables = Vocabulary(tables), tables

    def guess(self, sentences: Iterable[Sequence[str]]) -> list[Guess]:
        encoded = list(map(self._vocabulary.encode, sentences))
        # No other work between two runs: it would push the weights out of the CPU's cache.
        inputs = [{INPUT: np.array(each, np.int64)} for each in encoded]
        outputs = [self._session.run(OUTPUTS, each) for each in inputs]
        return [
            read_labels(self._tables, labels.tolist(), sureness.tolist(), chances, scores, traits)
            for (labels, sureness, chances, scores), (_, traits) in zip(outputs, encoded, strict=True)
        ]


def read_labels(
    tables: Tables,
    labels: list[list[int]],
    sureness: list[float],
    chances: Floats,
    scores: Floats,
    traits: list[int],
) -> Guess:
    heads, categories, semtags, tags, relations, joins = labels
    tree = Tree(heads, [tables.relations[each] for each in relations], [tables.tags[each] for each in tags])
    return Guess(
        tree, sureness, chances, categories, scores, [tables.semtags[each] for each in semtags], joins, traits
    )
