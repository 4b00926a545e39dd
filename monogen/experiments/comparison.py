"""The fixed comparison: one pretrained model, tuned in one way, on each kind of data."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from monogen.experiments import benchmarks
from monogen.experiments.benchmarks import Column
from monogen.experiments.mix import labelled_pairs
from monogen.experiments.runs import Answers, Run
from monogen.experiments.scores import numbered, score
from monogen.experiments.template import template_pairs
from monogen.experiments.training import Settings
from monogen.pairs import LabelledPair, is_three_way, sample

SOURCES = {"gold": "pmb/layers-4.0.0/train.conll", "text": "text/pmb-2.1.0.txt"}
SCRATCH_EPOCHS, SCRATCH_BATCH = 4, 128


@dataclass
class Comparison:
    corpora: Path
    out: Path
    model: str
    pairs: int  # drawn from the row's data; a quarter as many of MultiNLI are added
    scratch_pairs: int
    test_pairs: int
    with_our_tests: bool

    def fine_tuned(self, row: str, seed: int) -> dict[str, dict[str, dict[str, Any]]]:
        """The scores of one run, by table and column."""
        pairs = []
        if row != "base":
            replay = labelled_pairs(self.corpora / "nli/mnli-mismatched.tsv", "all")
            pairs = sample(self._data(row, seed), self.pairs, seed) + sample(replay, self.pairs // 4, seed)
        run = Run(
            row, pairs, Settings(self.model, seed, learning_rate=5e-5, freeze_embeddings=True), self._cache
        )
        answers = {name: run.answers(tests) for name, tests in self._tests.items()}
        return {
            title: {column.name: cell for column in columns if (cell := self._score(column, answers))}
            for title, columns in benchmarks.TABLES.items()
            if columns[0].sets[0] in answers
        }

    def from_scratch(self, architecture: str) -> dict[str, dict[str, Any]]:
        pairs = sample(self._data("text", 0), self.scratch_pairs, 0)
        tests = labelled_pairs(self._dataset("text"), "test")
        run = Run(
            architecture, pairs, Settings(architecture, 0, SCRATCH_EPOCHS, batch=SCRATCH_BATCH), self._cache
        )
        gold = numbered([pair.label for pair in tests], three_way=False)
        return {
            name: score(gold, numbered(run.answers(tests, mask_premise=masked).predicted, three_way=False))
            for name, masked in (("our test split", False), ("premise masked", True))
        }

    @property
    def _cache(self) -> Path:
        return self.out / "runs"

    @cached_property
    def _tests(self) -> dict[str, list[LabelledPair]]:
        tests = benchmarks.public_sets(self.corpora / "nli", self.test_pairs)
        if self.with_our_tests:
            tests["ours"] = sample(labelled_pairs(self._dataset("text"), "test"), self.test_pairs, 0)
        return tests

    def _data(self, row: str, seed: int) -> Sequence[LabelledPair]:
        if row == "template":
            return template_pairs(self.pairs, seed)
        if row == "help":
            nli = self.corpora / "nli"
            return benchmarks.without_test_sentences(labelled_pairs(nli / "help.jsonl", "all"), nli)
        return labelled_pairs(self._dataset(row), "train")

    def _dataset(self, row: str) -> Path:
        """Generated on first use, with the default recipe. Delete the folder to generate it afresh."""
        folder = self.out / row
        if not (folder / "train.jsonl").exists():
            excluded = [f"--exclude={self.corpora / 'nli' / file}" for file in benchmarks.FILES.values()]
            arguments = ["generate", str(self.corpora / SOURCES[row]), "-o", str(folder), *excluded]
            if status := subprocess.call([sys.executable, "-m", "monogen", *arguments], stdout=sys.stderr):
                sys.exit(status)
        return folder

    def _score(self, column: Column, answers: dict[str, Answers]) -> dict[str, Any] | None:
        gold, predicted = [], []
        for name in column.sets:
            tests, given = self._tests[name], answers[name]
            labels = [pair.label for pair in tests]
            three_way = is_three_way(labels) and is_three_way(given.classes)
            chosen = [column.phenomenon in (None, *pair.phenomena) for pair in tests]
            gold.append(numbered(labels, three_way=three_way)[chosen])
            predicted.append(numbered(given.predicted, three_way=three_way)[chosen])
        return score(np.concatenate(gold), np.concatenate(predicted)) if any(map(len, gold)) else None
