"""The mark that an edit answers to."""

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edits import Edit
from monogen.natlog.removals import is_set_off
from monogen.polarity import Mark, Polarity, Step
from monogen.polarity.marks import UNMARKED
from monogen.syntax import Role


def place_of(analysis: Analysis, edit: Edit) -> Mark:
    marked, syntax, family = analysis.marked, analysis.syntax, edit.kind.family
    if family == "number":  # a lower bound narrows what it counts, and "at most" flips both
        return marked.marks[syntax.governors[edit.head]]

    if family in ("conjunct", "disjunct"):
        coordination = next(c for c in syntax.coordinations if {edit.head, edit.host} <= set(c.heads))
        mark = marked.marks[coordination.coordinator]
    elif is_aside(analysis, edit):
        mark = (
            marked.marks[verb] if (verb := syntax.verb_of(edit.host)) is not None else marked.marks[edit.host]
        )
    elif family in ("adjective", "adverb", "phrase", "relative"):
        return modifier_place(analysis, edit.host)
    elif family == "substitution":
        mark = marked.marks[edit.head]
    else:
        mark = marked.span_mark(*edit.span)
    return with_referents(analysis, mark)


def modifier_place(analysis: Analysis, host: int) -> Mark:
    """Where a modifier of this word lands."""
    return with_referents(analysis, analysis.marked.modifier_marks[host])


def is_aside(analysis: Analysis, edit: Edit) -> bool:
    """Whether the phrase adds a claim of its own, and narrows nothing: *Tom, who is a doctor, left*."""
    role = analysis.syntax.roles[edit.head]
    is_relative = edit.kind.family == "relative"
    return is_relative and (role is Role.APPOSITION or is_set_off(analysis, edit))


def with_referents(analysis: Analysis, mark: Mark) -> Mark:
    """A singular definite in an upward place keeps its referent: *the red car* gives *the car*."""
    if mark.polarity is not Polarity.UNKNOWN or not all(_is_one_referent(analysis, s) for s in mark.steps):
        return mark
    return UNMARKED


def _is_one_referent(analysis: Analysis, step: Step) -> bool:
    syntax = analysis.syntax
    if step.slot != "noun" or syntax.word(step.token) not in listed("definites"):
        return False
    noun = syntax.governors[step.token]
    if syntax.roles[noun] is Role.POSSESSOR and syntax.roles[step.token] is Role.MARKER:
        noun = syntax.governors[noun]
    is_coordinated = syntax.dependent(noun, Role.CONJUNCT) is not None and syntax.determiner(noun) == ""
    return analysis.is_noun(noun) and not analysis.words.is_plural(noun) and not is_coordinated
