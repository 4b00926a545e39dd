"""Finds a model by its name or folder."""

from collections.abc import Sequence
from pathlib import Path

from monogen.models.classifier import Classifier, reuse_memory
from monogen.models.scratch import ARCHITECTURES, DESCRIPTION, Scratch
from monogen.pairs import CONTRADICTION, ENTAILMENT, NEUTRAL, LabelledPair, is_three_way
from monogen.system.errors import MonogenError


def load(
    name: str, length: int, *, to_train_on: Sequence[LabelledPair] = (), outputs: Sequence[str] = ()
) -> Classifier:
    reuse_memory()
    labels = [ENTAILMENT, NEUTRAL] if to_train_on else []
    if is_three_way(pair.label for pair in to_train_on):
        labels.append(CONTRADICTION)
    if name in ARCHITECTURES and to_train_on:
        return Scratch.new(name, to_train_on, labels, length)
    if (Path(name) / DESCRIPTION).exists():
        return Scratch.load(Path(name), length)
    if name in ARCHITECTURES:
        raise MonogenError(f"{name} starts from nothing: run monogen train, then name its output folder")

    from monogen.models.pretrained import Pretrained

    return Pretrained(name, length, new_labels=labels, outputs=outputs)
