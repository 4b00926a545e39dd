"""Conversations for a language model: the question, and an answer that proves its label."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from monogen.export.explanation import explanation
from monogen.export.job import Job, Row
from monogen.export.steps import steps_of
from monogen.export.wording import wording
from monogen.pairs import NON_ENTAILMENT, LabelledPair
from monogen.pairs.items import id_of

_LOOK_AHEAD = 1000


def chat(pairs: Iterable[LabelledPair], job: Job) -> Iterator[Row]:
    # The question is the same for a whole set, or its wording would give the label away.
    first = list(islice(pairs := iter(pairs), _LOOK_AHEAD))
    is_two_way = any(pair.label == NON_ENTAILMENT for pair in first)
    question, options = wording()["question"], wording()["options"]["two" if is_two_way else "three"]
    for pair in chain(first, pairs):
        if not (shown := job.shown(pair, steps_of(pair))):
            continue
        job.unexplained += not shown.steps
        asked = question.format(premise=shown.premise, hypothesis=shown.hypothesis, options=options)
        answer = explanation(pair.label or "", shown.steps, f"{pair.premise} {pair.hypothesis}")
        messages = [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]
        yield pair.split, {"id": id_of(pair), "messages": messages}
