"""A model of the results table. Its weights and answers are kept on disk under a hash of its data."""

import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import msgspec

from monogen.models import loading as models
from monogen.models.classifier import Classifier
from monogen.models.evaluation import chances
from monogen.models.training import Settings, train
from monogen.pairs import ENTAILMENT, LabelledPair, fingerprint
from monogen.system.files import open_output


class Answers(msgspec.Struct):
    classes: list[str]  # the model's
    predicted: list[str]
    entailed: list[float]  # the chance of entailment


class Run:
    """With no pairs to train on, it is the model as it comes."""

    def __init__(self, name: str, pairs: Sequence[LabelledPair], settings: Settings, cache: Path) -> None:
        self.pairs, self.settings = pairs, settings
        self.folder = cache / f"{name}-{settings.seed}-{settings.key(pairs)}"

    def answers(self, tests: Sequence[LabelledPair], *, mask_premise: bool = False) -> Answers:
        path = self.folder / f"chances-{fingerprint(tests)}{'-masked' * mask_premise}.json"
        if not path.exists():
            classes = list(self._classifier.labels)
            table = chances(self._classifier, tests, mask_premise=mask_premise)
            predicted = [classes[place] for place in table.argmax(dim=1).tolist()]
            answers = Answers(classes, predicted, table[:, classes.index(ENTAILMENT)].tolist())
            with open_output(path) as file:
                file.write(msgspec.json.encode(answers))
        return msgspec.json.decode(path.read_bytes(), type=Answers)

    @cached_property
    def _classifier(self) -> Classifier:
        print(f"Running {self.folder.name}", file=sys.stderr)
        if not self.pairs:
            return models.load(self.settings.model, self.settings.length)
        train(self.pairs, self.settings, self.folder, save_every=2000 if self.settings.epochs > 1 else 100)
        return models.load(str(self.folder), self.settings.length)
