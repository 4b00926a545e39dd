"""The mark that an edit answers to."""

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import MODIFIERS, Edit, EditKind, Family
from monogen.natlog.edits.removals import is_set_off
from monogen.polarity import Mark, Relation
from monogen.polarity.marks import UNMARKED, mark_below
from monogen.syntax import Role


def place_of(analysis: Analysis, edit: Edit) -> Mark:
    marked, syntax, family = analysis.marked, analysis.syntax, edit.kind.family
    if family is Family.FORCE and edit.relation is not Relation.INDEPENDENT:
        return marked.span_mark(*edit.span)
    if family in (Family.CLAIM, Family.FORCE, Family.FIGURE) or edit.kind is EditKind.ROLES:
        return UNMARKED  # it is of the whole sentence
    if family is Family.NUMBER:  # a lower bound narrows what it counts, and "at most" flips both
        return marked.marks[syntax.governors[edit.head]]
    if family in (Family.CONJUNCT, Family.DISJUNCT, Family.CONJUNCTION):
        coordination = next(c for c in syntax.coordinations if {edit.head, edit.host} <= set(c.heads))
        return marked.marks[coordination.coordinator]
    if is_aside(analysis, edit):
        verb = syntax.verb_of(edit.host)
        return marked.marks[edit.host if verb is None else verb]
    if family in MODIFIERS:
        return _above_modifier(analysis, edit)
    if family in (Family.SUBSTITUTION, Family.EXCLUSION):
        return marked.marks[edit.head]
    return marked.span_mark(*(syntax.span(edit.host) if family is Family.CONDITION else edit.span))


def _above_modifier(analysis: Analysis, edit: Edit) -> Mark:
    """A modifier's own upward operators are not over it. A manner adverb may block others, but not itself."""
    mark, own = analysis.marked.modifier_marks[edit.host], range(*edit.span)
    if edit.kind.family is Family.ADVERB and "manner" in analysis.entry(edit.head):
        return mark_below(step for step in mark.path if step.token != edit.head)
    return mark_below(step for step in mark.path if step.token not in own or step in mark.steps)


def is_aside(analysis: Analysis, edit: Edit) -> bool:
    """Whether the phrase adds a claim of its own, and narrows nothing: *Tom, who is a doctor, left*."""
    role = analysis.syntax.roles[edit.head]
    is_relative = edit.kind.family is Family.RELATIVE
    return is_relative and (role is Role.APPOSITION or is_set_off(analysis, edit))
