"""Reading items after Hermann et al. (2015): of the choices for a blank, the passage licenses exactly one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from monogen.export.entities import Passage, is_asserted_claim
from monogen.export.job import NO_EDIT, Job, Row
from monogen.export.premises import Hypothesis, Premise, by_premise
from monogen.export.steps import steps_of
from monogen.pairs import LabelledPair
from monogen.pairs.items import BLANK, id_of
from monogen.pairs.keys import digest

MOST_CHOICES = 4
_CANDIDATES = 16  # unentailed hypotheses tried for one item
_JOINTS = frozenset({" ", ",", ";", ":", "and", "or"})
_OPEN_ENDS = _JOINTS | {"a", "an", "the", "my", "your", "his", "its", "our", "their"}
_PIECES = re.compile(r"\w+(?:['’.,-]\w+)*|\W")


def cloze(pairs: Iterable[LabelledPair], job: Job) -> Iterator[Row]:
    def hypotheses() -> Iterator[tuple[str | None, str, Hypothesis]]:
        for pair in pairs:
            steps, is_claim = steps_of(pair) if job.anonymize else None, is_asserted_claim(pair)
            if job.anonymize and not steps:
                job.left_out[NO_EDIT] += 1
            else:
                hypothesis = Hypothesis(pair.hypothesis, pair.label or "", id_of(pair), steps, is_claim)
                yield pair.split, pair.premise, hypothesis

    for premise in by_premise(hypotheses()):
        used = set[str]()
        if claims := [each for each in premise.entailed if each.is_claim]:
            passage = Passage(premise.text, job.seed)
            for claim in claims:
                for item in passage.items(claim):
                    used.add(claim.text)
                    yield premise.split, item
        for number, answer in enumerate(premise.entailed):
            start = number * _CANDIDATES % len(premise.others) if len(premise.others) > _CANDIDATES else 0
            rivals = _nearest(answer.text, premise.others[start : start + _CANDIDATES])
            if job.anonymize:
                row = _ladder(premise, answer, job)
                if row:
                    rivals = []
                row = row or _disguised(premise, answer, rivals, job)
            else:
                row = _item(answer.id, premise.text, [answer.text, *(rival.text for rival in rivals)], job)
            if row:
                used.update(found.text for found in (answer, *rivals))
                yield premise.split, row
        job.left_out["with no name to blank, and no hypothesis of the same premise to set against them"] += (
            premise.size - len(used)
        )


def _nearest(answer: str, others: Sequence[Hypothesis]) -> list[Hypothesis]:
    """The hypotheses that differ from the answer in the fewest of its words, and all in the same ones."""
    if len(others) < 2:
        return list(others)
    words = _PIECES.findall(answer)
    shared = [_shared([words, _PIECES.findall(other.text)]) for other in others]
    start, end = max(shared, key=sum)
    inside = (
        other for other, (first, last) in zip(others, shared, strict=True) if first >= start and last >= end
    )
    return list(inside)[: MOST_CHOICES - 1]


def _ladder(premise: Premise, answer: Hypothesis, job: Job) -> dict[str, Any] | None:
    """Made-up words allow a perfect rival: the same substitution, the other way."""
    if not answer.steps or len(answer.steps) > 1:
        return None
    disguise = job.disguise(premise.text + answer.text)
    if not (disguise.hide(answer.steps) and (rungs := disguise.opposite_rung(answer.steps[0]))):
        return None
    licensed = disguise.text(answer.text)
    swaps = {rungs[0]: rungs[1], rungs[0].capitalize(): rungs[1].capitalize()}
    pieces = _PIECES.findall(licensed)
    rival, count = "".join(swaps.get(piece, piece) for piece in pieces), sum(map(swaps.__contains__, pieces))
    passage = disguise.passage(premise.text)
    return _item(answer.id, passage, [licensed, rival], job) if count == 1 else None


def _disguised(
    premise: Premise, answer: Hypothesis, rivals: list[Hypothesis], job: Job
) -> dict[str, Any] | None:
    disguise, hypotheses = job.disguise(premise.text + answer.text), (answer, *rivals)
    if not (rivals and all(disguise.hide(found.steps or ()) for found in hypotheses)):
        return None
    passage = disguise.passage(premise.text)
    return _item(answer.id, passage, [disguise.text(found.text) for found in hypotheses], job)


def _item(identity: str, passage: str, sentences: Sequence[str], job: Job) -> dict[str, Any] | None:
    """The first sentence is the licensed one. None where the sentences share no word to ask with."""
    if len(sentences) < 2 or len(set(sentences)) < len(sentences) or BLANK in "".join(sentences):
        return None
    cut = [_PIECES.findall(sentence) for sentence in sentences]
    start, end = _blank(cut)
    before, after = "".join(cut[0][:start]), "".join(cut[0][len(cut[0]) - end :])
    if not any(map(str.isalnum, before + after)):
        return None
    choices = ["".join(words[start : len(words) - end]) for words in cut]
    key = f"{job.seed} {passage} {before}"
    shuffled = sorted(choices, key=lambda choice: digest(f"{key} {choice}".encode()))
    question = before + BLANK + after
    return {
        "id": identity,
        "passage": passage,
        "question": question,
        "choices": shuffled,
        "answer": choices[0],
    }


def _shared(sentences: Sequence[list[str]]) -> tuple[int, int]:
    """How many pieces they have in common at the start, and then at the end."""
    start = _common(sentences)
    return start, _common([words[start:][::-1] for words in sentences])


def _common(sentences: Sequence[list[str]]) -> int:
    first, last = min(sentences), max(sentences)  # what these two share, all do
    return next((at for at, piece in enumerate(first) if piece != last[at]), len(first))


def _blank(sentences: Sequence[list[str]]) -> tuple[int, int]:
    """What `_shared` gives, less what the choices need so that none is empty or hangs on a conjunction."""
    start, end = _shared(sentences)
    while True:
        choices = [words[start : len(words) - end] or [" "] for words in sentences]
        if start and any(choice[0] in _JOINTS for choice in choices):
            start -= 1
        elif end and any(choice[-1] in _OPEN_ENDS for choice in choices):
            end -= 1
        else:
            return start, end
