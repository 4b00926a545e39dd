"""The fixed comparison: one pretrained model, tuned in one way, on each kind of data."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.experiments import columns as benchmarks
from benchmarks.experiments.columns import Column
from benchmarks.experiments.runs import Answers, Run
from benchmarks.experiments.sources import Sources
from monogen.models.scoring.scores import numbered, score
from monogen.models.scoring.sets import labelled_pairs
from monogen.models.training import Settings
from monogen.pairs import ENTAILMENT, LabelledPair, is_three_way, sample

LENGTH = 224  # tokens of a pair, in the fine-tuned models
SCRATCH_EPOCHS, SCRATCH_BATCH = 4, 128


@dataclass
class Comparison:
    sources: Sources
    model: str
    pairs: int  # drawn from the row's data; as many of MultiNLI are added
    scratch_pairs: int
    test_pairs: int
    tests: Collection[str]  # the sets to score on

    def fine_tuned(self, row: str, seed: int) -> dict[str, dict[str, dict[str, Any]]]:
        """The scores of one run, by table and column."""
        pairs = []
        if row != "base":
            replay = labelled_pairs(self.sources.corpora / "nli/mnli-mismatched.tsv", "all")
            pairs = self.sources.pairs(row, self.pairs, seed) + sample(replay, self.pairs, seed)
        settings = Settings(self.model, seed, learning_rate=5e-5, length=LENGTH, freeze_embeddings=True)
        run = Run(Path(row).stem, pairs, settings, self._cache)
        answers = {name: run.answers(tests) for name, tests in self._tests.items()}
        tables = {
            title: {column.name: cell for column in columns if (cell := self._score(column, answers))}
            for title, columns in benchmarks.TABLES.items()
        }
        return {title: cells for title, cells in tables.items() if cells}

    def from_scratch(self, architecture: str, seed: int) -> dict[str, dict[str, Any]]:
        pairs = self.sources.pairs("text", self.scratch_pairs, 0)
        tests = labelled_pairs(self.sources.dataset("text"), "test")
        run = Run(
            architecture,
            pairs,
            Settings(architecture, seed, SCRATCH_EPOCHS, batch=SCRATCH_BATCH),
            self._cache,
        )
        gold = numbered([pair.label for pair in tests], three_way=False)
        return {
            name: score(gold, numbered(run.answers(tests, mask_premise=masked).predicted, three_way=False))
            for name, masked in (("our test split", False), ("premise masked", True))
        }

    @property
    def _cache(self) -> Path:
        return self.sources.out / "runs"

    @cached_property
    def _tests(self) -> dict[str, list[LabelledPair]]:
        tests = benchmarks.public_sets(self.sources.corpora / "nli", self.test_pairs)
        if "ours" in self.tests:
            tests["ours"] = sample(labelled_pairs(self.sources.dataset("text"), "test"), self.test_pairs, 0)
        return {name: pairs for name, pairs in tests.items() if name in self.tests}

    def _score(self, column: Column, answers: dict[str, Answers]) -> dict[str, Any] | None:
        if not answers.keys() >= set(column.sets):
            return None
        if column.metric == "auc":
            entailed = {
                name: [pair.label == ENTAILMENT for pair in self._tests[name]] for name in column.sets
            }
            areas = (roc_auc_score(gold, answers[name].entailed) for name, gold in entailed.items())
            return {"pairs": sum(map(len, entailed.values())), "auc": fmean(areas)}
        gold, predicted = [], []
        for name in column.sets:
            tests, given = self._tests[name], answers[name]
            labels = [pair.label for pair in tests]
            three_way = is_three_way(labels) and is_three_way(given.classes)
            chosen = [column.phenomenon in (None, *pair.phenomena) for pair in tests]
            gold.append(numbered(labels, three_way=three_way)[chosen])
            predicted.append(numbered(given.predicted, three_way=three_way)[chosen])
        if column.is_mean:
            scores = list(map(score, gold, predicted))
            return {"pairs": sum(map(len, gold)), column.metric: fmean(one[column.metric] for one in scores)}
        return score(np.concatenate(gold), np.concatenate(predicted)) if any(map(len, gold)) else None
