"""When two sentences that exclude each other only if they are about the same things may be taken to be."""

from msgspec.structs import replace

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.clause_kinds import is_date, is_time, mood
from monogen.natlog.edit import Edit, Family
from monogen.natlog.edits.determiners import determined
from monogen.polarity import Mark, Signature, Step
from monogen.polarity.marks import mark_below
from monogen.syntax import Role

_KEEPING_EXCLUSION = (Signature.MULTIPLICATIVE, Signature.MORPHISM)


def needs_one_situation(analysis: Analysis, edit: Edit, mark: Mark) -> bool:
    """Whether the exclusion holds if each indefinite over it, and its event, is the same in both."""
    syntax = analysis.syntax
    if mark.steps or not all(_may_name_one_thing(analysis, step) for step in mark.path):
        return False
    is_word = edit.kind.family is Family.EXCLUSION
    if not is_word and any(syntax.roles[i] is Role.RELATIVE for i in syntax.above(edit.head)):
        return False  # requests that are signed and requests that are not are other requests
    if is_word and syntax.is_verb(edit.head) and not analysis.entry(edit.head).flags & {"state", "outcome"}:
        return True  # who opened the door may have closed it too
    if edit.kind.family is Family.NEGATION and _is_of_some_things(analysis, edit.host):
        return True  # "dogs barked" and "dogs did not bark"
    is_predicated = not is_word or syntax.place(edit.head)[0] in (Role.PREDICATE, Role.ROOT)
    return not (is_predicated and mark.signature in _KEEPING_EXCLUSION)


def _is_of_some_things(analysis: Analysis, verb: int) -> bool:
    subject = analysis.syntax.subjects.get(verb)
    if subject is None or analysis.words.classes[subject] != "n" or mood(analysis, verb) != "event":
        return False
    return analysis.words.is_plural(subject) and not determined(analysis, subject).text


def in_one_situation(mark: Mark) -> Mark:
    return mark_below(replace(step, refined=Signature.MULTIPLICATIVE) for step in mark.path)


def happens_once(analysis: Analysis, edit: Edit, mark: Mark) -> bool:
    """*Tom died on Monday*: the edit is of the date of an event that cannot recur."""
    syntax, verb = analysis.syntax, analysis.syntax.verb_of(edit.head)
    if verb is None or "once" not in analysis.entry(verb) or not is_time(analysis, edit.head):
        return False
    noun = syntax.objects.get(verb, syntax.subjects.get(verb))
    if noun is None or analysis.words.is_plural(noun) or mood(analysis, verb) != "event":
        return False
    is_person = analysis.words.is_named_person(noun)
    if syntax.patient(verb) is None and not (is_person or analysis.words.is_person(noun)):
        return False  # an engine may die twice
    is_one = is_person or syntax.determiner(noun) in listed("definites")
    is_own_date = syntax.governors[syntax.governors[edit.head]] == verb
    return is_one and is_own_date and not any(is_referring(analysis, step) for step in mark.passes)


def is_scene(analysis: Analysis, edit: Edit, mark: Mark) -> bool:
    """Whether it describes what is there now, as a caption does. A date or a counted subject does not."""
    syntax = analysis.syntax
    subject = syntax.subjects.get(syntax.root, syntax.root)
    is_counted = any(map(analysis.is_number, range(syntax.span(subject)[0], subject)))
    if (is_counted and edit.kind.family is Family.NEGATION) or any(
        is_date(analysis, i) for i in range(len(syntax.words))
    ):
        return False
    finite = syntax.finite(syntax.root) if syntax.is_verb(syntax.root) else None
    if finite is None:
        return True
    if syntax.categories[syntax.root].feature == "ng":
        return syntax.words[finite] in listed("present auxiliaries")
    return mood(analysis, syntax.root) in ("state", "habit")


def _may_name_one_thing(analysis: Analysis, step: Step) -> bool:
    if not step.operator or step.signature in _KEEPING_EXCLUSION:
        return True
    # "Some dogs are black" leaves room for others.
    return is_referring(analysis, step) and (step.operator != "some" or step.slot == "noun")


def is_referring(analysis: Analysis, step: Step) -> bool:
    """Whether the operator is an indefinite or a bare number, whose things can be referred to."""
    if analysis.is_number(step.token):
        return not analysis.is_bounded(step.token)
    return step.operator.lower() in listed("referring indefinites")
