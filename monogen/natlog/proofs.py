"""A chain of judged edits, what follows from it, and its record."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from monogen.natlog.analysis import Analysis
from monogen.natlog.conditions.registry import Objection
from monogen.natlog.edit import Edit, EditKind, Proviso
from monogen.natlog.spelling import difference
from monogen.pairs import Label, ProofStep
from monogen.polarity import Mark, Relation

_LABELS: dict[Relation, Label] = {
    Relation.EQUIVALENT: "entailment",
    Relation.FORWARD: "entailment",
    Relation.NEGATION: "contradiction",
    Relation.ALTERNATION: "contradiction",
}
DENIALS = (Relation.NEGATION, Relation.ALTERNATION)
_SITUATED = Proviso.ONE_SITUATION


class Link:
    """One edit as judged. With an objection about validity, nothing follows from it."""

    __slots__ = ("_after", "before", "kind", "mark", "objection", "proviso", "relation", "site")

    def __init__(
        self,
        kind: EditKind,
        relation: Relation,
        mark: Mark,
        objection: Objection | None,
        before: Analysis,
        after: Analysis | Edit,
        proviso: Proviso = Proviso.NONE,
    ) -> None:
        self.kind, self.relation, self.mark, self.objection = kind, relation, mark, objection
        self.before, self._after = before, after
        self.proviso = proviso
        self.site = (before, after) if isinstance(after, Edit) else None  # what was judged

    @property
    def after(self) -> Analysis:
        if isinstance(self._after, Edit):
            self._after = self.before.after(self._after)
        return self._after

    @property
    def yields(self) -> Relation:
        """How the sentence after it stands to the one before."""
        return self.mark.signature.project(self.relation)

    def reversed(self) -> Link:
        kind, relation = self.kind.inverse, self.relation.converse
        link = Link(kind, relation, self.mark, self.objection, self.after, self.before, self.proviso)
        link.site = self.site
        return link


def joined_label(links: Sequence[Link]) -> Label:
    """The label of the first sentence and the last, objections aside."""
    return _LABELS.get(reduce(Relation.join, (link.yields for link in links), Relation.EQUIVALENT), "neutral")


def proof(links: Sequence[Link]) -> tuple[ProofStep, ...]:
    steps, changes, so_far = [], list[tuple[int, int, int]](), Relation.EQUIVALENT
    for link in links:
        start, end, words = difference(link.before.text, link.after.text)
        old, first, last = link.before.text[start:end], start, end
        for earlier in reversed(changes):
            first, last = (
                _before_change(first, earlier, is_end=False),
                _before_change(last, earlier, is_end=True),
            )
        changes.append((start, end, len(words)))
        joined = so_far.join(link.yields)
        holds = joined in _LABELS
        so_far = joined if holds else so_far  # a step that breaks the chain does not condemn the next
        doubt = link.objection if link.objection and link.objection.is_about_validity else None
        mark = link.mark
        steps.append(
            ProofStep(
                kind=link.kind.step,
                from_=old,
                to=words,
                start=first,
                end=max(first, last),
                relation=link.relation.value,
                polarity=mark.polarity.value,
                operators=tuple(mark.operators),
                valid=None if doubt else holds,
                note=doubt.reason if doubt else link.proviso.value if link.proviso is _SITUATED else "",
                passes=tuple(step.operator for step in mark.passes),
                result=link.after.text,
                yields=link.yields.value,
            )
        )
    return tuple(steps)


def _before_change(offset: int, change: tuple[int, int, int], *, is_end: bool) -> int:
    start, end, length = change
    if offset <= start:
        return offset
    return offset - length + end - start if offset >= start + length else end if is_end else start
