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
    is_exact = known is UNLISTED or bool(known.flags & {"quantity", "collective"})
    is_exact = is_exact or offers_choice(analysis, governor)
    owner = syntax.subjects.get(governor, noun)  # "a square has four sides"
    is_make_up = "state" in known and owner != noun and analysis.words.classes[owner] == "n"
    is_make_up = is_make_up and not analysis.words.is_person(owner)
    said = syntax.dependents(governor, Role.PREDICATE) if role is Role.SUBJECT else []
    is_amount = any(analysis.is_noun(i) or analysis.holds("operators", syntax.span(i)) for i in said)
    is_amount = is_amount or (role is Role.SUBJECT and not said and states_a_rule(analysis, governor))
    thing = syntax.objects.get(governor) if role is Role.SUBJECT else None  # "ten men lifted the boat"
    is_joint = (
        thing is not None
        and syntax.determiner(thing) in listed("definites")
        and not holds_of_each(analysis, governor, thing)
    )
    is_taken = analysis.words.lemmas[governor] == "take" and not analysis.words.is_person(owner)
    return is_exact or is_make_up or is_amount or is_joint or is_taken or not (is_counted or is_existential)
