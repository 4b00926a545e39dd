"""The tests of the conditions on parting what *and* or *or* joins, where the parse may hide what that is."""

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.clause_kinds import is_time
from monogen.natlog.conditions.registry import condition
from monogen.natlog.edit import Edit
from monogen.natlog.edits.claims.keeping import is_set_off
from monogen.polarity import Mark
from monogen.syntax import Role


@condition
def misread_join(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    for index, role in enumerate(syntax.roles):
        if role is Role.LOOSE and syntax.words[index] in listed("coordinators of alternatives"):
            return True
        is_second_verb = role is Role.CONJUNCT and syntax.is_verb(index)
        if is_second_verb and (_hides_its_subject(analysis, index) or _may_share_a_gap(analysis, index)):
            return True
    return False


def _hides_its_subject(analysis: Analysis, verb: int) -> bool:
    """A name or noun before it is read as an adverb."""
    syntax = analysis.syntax
    return not syntax.dependents(verb, Role.SUBJECT) and any(
        index < verb and (syntax.tokens[index].pos or "").startswith("NN") and not is_time(analysis, index)
        for index in syntax.dependents(verb, Role.ADVERB)
    )


def _may_share_a_gap(analysis: Analysis, verb: int) -> bool:
    """*Owns the goods that it buys and ships to Oslo*: it lacks an object, as a relative before it does."""
    syntax, first = analysis.syntax, analysis.syntax.first_conjunct(verb)
    takes = syntax.dependents(verb, Role.SUBJECT, Role.COMPLEMENT, Role.PREDICATE)
    if takes or verb in syntax.objects or syntax.is_passive(verb):
        return False
    return "object" in analysis.entry(verb).effects and any(
        syntax.objects.get(other, other) < other for other in range(first + 1, verb) if syntax.is_verb(other)
    )


@condition
def verbless_clause(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, joined = analysis.syntax, analysis.syntax.coordination_of(edit.head)
    if joined is None or not analysis.is_noun(edit.head) or edit.head == joined.heads[-1]:
        return False
    if syntax.place(edit.head)[0] is Role.SUBJECT:
        return False
    return any(
        syntax.finite(head) is None and syntax.categories[head].feature not in ("ng", "b")
        for head in syntax.dependents(joined.heads[-1], Role.RELATIVE, Role.APPOSITION)
        if not is_set_off(analysis, head)
    )


@condition
def lost_partner(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return any(
        _is_paired(analysis, first, second)
        and first in analysis.after(edit).syntax.words
        and not _is_paired(analysis.after(edit), first, second)
        for first, second in map(str.split, listed("partners"))
    )


def _is_paired(analysis: Analysis, first: str, second: str) -> bool:
    words = analysis.syntax.words
    return first in words and second in words[words.index(first) :]
