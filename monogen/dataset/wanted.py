"""Finds the lexical entries that would unlock the most skipped sentences, for the summary of a run.

Most sentences that lack an entry meet some other objection once they have it. Trying each would slow the
run, so the lacks are only counted, and the commonest are then tried on a few of their sentences.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from monogen.ccg import RawText
from monogen.dataset.candidates import Candidates
from monogen.dataset.offers import Batch
from monogen.polarity.marks import Lack
from monogen.polarity.suggestions import Suggestion, suggest, with_lacks_filled

MOST_COUNTED = 4000  # entries; past that, the rarer half is forgotten
_SHOWN = 5  # entries
_SAMPLES = 6  # sentences for each
_LONGEST_SAMPLE = 500  # characters
_FEWEST_TRIALS, _MOST_TRIALS, _READ_FOR_A_TRIAL = 20, 150, 20


class Unlocking(NamedTuple):
    suggestion: Suggestion
    lacking: int  # sentences
    tried: int
    unlocked: int


class WantedEntries:
    """It sees the sentences in the input's order, so the number of workers makes no difference."""

    def __init__(self) -> None:
        self._counts = Counter[Lack]()
        self._samples: dict[Lack, list[str]] = {}

    def __len__(self) -> int:
        return len(self._counts)

    def add(self, lacks: Iterable[Lack], text: str) -> None:
        for lack in lacks if len(text) <= _LONGEST_SAMPLE else ():
            samples = self._samples.setdefault(lack, [])
            if text not in samples:
                self._counts[lack] += 1
                samples += [text] * (len(samples) < _SAMPLES)
        if len(self._counts) > MOST_COUNTED:
            self._counts = Counter(dict(self._counts.most_common(MOST_COUNTED // 2)))
            self._samples = {lack: self._samples[lack] for lack in self._counts}

    def best(self, candidates: Candidates, read: int) -> list[Unlocking]:
        """Only entries that were seen to unlock a sentence. The more were `read`, the more are tried."""
        found, trials = [], min(max(read // _READ_FOR_A_TRIAL, _FEWEST_TRIALS), _MOST_TRIALS)
        for lack, count in self._counts.most_common():
            if trials <= 0:
                break
            samples = self._samples[lack]
            trials -= len(samples)
            unlocked = _unlocked(samples, lack, candidates)
            if suggestion := _suggestion(unlocked, lack, candidates):
                found.append(Unlocking(suggestion, count, len(samples), len(unlocked)))
        return sorted(found, key=lambda each: -each.lacking * each.unlocked / each.tried)[:_SHOWN]


def _unlocked(texts: list[str], lack: Lack, candidates: Candidates) -> list[str]:
    settings = replace(
        candidates.settings, operators=with_lacks_filled(candidates.settings.operators, [lack])
    )
    trial = replace(candidates, settings=settings, judge=None)
    batches = (Batch.unpack(trial.from_sentences([RawText("", text)])) for text in texts)
    return [
        text for text, batch in zip(texts, batches, strict=True) if any(each.members for each in batch.offers)
    ]


def _suggestion(texts: list[str], lack: Lack, candidates: Candidates) -> Suggestion | None:
    """With the shortest example that works."""
    settings = candidates.settings
    marked = map(settings.polarize, settings.parse(sorted(texts, key=len)))
    return next(
        (each for one in marked for each in suggest(one, settings.operators) if each.lack == lack), None
    )
