"""The tests of the conditions about the validity of edits of *and* and *or*."""

from monogen.lexicon.entries import UNLISTED, entry
from monogen.lexicon.entries.exclusions import excluding
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.phrases import is_frame, is_under_a_negative, offers_choice, verbs_over
from monogen.natlog.conditions.registry import condition
from monogen.natlog.edit import Edit, Family
from monogen.natlog.edits.claims.keeping import limits_the_claim
from monogen.polarity import Mark, Polarity
from monogen.syntax import NOWHERE, Coordination, Role

_BEFORE = (Role.ATTRIBUTE, Role.ADVERB)
_AFTER = (Role.PREPOSITIONAL, Role.RELATIVE, Role.ADVERB, Role.OBJECT)


@condition
def collective_and(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if not analysis.is_noun(edit.head):
        return all("colour" in entry(syntax.words[head], "adjectives") for head in (edit.head, edit.host))
    role, governor = syntax.place(edit.head)
    if governor == NOWHERE or role in (Role.POSSESSOR, Role.APPOSITION):
        return True
    verb = syntax.verb_of(governor)
    clause = governor if verb is None else verb
    return (
        _takes_a_group(analysis, governor, role)
        or _is_one_whole(analysis, edit, clause)
        or (role is Role.SUBJECT and _may_act_jointly(analysis, governor))
        or _says_together(analysis, edit, clause)
    )


def _takes_a_group(analysis: Analysis, governor: int, role: Role) -> bool:
    """*Met*, *are alike*, *a mix of*; or a word that is not known."""
    syntax = analysis.syntax
    takers = [governor, *syntax.dependents(governor, Role.PREDICATE)] if role is Role.SUBJECT else [governor]
    if syntax.roles[governor] is Role.PREPOSITIONAL:
        takers = [syntax.governors[governor]]
    return any(
        known is UNLISTED or "collective" in known or "quantity" in known
        for known in map(analysis.entry, takers)
    )


def _may_act_jointly(analysis: Analysis, verb: int) -> bool:
    """*Tom and Mary bought a house*, or *the houses*. If they *bought houses*, each did."""
    noun = analysis.syntax.dependent(verb, Role.OBJECT, Role.PREDICATE)
    if noun is None or analysis.syntax.is_passive(verb):
        return False
    return analysis.is_noun(noun) and not (
        holds_of_each(analysis, verb, noun) or _is_uncounted(analysis, noun)
    )


def _is_uncounted(analysis: Analysis, noun: int) -> bool:
    """A bare plural object, which is no one whole for several to share."""
    syntax, words = analysis.syntax, analysis.words
    span = syntax.span(noun)
    return (
        syntax.roles[noun] is Role.OBJECT
        and words.classes[noun] == "n"
        and words.is_plural(noun)
        and not syntax.determiner(noun)
        and not syntax.dependents(noun, Role.POSSESSOR, Role.CONJUNCT)
        and words.lemmas[noun] not in listed("reciprocal nouns")
        and analysis.entry(noun).flags.isdisjoint(("collective", "quantity", "time"))
        and analysis.quantities.keys().isdisjoint(range(*span))
        and not any("collective" in analysis.entry(each) for each in syntax.dependents(noun))
    )


def _says_together(analysis: Analysis, edit: Edit, clause: int) -> bool:
    """The *both* of *both Tom and Mary* does not."""
    syntax = analysis.syntax
    opener = syntax.span(syntax.first_conjunct(edit.head))[0]
    return any(
        syntax.words[index] in listed("collectives") and (syntax.words[index], index + 1) != ("both", opener)
        for index in range(*syntax.span(clause))
        if index != opener
    )


def _is_one_whole(analysis: Analysis, edit: Edit, clause: int) -> bool:
    """A title, a full list (*the stars are Tom and Ann*), or a total (*300 towns and villages*)."""
    syntax, words = analysis.syntax, analysis.words
    first, (role, governor) = syntax.first_conjunct(edit.head), syntax.place(edit.head)
    is_title = words.classes[first] is None and bool(syntax.dependents(first, Role.ATTRIBUTE))
    subject = syntax.subjects.get(governor, first)
    is_list = (
        role is Role.PREDICATE
        and words.is_plural(subject)
        and syntax.determiner(subject) in listed("definites")
    )
    counted = [
        syntax.governors[i]
        for i in range(*syntax.span(clause))
        if analysis.is_number(i) and syntax.roles[i] in (Role.ATTRIBUTE, Role.DETERMINER)
    ]
    is_shared = first in counted and not syntax.dependents(
        max(edit.head, edit.host), Role.ATTRIBUTE, Role.DETERMINER
    )
    is_measure = first in counted and bool(analysis.entry(first).flags & {"time", "quantity"})
    is_total = syntax.roles[governor] is Role.PREPOSITIONAL and syntax.patient(clause) in counted
    return is_title or is_list or is_shared or is_measure or is_total


def holds_of_each(analysis: Analysis, verb: int, noun: int) -> bool:
    """*Like jazz*, *speak French*, *is a doctor*."""
    words = analysis.words
    if analysis.syntax.roles[noun] is Role.PREDICATE:
        is_own = words.lemmas[noun] not in listed("reciprocal nouns") and "collective" not in analysis.entry(
            noun
        )
        return is_own and words.is_person(noun) and not words.is_plural(noun)
    is_bare = not analysis.syntax.dependents(noun) and not words.is_plural(noun)
    return (
        words.lemmas[verb] in listed("done by each")
        or "generic" in analysis.entry(verb)
        or (words.is_person(noun) and _is_personal(analysis, verb))
        or (is_bare and analysis.is_habit(verb) and not analysis.is_number(noun))
    )


def _is_personal(analysis: Analysis, verb: int) -> bool:
    """Each has a mind and a voice of their own, though it may take two to persuade someone."""
    known, is_own = analysis.entry(verb), analysis.words.lexname(verb) in listed("acts of one mind")
    return is_own and "outcome" not in known and "infinitive" not in {*known.effects, *known.implications}


@condition
def and_heard_as_or(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if any(syntax.words[index] == "both" for index, word in edit.words if word is None):
        return False
    if is_under_a_negative(analysis, mark):
        return True
    is_nominal = syntax.categories[edit.head].name in ("n", "np")
    role, _ = syntax.place(edit.head)
    return mark.steps and is_nominal and (role is Role.ATTRIBUTE or _shares_determiner(analysis, edit))


def _shares_determiner(analysis: Analysis, edit: Edit) -> bool:
    syntax = analysis.syntax
    later = max(edit.head, edit.host)
    return (
        not syntax.dependents(later, Role.DETERMINER) and syntax.determiner(min(edit.head, edit.host)) != ""
    )


@condition
def free_choice(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if mark.polarity is Polarity.DOWN:
        return False
    heads = list(verbs_over(analysis, edit.head))
    modals = {analysis.modal(head) for head in heads} - {"", *listed("future modals")}
    return modals or any(
        offers_choice(analysis, head) or states_a_rule(analysis, head) or _completes_a_noun(analysis, head)
        for head in heads
    )


def _completes_a_noun(analysis: Analysis, verb: int) -> bool:
    """*An invitation to bring a dog or a cat*."""
    return analysis.syntax.finite(verb) is None and any(
        analysis.is_noun(each) and "infinitive" in analysis.entry(each).effects
        for each in analysis.syntax.above(verb)
    )


@condition
def half_of_a_pair(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if not _has_a_pair(analysis):
        return False
    result = analysis.after(edit)
    return result.says("left of a pair", (0, len(result.tokens))) and not _has_a_pair(result)


def _has_a_pair(analysis: Analysis) -> bool:
    whole = (0, len(analysis.tokens))
    return analysis.says("closing a pair", whole) and analysis.says("opening a pair", whole)


def states_a_rule(analysis: Analysis, verb: int) -> bool:
    """The simple present, said of a thing: *Monday works*, *the policy covers fire*."""
    syntax, subject = analysis.syntax, analysis.syntax.subjects.get(verb)
    finite = syntax.finite(verb) if syntax.is_verb(verb) else None
    if (
        subject is None
        or finite is None
        or syntax.words[subject] in ("there", *listed("indefinite pronouns"))
    ):
        return False
    is_present = analysis.is_habit(verb) or (finite == verb and analysis.words.form(verb) != "VBD")
    if analysis.words.is_copula(verb):  # "cash or credit is ...", unlike "the car is red or blue"
        return syntax.words[verb] not in ("was", "were") and bool(syntax.dependents(subject, Role.CONJUNCT))
    is_day = "time" in entry(syntax.words[subject], "nouns") or excluding(syntax.words[subject], "n")
    is_someone = analysis.words.is_person(subject) or (analysis.words.classes[subject] is None and not is_day)
    return is_present and not is_someone and analysis.words.lexname(subject) != "noun.animal"


@condition
def shared_modifier(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    coordination = analysis.syntax.coordination_of(edit.head)
    assert coordination is not None
    return (
        (edit.kind.family is Family.DISJUNCT and _may_share_a_negator(analysis, coordination, mark))
        or (edit.head == coordination.heads[0] and _may_share_an_opening(analysis, coordination, edit))
        or (edit.head == coordination.heads[-1] and _may_share_an_ending(analysis, edit))
    )


def _may_share_a_negator(analysis: Analysis, coordination: Coordination, mark: Mark) -> bool:
    """*Not a cook or a chef*, parsed as if *not* went with the cook alone."""
    start, flipping = coordination.parts[0][0], {step.token for step in mark.steps}
    return not analysis.holds("negators", coordination.parts[-1]) and any(
        analysis.syntax.word(index) in listed("negators") and index not in flipping
        for index in (start - 1, start)
    )


def _may_share_an_opening(analysis: Analysis, coordination: Coordination, edit: Edit) -> bool:
    """*Old men and women*."""
    syntax, start = analysis.syntax, coordination.parts[0][0]
    first, last = coordination.heads[0], coordination.heads[-1]
    openers = [each for each in syntax.dependents(first, *_BEFORE) if each < first]
    opens = any(each >= start or syntax.words[each] not in listed("negators") for each in openers)
    is_open = not any(
        each < last for each in syntax.dependents(last, Role.DETERMINER, Role.SUBJECT, *_BEFORE)
    )
    return opens and is_open and (syntax.span(first)[0] < start or edit.kind.family is Family.DISJUNCT)


def _may_share_an_ending(analysis: Analysis, edit: Edit) -> bool:
    """*Bought and sold cars*, *Tom makes and Ann sells cars*, or a condition or frame that ends both."""
    syntax, last, kept = analysis.syntax, edit.head, edit.host
    endings = [each for each in syntax.dependents(last, Role.ADJUNCT, Role.PREPOSITIONAL) if each > last]
    if any(limits_the_claim(analysis, each) or is_frame(analysis, each, kept) for each in endings):
        return True
    closes = any(each > last for each in syntax.dependents(last, *_AFTER))
    is_bare = not any(
        each > kept for each in syntax.dependents(kept, *_AFTER, Role.PREDICATE, Role.COMPLEMENT)
    )
    is_one_kind = not syntax.dependents(last, Role.SUBJECT) or (
        bool(syntax.dependents(last, Role.OBJECT)) and not syntax.is_passive(kept)
    )
    takes_it = edit.kind.family is Family.DISJUNCT or not analysis.is_noun(kept)
    return closes and is_bare and is_one_kind and takes_it and "alone" not in analysis.entry(kept)
