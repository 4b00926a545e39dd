"""The tests of the conditions on drawing a claim from a sentence."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.clause_kinds import ranks
from monogen.natlog.conditions.phrases import is_frame
from monogen.natlog.conditions.registry import condition
from monogen.natlog.conditions.terms import only_narrow
from monogen.natlog.edit import Edit, EditKind
from monogen.natlog.edits.claims.clauses import joined_verbs
from monogen.natlog.edits.claims.keeping import (
    clause_after,
    is_attribution,
    is_bracketed,
    is_elliptical,
    is_separable,
    is_set_off,
    limits_the_claim,
    needs_a_negative,
    says_any,
    words_for,
)
from monogen.polarity import Mark, Relation
from monogen.polarity.doubts import Doubt
from monogen.syntax import NOWHERE, Role

_MODIFIERS = (Role.ADJUNCT, Role.PREPOSITIONAL, Role.ADVERB)
_FEWEST_WORDS = 2


def kept_by(analysis: Analysis, edit: Edit) -> set[int]:
    dropped = {index for index, word in edit.words if word is None}
    return {i for i, role in enumerate(analysis.syntax.roles) if i not in dropped and role is not Role.LOOSE}


@condition
def unsure_clause(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    kept = kept_by(analysis, edit)
    doubts = analysis.marked.doubts_about(0, len(analysis.tokens))
    return any(_bears_on_the_claim(analysis, edit, doubt, kept) for doubt in doubts)


def _bears_on_the_claim(analysis: Analysis, edit: Edit, doubt: Doubt, kept: set[int]) -> bool:
    """Whether the claim might say something else, or not be asserted, if the phrase belonged elsewhere."""
    syntax, inside = analysis.syntax, range(*doubt.span)
    head = next((index for index in inside if syntax.governors[index] not in inside), inside[0])
    lost = [host for host in doubt.hosts if host not in kept and not is_bracketed(analysis, host)]
    if edit.kind is EditKind.ASIDE and head == edit.head and any(map(analysis.is_noun, doubt.hosts[1:])):
        return True
    if head in (edit.head, *syntax.above(edit.head)) and syntax.governors[head] not in kept:
        if edit.kind is EditKind.ASIDE and head == edit.head:
            return not doubt.hosts
        main = joined_verbs(analysis, syntax.root)
        is_whole = bool(syntax.dependents(head, Role.SUBJECT)) or edit.kind is not EditKind.CLAUSE
        # Joined to a main verb, a verb with no subject of its own would take that verb's.
        alike = main if is_whole or syntax.first_conjunct(head) in (head, *main) else ()
        rivals = (
            host for host in doubt.hosts[1:] if host not in alike and (syntax.is_verb(host) or not is_whole)
        )
        return edit.relation is Relation.FORWARD and (not doubt.hosts or any(True for _ in rivals))
    if head in kept:
        beside = range(max(inside[0] - 2, 0), min(inside[-1] + 3, len(syntax.words)))
        is_at_a_cut = any(i not in kept and syntax.roles[i] is not Role.LOOSE for i in beside)
        return bool(lost) or (not doubt.hosts and is_at_a_cut)
    is_needed = limits_the_claim(analysis, head) or not (
        syntax.roles[head] in (*_MODIFIERS, Role.RELATIVE) or syntax.is_verb(head)
    )
    return is_needed and not kept.isdisjoint(doubt.hosts) and not is_bracketed(analysis, head)


@condition
def lost_frame(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, kept = analysis.syntax, kept_by(analysis, edit)
    if edit.relation is not Relation.FORWARD:
        return False
    path = [*filter(syntax.is_verb, (edit.head, *syntax.above(edit.head)))]
    if edit.kind is EditKind.ASIDE:  # an aside holds whoever speaks, but not outside its story
        phrases = ((head, verb) for verb in path for head in syntax.dependents(verb, Role.PREPOSITIONAL))
        return any(head < min(kept) and is_frame(analysis, head, verb) for head, verb in phrases)
    for verb in path:
        verbs = joined_verbs(analysis, syntax.first_conjunct(verb))
        is_apart = all(
            syntax.dependents(each, Role.SUBJECT) and syntax.word(syntax.span(each)[0] - 1) in (",", ";")
            for each in verbs[1:]
        )
        for other, head in ((each, head) for each in verbs for head in syntax.dependents(each, *_MODIFIERS)):
            if head in kept or head in syntax.above(edit.head) or is_separable(analysis, head):
                continue
            is_limit = (
                limits_the_claim(analysis, head)
                or is_attribution(analysis, head)
                or is_frame(analysis, head, verb)
                or "reports" in analysis.entry(head)
            )
            if head < other < edit.head and is_attribution(analysis, head):  # "allegedly drank and drove"
                return True
            if head < syntax.subjects.get(other, NOWHERE) and other < edit.head:
                if (
                    is_limit
                    or syntax.roles[head] is not Role.PREPOSITIONAL
                    or not only_narrow(analysis, edit.head, [head])
                ):
                    return True
            elif (
                other == verbs[-1] != verb
                and head > other
                and (not is_apart or (is_limit and is_set_off(analysis, head)))
                and (is_limit or not only_narrow(analysis, edit.head, [head]))
            ):
                return True
    return False


@condition
def unattached_words(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, kept = analysis.syntax, kept_by(analysis, edit)
    return any(
        word is None
        and syntax.roles[index] is Role.LOOSE
        and syntax.words[index].isalpha()
        and index - 1 in kept
        for index, word in edit.words
    )


@condition
def lost_span_of_a_rank(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, kept = analysis.syntax, kept_by(analysis, edit)
    lost = (head for verb in kept for head in syntax.dependents(verb, Role.ADJUNCT) if head not in kept)
    return any(syntax.words[head] in words_for("bounding a rank") for head in lost) and any(
        ranks(analysis, index) for index in kept
    )


@condition
def lost_source(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, kept = analysis.syntax, kept_by(analysis, edit)
    if edit.kind is not EditKind.CLAUSE:
        return False
    return any(
        other < verb
        and other not in kept
        and clause_after(analysis, other) is not None
        and analysis.entry(other).implications.get("clause", "oo")[0] != "+"
        for verb in (edit.head, *syntax.above(edit.head))
        if syntax.dependents(verb, Role.SUBJECT)
        for other in joined_verbs(analysis, syntax.first_conjunct(verb))
    )


@condition
def taken_back(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    kept = kept_by(analysis, edit)
    rest = (index for index in range(edit.head, len(analysis.tokens)) if index not in kept)
    return edit.kind is EditKind.CLAUSE and says_any(analysis, "correcting", rest)


@condition
def may_be_a_command(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, verb = analysis.syntax, edit.head
    if syntax.roles[verb] is not Role.CONJUNCT or syntax.dependents(verb, Role.SUBJECT):
        return False
    return _has_a_commands_form(analysis, verb) and not _has_a_commands_form(
        analysis, syntax.first_conjunct(verb)
    )


def _has_a_commands_form(analysis: Analysis, verb: int) -> bool:
    """*Keep*, *don't worry*."""
    syntax, words = analysis.syntax, analysis.words
    finite = syntax.finite(verb) if syntax.is_verb(verb) else None
    if finite == verb:
        return words.form(verb) == "VBP" and syntax.words[verb] == words.lemmas[verb].partition(" ")[0]
    return finite is not None and syntax.words[finite] == "do"


@condition
def not_a_sentence(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    result = analysis.after(edit)
    syntax, words = result.syntax, result.syntax.words
    last = len(words) - 1 - (words[-1] == ".")
    if (
        not syntax.is_statement
        or not syntax.dependents(syntax.root, Role.SUBJECT)
        or last + 1 < _FEWEST_WORDS
    ):
        return True
    is_waiting = syntax.categories[last].slash == "/" and not (result.is_noun(last) or syntax.is_verb(last))
    is_subordinate = any(  # "only after we receive it"
        words[index] in words_for("embedding") and index < syntax.root
        for index in syntax.dependents(syntax.root, Role.ADVERB)
    )
    return (
        is_waiting
        or is_subordinate
        or ("that", "that") in pairwise(words)
        or any(is_elliptical(result, verb) for verb in range(len(words)) if syntax.is_verb(verb))
        or _has_lost_its_object(analysis, edit.head)
    )


def _has_lost_its_object(analysis: Analysis, verb: int) -> bool:
    """To the next verb, in *makes and sells cars*, or to the main clause, in *as the report shows*."""
    syntax, known = analysis.syntax, analysis.entry(verb)
    takes = syntax.dependents(verb, Role.OBJECT, Role.PREDICATE, Role.COMPLEMENT, Role.PREPOSITIONAL)
    if not syntax.is_verb(verb) or takes or verb in syntax.objects:
        return False
    if syntax.word(syntax.governors[verb]) == "as":
        return "clause" in known.effects
    others = syntax.dependents(verb, Role.CONJUNCT)
    if not others or syntax.word(verb + 1) not in (*listed("conjoining"), ",") or syntax.is_passive(verb):
        return False
    is_shared = others[0] == verb + 2 and syntax.word(verb + 3) == "that"
    return is_shared or "alone" not in known


@condition
def leaning_claim(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, kept = analysis.syntax, kept_by(analysis, edit)
    if edit.kind is EditKind.UNASSERTED and any(
        syntax.words[i] in words_for("needing a negative") or needs_a_negative(analysis, i) for i in kept
    ):
        return True
    lost = [index for index in range(max(kept)) if index not in kept and analysis.words.classes[index]]
    if not lost:
        return False
    later = sorted(index for index in kept if index > lost[0])
    # In "every student failed because he slept", "he" is nobody in particular.
    is_bound = any(syntax.words[i] in words_for("binding") for i in range(max(kept)) if i not in kept)
    return says_any(analysis, "leaning back", later) or (is_bound and says_any(analysis, "bound", later))


def _claims_left(analysis: Analysis, edit: Edit) -> Iterator[Edit]:
    """The deletion of one of the joined main clauses, as the drawing of each that stays."""
    syntax = analysis.syntax
    verbs = joined_verbs(analysis, syntax.root) if syntax.is_statement else []
    for verb in verbs if edit.head in verbs else ():
        if verb not in range(*edit.span) and syntax.is_verb(verb):
            yield replace(edit, kind=EditKind.CLAUSE, head=verb)


@condition
def no_claim_left(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    tests = (lost_frame, lost_source, taken_back, may_be_a_command, not_a_sentence)
    return any(test(analysis, claim, mark) for claim in _claims_left(analysis, edit) for test in tests)


@condition
def leaning_part(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return any(leaning_claim(analysis, claim, mark) for claim in _claims_left(analysis, edit))


@condition
def one_of_several_values(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, verb = analysis.syntax, analysis.syntax.root
    subject = syntax.dependent(verb, Role.SUBJECT)
    if (
        subject is None
        or syntax.governors[edit.head] == NOWHERE
        or analysis.is_negated(verb)
        or analysis.modal(verb)
        or analysis.marked.marks[verb].guess != "up"
    ):
        return True
    is_one = not analysis.words.is_plural(subject) and (
        syntax.determiner(subject) in listed("definites") or syntax.tokens[subject].pos == "NNP"
    )
    above = [*syntax.above(edit.head)]
    if syntax.tokens[edit.head].semtag == "YOC":
        thing = syntax.objects.get(verb, subject)
        is_given = (
            syntax.determiner(thing) in listed("definites")
            or syntax.tokens[thing].pos == "NNP"
            or syntax.words[thing] in ("he", "she", "it")
        )
        return not (
            is_given
            and "once" in analysis.entry(verb)
            and above[1:] == [verb]
            and syntax.words[above[0]] == "in"
        )
    value = (edit.head, *above)[-2]
    is_measure = syntax.roles[value] is Role.PREDICATE or (
        syntax.roles[value] is Role.OBJECT and "quantity" in analysis.entry(verb)
    )
    return not (is_one and is_measure and value in range(*analysis.quantities[edit.head].span))
