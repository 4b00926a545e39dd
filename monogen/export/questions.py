"""Multiple-choice questions, as Inspect reads them. The answer stands apart from what a model is sent."""

from collections.abc import Iterable, Iterator
from itertools import chain
from string import ascii_uppercase
from tempfile import TemporaryFile

from monogen.export.destination import Spool
from monogen.export.job import Job, Row
from monogen.export.steps import steps_of
from monogen.export.wording import wording
from monogen.pairs import LabelledPair
from monogen.pairs.items import id_of


def questions(pairs: Iterable[LabelledPair], job: Job) -> Iterator[Row]:
    labels = set[str | None]()

    def drafts() -> Iterator[Row]:
        for pair in pairs:
            if shown := job.shown(pair, steps_of(pair) if job.anonymize else None):
                labels.add(pair.label)
                yield pair.split, {"row": (id_of(pair), shown.premise, shown.hypothesis, pair.label)}

    with TemporaryFile() as file:  # the last pair may still bring a label, and so another choice for all
        spool = Spool(drafts(), file)
        asked = next(each for each in wording()["test choices"] if labels.issubset(each["labels"]))
        choices, question = asked["choices"], wording()["test question"]
        for split, draft in chain.from_iterable(spool.batches()):
            identity, premise, hypothesis, label = draft["row"]
            text = question.format(premise=premise, hypothesis=hypothesis, options=asked["options"])
            target = ascii_uppercase[choices.index(label) if label in choices else len(choices) - 1]
            yield split, {"id": identity, "input": text, "choices": choices, "target": target}
