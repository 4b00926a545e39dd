"""Judges an edit, and a chain of them. The generator and the checker both ask here, and nowhere else."""

from collections.abc import Sequence

from monogen.natlog.analysis import Analysis

# Importing these registers their tests. They import the other modules of conditions.
from monogen.natlog.conditions import any_edit, attributes, claims, fluency, joins, provisos  # noqa: F401
from monogen.natlog.conditions.chains import chain_objection
from monogen.natlog.conditions.registry import Objection, objections
from monogen.natlog.conditions.situations import happens_once, in_one_situation, is_scene, needs_one_situation
from monogen.natlog.edit import Edit, EditKind, Proviso
from monogen.natlog.edits.negation import affirmations
from monogen.natlog.edits.removals import removal_of
from monogen.natlog.places import place_of
from monogen.natlog.proofs import DENIALS, Link, joined_label
from monogen.pairs import Label
from monogen.polarity import Polarity, Relation


def judge(analysis: Analysis, edit: Edit, *, with_fluency: bool = False, in_one_scene: bool = False) -> Link:
    """An addition is judged as the removal that undoes it, so that no rule is stated twice.

    `in_one_scene` takes two descriptions of what is going on now to be about the same things.
    """
    if edit.kind.adds or edit.kind is EditKind.ADD_NEGATION:
        result = analysis.after(edit)
        if undoing := _undoing(result, edit):
            link = judge(result, undoing, with_fluency=with_fluency, in_one_scene=in_one_scene).reversed()
            added = Link(edit.kind, link.relation, link.mark, link.objection, analysis, result, link.proviso)
            added.site = link.site
            return added
        objection = Objection("no such phrase", "the added words do not make one modifier or conjunct", "")
        return Link(edit.kind, edit.relation, analysis.marked.marks[edit.head], objection, analysis, result)
    mark, proviso = place_of(analysis, edit), edit.proviso
    if (
        edit.relation in DENIALS
        and edit.kind is not EditKind.FIGURE
        and needs_one_situation(analysis, edit, mark)
    ):
        if happens_once(analysis, edit, mark):
            mark = in_one_situation(mark)
        elif in_one_scene and is_scene(analysis, edit, mark):
            mark, proviso = in_one_situation(mark), Proviso.ONE_SITUATION
        else:
            return Link(edit.kind, edit.relation, mark, _two_situations(analysis, edit), analysis, edit)
    if mark.polarity is Polarity.UNKNOWN and edit.relation is not Relation.EQUIVALENT:
        step = next(step for step in mark.steps if step.effect is Polarity.UNKNOWN)
        found: Objection | None = Objection("unknown mark", step.reason, analysis.syntax.text(*edit.span))
    else:
        found = next(objections(analysis, edit, mark, with_fluency=with_fluency), None)
    return Link(edit.kind, edit.relation, mark, found, analysis, edit, proviso)


def objection_to(links: Sequence[Link]) -> Objection | None:
    """To one of the steps, or to taking them in a row."""
    return next((link.objection for link in links if link.objection), None) or chain_objection(links)


def conclusion(links: Sequence[Link]) -> Label | None:
    """The label of the first sentence and the last. None if there is an objection."""
    return None if objection_to(links) else joined_label(links)


def _two_situations(analysis: Analysis, edit: Edit) -> Objection:
    reason = "both may be so, of other things or on other occasions"
    return Objection("two situations", reason, analysis.syntax.text(*edit.span))


def _undoing(result: Analysis, edit: Edit) -> Edit | None:
    if edit.kind is EditKind.ADD_NEGATION:
        return next((each for index in result.added for each in affirmations(result, index)), None)
    return removal_of(result, set(result.added))
