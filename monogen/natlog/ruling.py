"""Judges one edit of one sentence. The generator and the checker both ask here, and nowhere else."""

# Importing them registers their tests. These import the other modules of conditions.
from monogen.natlog import attribute_conditions, fluency, provisos, validity  # noqa: F401
from monogen.natlog.analysis import Analysis
from monogen.natlog.conditions import Objection, objections
from monogen.natlog.edits import Edit, EditKind, Proviso
from monogen.natlog.negation import affirmations
from monogen.natlog.places import in_one_situation, place_of
from monogen.natlog.proofs import Link
from monogen.natlog.removals import removal_of
from monogen.polarity import Polarity, Relation


def judge(analysis: Analysis, edit: Edit, *, with_fluency: bool = False) -> Link:
    """An addition is judged as the removal that undoes it, so that no rule is stated twice."""
    if edit.kind.adds or edit.kind is EditKind.ADD_NEGATION:
        result = analysis.after(edit)
        if undoing := _undoing(result, edit):
            link = judge(result, undoing, with_fluency=with_fluency).reversed()
            return Link(edit.kind, link.relation, link.mark, link.objection, analysis, result, link.proviso)
        objection = Objection("no such phrase", "the added words do not make one modifier or conjunct", "")
        return Link(edit.kind, edit.relation, analysis.marked.marks[edit.head], objection, analysis, result)
    mark, proviso = place_of(analysis, edit), edit.proviso
    if edit.relation in (Relation.NEGATION, Relation.ALTERNATION) and (
        situated := in_one_situation(analysis, edit, mark)
    ):
        mark, proviso = situated, Proviso.ONE_SITUATION
    if mark.polarity is Polarity.UNKNOWN and edit.relation is not Relation.EQUIVALENT:
        step = next(step for step in mark.steps if step.effect is Polarity.UNKNOWN)
        found: Objection | None = Objection("unknown mark", step.reason, analysis.syntax.text(*edit.span))
    else:
        found = next(objections(analysis, edit, mark, with_fluency=with_fluency), None)
    return Link(edit.kind, edit.relation, mark, found, analysis, edit, proviso)


def _undoing(result: Analysis, edit: Edit) -> Edit | None:
    if edit.kind is EditKind.ADD_NEGATION:
        return next((each for index in result.added for each in affirmations(result, index)), None)
    return removal_of(result, set(result.added))
