"""Names a system's largest failures in plain sentences. No wrong answer counts towards two of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray
from scipy.special import xlogy

from monogen.audit.significance import Integers
from monogen.models.scoring.kinds import Groups, where
from monogen.models.scoring.scores import NO_ANSWER
from monogen.pairs import LabelledPair
from monogen.pairs.items import ClozeItem
from monogen.pairs.kinds import kinds_of

MOST_FAILURES, EXAMPLES = 3, 2
_FEWEST_PAIRS = 10
_LEAST_SURPRISE = 7  # nats; some hundreds of kinds are tried, so less may be chance
_LEAST_SHARE = 0.05  # of all wrong answers
_SIMPLER = 1.15  # a kind with one label must explain so much more than a kind or a label alone
_MOSTLY = 0.7
_Mask = NDArray[np.bool_]


class Example(TypedDict):
    premise: str
    hypothesis: str
    label: str
    answer: str


class Failure(TypedDict):
    title: str
    evidence: str
    wrong: int
    examples: list[Example]


class _Found(NamedTuple):
    size: float
    rows: Integers
    title: str
    evidence: str


class Failures:
    """`names` has the name of each label's number."""

    def __init__(
        self, pairs: Sequence[LabelledPair], gold: Integers, answers: Integers, names: dict[int, str]
    ) -> None:
        self._pairs, self._gold, self._answers, self._names = pairs, gold, answers, names
        self._is_wrong: _Mask = gold != answers
        self._is_left: _Mask = np.ones(len(gold), bool)  # in no failure so far

    def largest(self, groups: Groups) -> list[Failure]:
        kinds = dict[str, Integers]()
        for grouping, named in groups.items():
            for name, rows in named.items():
                # The phenomenon "downward" has the clause of the direction, and is only part of it.
                if (clause := where(grouping, name)) and clause not in kinds:
                    kinds[clause] = np.array(rows)
        least, failures = max(_LEAST_SHARE * self._is_wrong.sum(), 1), list[Failure]()
        # A mix-up takes only wrong answers away, so no kind can be judged fairly after one.
        tiers = (
            (self._unused_labels, 0),
            (lambda: chain(self._unanswered(), self._weak(kinds)), least),
            (self._mix_ups, least),
        )
        for candidates, fewest in tiers:
            while len(failures) < MOST_FAILURES and (
                large := [each for each in candidates() if self._is_wrong[each.rows].sum() >= fewest]
            ):
                failures.append(self._taken(max(large, key=lambda each: each.size)))
        return failures

    def _taken(self, found: _Found) -> Failure:
        self._is_left[found.rows] = False
        wrong = found.rows[self._is_wrong[found.rows]].tolist()
        pairs, names = self._pairs, self._names
        examples = [
            Example(
                premise=pairs[row].premise,
                hypothesis=pairs[row].hypothesis,
                label=names[self._gold[row]],
                answer=names[self._answers[row]],
            )
            for row in self._examples(wrong)
        ]
        return Failure(title=found.title, evidence=found.evidence, wrong=len(wrong), examples=examples)

    def _examples(self, wrong: list[int]) -> list[int]:
        """Short ones, of different edits and sources, so that all they share is the failure."""
        pairs, by_edit = self._pairs, defaultdict[str | None, list[int]](list)
        answered = [row for row in wrong if self._answers[row] != NO_ANSWER] or wrong
        for row in sorted(answered, key=lambda row: len(pairs[row].premise) + len(pairs[row].hypothesis)):
            by_edit[dict(kinds_of(pairs[row])).get("edit")].append(row)
        by_source = dict[object, int]()
        for row in chain.from_iterable(zip_longest(*sorted(by_edit.values(), key=len, reverse=True))):
            if row is not None:
                by_source.setdefault(pairs[row].source or pairs[row].premise, row)
        return list(by_source.values())[:EXAMPLES]

    def _unanswered(self) -> Iterator[_Found]:
        is_unread = self._answers == NO_ANSWER
        rows, count = np.flatnonzero(self._is_left & is_unread), is_unread.sum()
        evidence = f"For {count:,} of the {len(self._gold):,} pairs, its answer is missing or gives no label."
        size = _surprise(len(rows), len(rows), *self._totals())
        yield _Found(size, rows, "It gives answers that cannot be read.", evidence)

    def _unused_labels(self) -> Iterator[_Found]:
        if np.mean(self._answers == NO_ANSWER) > 0.5:  # the rest do not show what it would say
            return
        used = np.setdiff1d(self._answers, [NO_ANSWER])
        unused = np.setdiff1d(self._gold, used)
        for labels in [unused] if len(used) == 1 else unused.reshape(-1, 1):
            rows = np.flatnonzero(self._is_left & np.isin(self._gold, labels) & (self._answers != NO_ANSWER))
            if not len(rows):
                continue
            names = " or ".join(self._names[label] for label in labels)
            if len(used) == 1:
                title, instead = f"It always answers “{self._names[used[0]]}”.", ""
            else:
                title, instead = f"It never answers “{names}”.", self._usual_error(rows)
            count = np.isin(self._gold, labels).sum()
            yield _Found(len(rows), rows, title, f"So it gets all {count:,} {names} pairs wrong.{instead}")

    def _weak(self, kinds: dict[str, Integers]) -> Iterator[_Found]:
        left = np.flatnonzero(self._is_left)
        totals, labels = self._totals(), np.unique(self._gold[left])
        for clause, every in {"": left, **kinds}.items():
            own = every[self._is_left[every]]
            for label in (None, *labels):
                rows = own if label is None else own[self._gold[own] == label]
                if found := self._weakness(rows, clause, label, totals):
                    yield found

    def _weakness(
        self, rows: Integers, clause: str, label: int | None, totals: tuple[int, int]
    ) -> _Found | None:
        (pairs, errors), count = totals, len(rows)
        if min(count, pairs - count) < _FEWEST_PAIRS:
            return None
        wrong = int(self._is_wrong[rows].sum())
        rate, other_rate = wrong / count, (errors - wrong) / (pairs - count)
        if rate <= other_rate or (size := _surprise(count, wrong, pairs, errors)) < _LEAST_SURPRISE:
            return None
        verb = "fails" if rate >= 0.5 else "does worse"
        subject = "" if label is None else f" on {self._names[label]} pairs"
        apart = "It" if self._is_left.all() else "Leaving out the pairs above, it"
        return _Found(
            size / (_SIMPLER if clause and subject else 1),
            rows,
            f"It {verb}{subject}{f' where {clause}' * bool(clause)}.",
            f"{apart} gets {1 - rate:.0%} of these {count:,} right, against {1 - other_rate:.0%} of the rest."
            + self._usual_error(rows),
        )

    def _mix_ups(self) -> Iterator[_Found]:
        for label in np.unique(self._gold):
            is_own = self._is_left & (self._gold == label)
            for answer in np.setdiff1d(self._answers[is_own], [label, NO_ANSWER]):
                rows, name = np.flatnonzero(is_own & (self._answers == answer)), self._names[label]
                are_all = is_own.sum() == (self._gold == label).sum()
                pairs = f"{is_own.sum():,} {name} pairs{'' if are_all else ' not counted above'}"
                evidence = f"That is {len(rows):,} of the {pairs}. No kind of pair stands out among them."
                share = len(rows) / (self._gold == label).sum()
                many = "all" if share == 1 else "most" if share > 0.5 else "some"
                title = f"It calls {many} {name} pairs “{self._names[answer]}”."
                yield _Found(len(rows), rows, title, evidence)

    def _totals(self) -> tuple[int, int]:
        return int(self._is_left.sum()), int((self._is_left & self._is_wrong).sum())

    def _usual_error(self, rows: Integers) -> str:
        counts = np.bincount(self._answers[rows[self._is_wrong[rows]]])
        if counts.max() < _MOSTLY * counts.sum() or counts.argmax() == NO_ANSWER:
            return ""
        many = "all" if counts.max() == len(rows) else f"{counts.max():,}"
        return f" It calls {many} of them “{self._names[int(counts.argmax())]}”."


def _surprise(count: int, wrong: int, pairs: int, errors: int) -> float:
    """The log-likelihood gained by giving `count` of the pairs an error rate of their own.

    Ranking by wrong answers alone would name a broad kind that merely contains the true causes.
    """

    def fit(total: int, hits: int) -> float:
        return float(xlogy(hits, hits) + xlogy(total - hits, total - hits) - xlogy(total, total))

    return fit(count, wrong) + fit(pairs - count, errors - wrong) - fit(pairs, errors)


def wrong_choices(items: Sequence[ClozeItem], answers: Sequence[int | None]) -> list[Failure]:
    """Cloze items have no kinds to tell their failures apart."""
    examples = [
        Example(
            premise=item.passage,
            hypothesis=item.question,
            label=item.answer,
            answer="no answer" if answer is None else item.choices[answer],
        )
        for item, answer in zip(items, answers, strict=True)
        if answer is None or item.choices[answer] != item.answer
    ]
    failure = Failure(
        title="It does not always fill the blank with the right choice.",
        evidence=f"It gets {len(examples):,} of the {len(items):,} items wrong.",
        wrong=len(examples),
        examples=sorted(examples, key=lambda each: len(each["premise"]))[:EXAMPLES],
    )
    return [failure] if examples else []
