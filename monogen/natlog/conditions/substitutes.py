"""The tests of the conditions on one word or number in the place of another."""

from monogen.lexicon.entries import UNLISTED, entry
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.coordination import holds_of_each, states_a_rule
from monogen.natlog.conditions.phrases import offers_choice
from monogen.natlog.conditions.registry import condition
from monogen.natlog.edit import Edit
from monogen.polarity import Mark, Polarity
from monogen.syntax import NOWHERE, Role


@condition
def relative_modifier(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if edit.relation is edit.relation.EQUIVALENT:
        return False
    for phrase in syntax.dependents(edit.head, Role.PREPOSITIONAL) if syntax.is_verb(edit.head) else ():
        noun = syntax.objects.get(phrase)  # "at a slow pace"
        is_measure = noun is not None and analysis.entry(noun).flags & {"quantity", "empty"}
        if noun and is_measure and any("gradable" in analysis.entry(i) for i in syntax.dependents(noun)):
            return True
    for index in syntax.dependents(edit.head, Role.ATTRIBUTE, Role.ADVERB):
        if syntax.roles[index] is Role.ADVERB:
            if analysis.entry(index).flags & {"gradable", "degree"} or syntax.words[index] in listed(
                "appraisals"
            ):
                return True
        elif not (
            index >= edit.span[0] or analysis.is_number(index) or analysis.marked.operator_names[index]
        ):
            is_taught = analysis.tokens[index].text.istitle() and "person" in analysis.entry(edit.head)
            if is_taught or "intersective" not in entry(
                syntax.words[index], "adjectives"
            ):  # "a French teacher"
                return True
    return False


@condition
def no_lower_bound(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return not analysis.is_bounded(edit.head) or mark.polarity is Polarity.NONMONOTONE


def is_exact_count(analysis: Analysis, noun: int) -> bool:
    """Whether a bare number before the noun may mean just that many."""
    syntax = analysis.syntax
    if analysis.words.classes[noun] != "n" or analysis.entry(noun).flags & {"time", "quantity"}:
        return True
    role, governor = syntax.place(noun)
    known = analysis.entry(governor)
    is_counted = role in (Role.SUBJECT, Role.OBJECT) and syntax.is_verb(governor)
    is_existential = syntax.word(syntax.subjects.get(governor, NOWHERE)) == "there"
    if not (is_counted or is_existential) or known is UNLISTED or known.flags & {"quantity", "collective"}:
        return True
    return (
        offers_choice(analysis, governor)
        or _tells_a_measure(analysis, governor, noun)
        or (role is Role.SUBJECT and _is_said_of_the_number(analysis, governor))
    )


def _tells_a_measure(analysis: Analysis, verb: int, noun: int) -> bool:
    """*A square has four sides*, *the job takes two men*."""
    words, owner = analysis.words, analysis.syntax.subjects.get(verb, noun)
    is_make_up = "state" in analysis.entry(verb) and owner != noun and words.classes[owner] == "n"
    return (is_make_up or words.lemmas[verb] == "take") and not words.is_person(owner)


def _is_said_of_the_number(analysis: Analysis, verb: int) -> bool:
    """*Two eggs are enough*, *ten men lifted the boat*."""
    syntax = analysis.syntax
    said, thing = syntax.dependents(verb, Role.PREDICATE), syntax.objects.get(verb)
    if any(analysis.is_noun(i) or analysis.holds("operators", syntax.span(i)) for i in said):
        return True
    if not said and states_a_rule(analysis, verb):
        return True
    return (
        thing is not None
        and syntax.determiner(thing) in listed("definites")
        and not holds_of_each(analysis, verb, thing)
    )
