"""Judges one edit of one sentence. The generator and the checker both ask here, and nowhere else."""

from monogen.natlog import fluency, validity  # noqa: F401  (importing them registers their tests)
from monogen.natlog.analysis import Analysis
from monogen.natlog.conditions import Objection, objections
from monogen.natlog.edits import Edit
from monogen.natlog.places import place_of
from monogen.natlog.proofs import Link
from monogen.natlog.removals import removal_of
from monogen.polarity import Polarity


def judge(analysis: Analysis, edit: Edit, *, with_fluency: bool = False) -> Link:
    """An addition is judged as the removal that undoes it, so that no rule is stated twice."""
    if edit.kind.adds:
        result = analysis.after(edit)
        if undoing := removal_of(result, set(result.added)):
            link = judge(result, undoing, with_fluency=with_fluency)
            return Link(edit.kind, edit.relation, link.mark, link.objection, analysis, result)
        objection = Objection("no such phrase", "the added words do not make one modifier or conjunct", "")
        return Link(edit.kind, edit.relation, analysis.marked.marks[edit.head], objection, analysis, result)
    mark = place_of(analysis, edit)
    if mark.polarity is Polarity.UNKNOWN and edit.relation is not edit.relation.EQUIVALENT:
        step = next(step for step in mark.steps if step.effect is Polarity.UNKNOWN)
        found: Objection | None = Objection("unknown mark", step.reason, analysis.syntax.text(*edit.span))
    else:
        found = next(objections(analysis, edit, mark, with_fluency=with_fluency), None)
    return Link(edit.kind, edit.relation, mark, found, analysis, edit)
