"""Chooses one pair of each label at a time, so that no cue in one sentence goes with a label."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from monogen.dataset.cues import BUCKETS
from monogen.dataset.offers import Member
from monogen.dataset.quotas import Cell, Quotas
from monogen.dataset.recipe import Recipe
from monogen.pairs import CONTRADICTION, Split

_LEAN = 16  # how many pairs a cue may be ahead in one label, besides the recipe's share
# What a choice gains by giving a premise an answer that it lacks, and by a rare pattern of negatives.
_SHARED_PREMISE, _PATTERN = 15, 60


class Rounds:
    """Each choice adds as little as it can to the squared differences between the labels' counts of cues."""

    def __init__(self, recipe: Recipe, quotas: Quotas) -> None:
        self._recipe, self._quotas, self._labels = recipe, quotas, recipe.labels
        self._counts = {label: array("i", [0]) * BUCKETS for label in self._labels}
        self._all = array("i", [0]) * BUCKETS
        self._patterns = Counter[tuple[str, bool, bool]]()
        self._pairs = Counter[str]()
        self._partial = self._unshared = 0

    def chosen(self, pool: Sequence[Member], split: Split, earlier: Sequence[Member]) -> list[Member] | str:
        """A round from one cell of the quotas, or why there is none. `earlier` are of the same source."""
        cells: dict[Cell, list[Member]] = defaultdict(list)
        plain = self._patterns[CONTRADICTION, False, False]
        wants_plain = earlier and plain < (1 - self._recipe.caps.negated) * self._pairs[CONTRADICTION]
        for member in pool:
            label, *negatives = _pattern(member)
            if self._quotas.room(member, split) and not (
                wants_plain and label == CONTRADICTION and any(negatives)
            ):
                cells[self._quotas.cell(member)].append(member)
        reason = "enough of its kind"
        for cell in sorted(cells, key=lambda cell: (not cell[2], sum(self._quotas.fullness(cell)))):
            if not (labels := self._wanted(cells[cell])):
                reason = "no pair of another label"
            elif members := self._first_round(cells[cell], labels, earlier):
                self._unshared += len(members) * (len({member.sentences[1] for member in members}) > 1)
                self._partial += len(members) * (len(members) < len(self._labels))
                self._pairs.update(labels)
                self._patterns.update(_pattern(member) for member in members)
                return members
            else:
                reason = "no twin"
        return reason

    def _wanted(self, pool: list[Member]) -> list[str]:
        """The labels of the round, scarcest first."""
        offered = Counter(member.labels[0] for member in pool)
        labels = sorted((label for label in self._labels if offered[label]), key=offered.__getitem__)
        if len(labels) == len(self._labels):
            return labels
        # Half the room is kept for chains, which long sentences give, and these can seldom be denied.
        share = self._recipe.caps.partial / (1 if any(member.steps > 1 for member in pool) else 2)
        return labels if labels[1:] and self._partial < share * (self._pairs.total() + _LEAN) else []

    def _first_round(self, pool: list[Member], labels: list[str], earlier: Sequence[Member]) -> list[Member]:
        """A hypothesis that says more is entailed less often. Only one with all the labels tells nothing."""
        if self._unshared <= self._recipe.caps.unshared * self._pairs.total() + _LEAN:
            return self._round(pool, labels, earlier)
        by_hypothesis: dict[bytes, list[Member]] = defaultdict(list)
        for member in pool:
            by_hypothesis[member.sentences[1]].append(member)
        whole = (
            each for each in by_hypothesis.values() if {member.labels[0] for member in each} == {*labels}
        )
        return next(filter(None, (self._round(each, labels, earlier) for each in whole)), [])

    def _round(self, pool: list[Member], labels: list[str], earlier: Sequence[Member]) -> list[Member]:
        members, total = list[Member](), 0.0
        for label in labels:
            # Premises that have only the other answer.
            answered: dict[bytes, set[bool]] = defaultdict(set)
            for member in (*earlier, *members):
                answered[member.sentences[0]].add(member.labels[0] == "entailment")
            lacking = {key for key, answers in answered.items() if answers == {label != "entailment"}}
            best = min(
                (member for member in pool if member.labels[0] == label),
                key=lambda each: (
                    self._cost(each) + self._habit(each) - _SHARED_PREMISE * (each.sentences[0] in lacking)
                ),
            )
            total += self._cost(best)
            self._add(label, best.cues, 1)
            members.append(best)
        if self._recipe.twins and total > _LEAN + self._recipe.caps.untwinned * self._pairs.total():
            for member in members:
                self._add(member.labels[0], member.cues, -1)
            return []
        return members

    def _cost(self, member: Member) -> float:
        own, every, labels = self._counts[member.labels[0]], self._all, len(self._labels)
        return sum(
            value * (own[cue] + value / 2 - (every[cue] + value / 2) / labels)
            for cue, value in member.cues.items()
        )

    def _habit(self, member: Member) -> float:
        """How far its label leads in having negatives on just these sides. Logic leaves some lead."""
        own, *sides = _pattern(member)
        shares = {
            label: self._patterns[label, sides[0], sides[1]] / (self._pairs[label] + 1)
            for label in self._labels
        }
        return _PATTERN * (shares[own] - sum(shares.values()) / len(shares))

    def _add(self, label: str, cues: Mapping[int, int], sign: int) -> None:
        for cue, value in cues.items():
            self._counts[label][cue] += sign * value
            self._all[cue] += sign * value


def _pattern(member: Member) -> tuple[str, bool, bool]:
    return member.labels[0], *member.negatives
