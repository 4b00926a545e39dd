"""The mark that an edit answers to."""

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import MODIFIERS, Edit, Family
from monogen.natlog.edits.removals import is_set_off
from monogen.polarity import Mark, Polarity, Step
from monogen.polarity.marks import UNMARKED, mark_below
from monogen.syntax import Role


def place_of(analysis: Analysis, edit: Edit) -> Mark:
    marked, syntax, family = analysis.marked, analysis.syntax, edit.kind.family
    if family is Family.NUMBER:  # a lower bound narrows what it counts, and "at most" flips both
        return marked.marks[syntax.governors[edit.head]]

    if family in (Family.CONJUNCT, Family.DISJUNCT, Family.CONJUNCTION):
        coordination = next(c for c in syntax.coordinations if {edit.head, edit.host} <= set(c.heads))
        mark = marked.marks[coordination.coordinator]
    elif is_aside(analysis, edit):
        mark = (
            marked.marks[verb] if (verb := syntax.verb_of(edit.host)) is not None else marked.marks[edit.host]
        )
    elif family is Family.ADVERB and "manner" in analysis.entry(
        edit.head
    ):  # it may block others, but not itself
        mark = mark_below(step for step in marked.modifier_marks[edit.host].path if step.token != edit.head)
    elif family in MODIFIERS:
        mark, own = marked.modifier_marks[edit.host], range(*edit.span)
        if any(step.token in own for step in mark.path):  # its own upward operators are not over it
            mark = mark_below(step for step in mark.path if step.token not in own or step in mark.steps)
    elif family is Family.CONDITION:
        mark = marked.span_mark(*syntax.span(edit.host))
    elif family in (Family.SUBSTITUTION, Family.EXCLUSION):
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
    is_relative = edit.kind.family is Family.RELATIVE
    return is_relative and (role is Role.APPOSITION or is_set_off(analysis, edit))


def with_referents(analysis: Analysis, mark: Mark) -> Mark:
    """A singular definite in an upward place keeps its referent: *the red car* gives *the car*."""
    steps = {*mark.steps} if mark.polarity is Polarity.UNKNOWN else set()
    if any(step.operator == "attachment" for step in steps):  # no matter, under only such definites
        steps = {
            step for each in analysis.marked.marks for step in each.steps if step.operator != "attachment"
        }
    return (
        UNMARKED
        if steps and all(_is_one_referent(analysis, s) or _is_at_hand(analysis, s) for s in steps)
        else mark
    )


def _is_at_hand(analysis: Analysis, step: Step) -> bool:
    """A verb of totals (*cut costs*, *sales jumped*) that is being done by or to a thing."""
    syntax, verb = analysis.syntax, step.token
    noun = {"subject": syntax.subjects, "object": syntax.objects}.get(step.slot, {}).get(verb)
    if noun is None or not {"kind", "agentive"} <= analysis.entry(verb).flags:
        return False
    is_one = not analysis.words.is_plural(noun) and analysis.words.lexname(noun) in _THINGS
    return is_one and syntax.categories[verb].feature == "ng" and bool(syntax.determiner(noun))


_THINGS = ("noun.person", "noun.animal", "noun.food")


def _is_one_referent(analysis: Analysis, step: Step) -> bool:
    syntax = analysis.syntax
    if step.slot != "noun" or syntax.word(step.token) not in listed("definites"):
        return False
    noun = syntax.governors[step.token]
    if syntax.roles[noun] is Role.POSSESSOR and syntax.roles[step.token] is Role.MARKER:
        noun = syntax.governors[noun]
    is_coordinated = syntax.dependent(noun, Role.CONJUNCT) is not None and syntax.determiner(noun) == ""
    return analysis.is_noun(noun) and not analysis.words.is_plural(noun) and not is_coordinated
