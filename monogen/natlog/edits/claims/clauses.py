"""Claims from the clauses under the root. Each word on the way down asserts the next, or leaves it open."""

from collections.abc import Iterator
from typing import NamedTuple

from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind
from monogen.natlog.edits.claims.keeping import (
    as_sentence,
    clause_after,
    dropping,
    is_past,
    is_separable,
    kept_under,
    limits_the_claim,
    may_be_a_participle,
    own_words,
    words_for,
)
from monogen.polarity import Polarity
from monogen.syntax import NOWHERE, Role

_MOST_DEPTH = 5


class Path(NamedTuple):
    is_asserted: bool = True
    source: frozenset[int] = frozenset()  # the words that report the clause: "police said"
    depth: int = 0


def clauses(analysis: Analysis) -> Iterator[Edit]:
    return _from(analysis, analysis.syntax.root, Path())


def _from(analysis: Analysis, first: int, path: Path) -> Iterator[Edit]:
    """Of the clause, of those joined to it, and of all under them."""
    if path.depth > _MOST_DEPTH:
        return
    verbs = joined_verbs(analysis, first)
    is_asserted = _joining(analysis, verbs, path)
    if is_asserted is None:  # the clauses hold only together
        verbs, is_asserted = verbs[:1], path.is_asserted
        whole: set[int] | None = {
            *kept_under(analysis, first, without={*analysis.syntax.dependents(first, Role.MARKER)})
        }
    else:
        whole = None
    for place, verb in enumerate(verbs):
        kept = whole or _with_shared(analysis, verb, verbs[:place])
        if kept and (is_asserted or not path.source):
            yield _claim(analysis, verb, kept | path.source, is_asserted)
        if is_asserted and kept and not path.source:  # who said it need not have said its parts
            yield from _below(analysis, verb, kept, path)


def joined_verbs(analysis: Analysis, first: int) -> list[int]:
    verbs = [first]
    for verb in verbs:
        verbs += analysis.syntax.dependents(verb, Role.CONJUNCT)
    return sorted(verbs)


def _joining(analysis: Analysis, verbs: list[int], path: Path) -> bool | None:
    """Whether each of the joined clauses is asserted. None if they cannot be parted."""
    syntax = analysis.syntax
    links = [index for verb in verbs[1:] for index in syntax.dependents(verb, Role.COORDINATOR)]
    # What follows a colon may be only the content of a claim, a plan or a myth.
    if not all(map(syntax.is_verb, verbs)) or ":" in syntax.words[verbs[0] : verbs[-1]]:
        return None
    if not path.is_asserted:
        is_denied = any(map(analysis.is_negated, verbs))
        return None if verbs[1:] and is_denied else False
    if any(analysis.marked.marks[index].polarity is not Polarity.UP for index in links):
        return None
    words = {syntax.words[index] for index in links}
    if any(
        syntax.words[i] in words_for("also of an aim") and syntax.word(i - 1) not in (",", ";") for i in links
    ):
        return None
    if words <= words_for("joining"):
        return True
    subject = syntax.subjects.get(verbs[0], NOWHERE)  # of several, some may do each
    is_fact = not analysis.words.is_plural(subject) and not any(
        analysis.modal(verb) or analysis.is_habit(verb) for verb in verbs
    )
    return False if words <= words_for("offering a choice") and is_fact else None


def _with_shared(analysis: Analysis, verb: int, earlier: list[int]) -> set[int] | None:
    """Its own words, and the subject, auxiliaries and setting that it shares with an earlier verb."""
    syntax, kept = analysis.syntax, own_words(analysis, verb)
    if (thing := syntax.objects.get(verb)) is not None and thing > verb and thing not in kept:
        kept.update(kept_under(analysis, thing))  # "designed and built the house"
    if syntax.dependents(verb, Role.SUBJECT):
        return kept
    owner = next((each for each in reversed(earlier) if syntax.dependents(each, Role.SUBJECT)), None)
    if owner is None or syntax.finite(verb) is None:
        return None
    shared = own_words(analysis, owner)
    subject = syntax.dependents(owner, Role.SUBJECT)[0]
    auxiliaries = [index for index in syntax.auxiliaries(verb) if index not in kept]
    if subject > owner or (auxiliaries and analysis.is_negated(owner)):
        return None
    if not (auxiliaries := _needed(analysis, auxiliaries, verb)) and syntax.finite(verb) not in kept:
        return None
    return kept | {index for index in shared if index < syntax.span(subject)[1]} | {*auxiliaries}


def _needed(analysis: Analysis, auxiliaries: list[int], verb: int) -> list[int]:
    """*Has been tried and failed* shares only *has*: the last one kept must take the verb's form."""
    categories = analysis.syntax.categories
    form = categories[verb].feature
    fitting = [place for place, index in enumerate(auxiliaries) if categories[index].argument.feature == form]
    return auxiliaries[: fitting[-1] + 1] if fitting else []


def _below(analysis: Analysis, verb: int, kept: set[int], path: Path) -> Iterator[Edit]:
    syntax, deeper = analysis.syntax, path._replace(depth=path.depth + 1)
    for head in syntax.dependents(verb, Role.ADJUNCT):
        if (inner := clause_after(analysis, head)) is None or syntax.is_verb(head):
            continue
        word = syntax.words[head]
        if word in words_for("supposing") and analysis.modal(verb) not in ("would", "'d", "could"):
            yield from _from(analysis, inner, deeper._replace(is_asserted=False))
        elif is_separable(analysis, head) and (word not in words_for("dating") or is_past(analysis, inner)):
            yield from _from(analysis, inner, deeper)
    for head in syntax.dependents(verb, Role.COMPLEMENT):
        if syntax.words[head] in words_for("asking") and (inner := clause_after(analysis, head)) is not None:
            yield from _from(analysis, inner, deeper._replace(is_asserted=False))
    if (inner := clause_after(analysis, verb)) is not None and not may_be_a_participle(analysis, inner):
        yield from _taken(analysis, verb, inner, kept, deeper)


def _taken(analysis: Analysis, verb: int, inner: int, kept: set[int], path: Path) -> Iterator[Edit]:
    """The clause that a verb such as *know*, *say* or *hope* takes."""
    syntax, known = analysis.syntax, analysis.entry(verb)
    markers = {syntax.words[index] for index in syntax.dependents(inner, Role.MARKER)}
    signs, is_plain = known.implications.get("clause", "oo"), not analysis.marked.marks[verb].steps
    is_hedge = syntax.word(syntax.subjects.get(verb, NOWHERE)) in (
        "i",
        "we",
    )  # "I think" only softens a claim
    if not markers <= {"that"}:
        if markers <= words_for("asking"):
            yield from _from(analysis, inner, path._replace(is_asserted=False))
    elif signs[0] == "+" and is_plain and not analysis.modal(verb):
        yield from _from(analysis, inner, path)
    elif is_plain and not is_hedge and analysis.words.lemmas[verb] in words_for("leaving a clause open"):
        yield from _from(analysis, inner, path._replace(is_asserted=False))
    if known.effects.get("clause") == "up" and is_plain and markers <= {"that"}:
        outside = kept - {*range(*syntax.span(inner))} | {*syntax.dependents(inner, Role.MARKER)}
        yield from _from(analysis, inner, path._replace(source=frozenset(outside)))


def _claim(analysis: Analysis, verb: int, kept: set[int], is_asserted: bool) -> Edit:
    syntax = analysis.syntax
    # A phrase before its clause's subject keeps its comma, and so does a clause before "police said".
    fronted = (
        each
        for each in kept
        if syntax.is_verb(governor := syntax.governors[each])
        and syntax.roles[each] is not Role.MARKER
        and each < (syntax.dependent(governor, Role.SUBJECT) or NOWHERE)
        and syntax.roles[each] is not Role.SUBJECT
    )
    ends = {max(kept.intersection(range(*syntax.span(each)))) for each in fronted}
    if syntax.root in kept and verb < syntax.subjects.get(syntax.root, NOWHERE):
        ends.add(max(kept.intersection(range(syntax.span(syntax.first_conjunct(verb))[1])), default=NOWHERE))
    words = dropping(analysis, kept, ends)
    kind = EditKind.CLAUSE if is_asserted else EditKind.UNASSERTED
    return Edit(
        kind,
        kind.relation,
        verb,
        (min(kept), max(kept) + 1),
        words=tuple(words.items()),
        phrases=as_sentence(analysis, kept),
    )


def is_answered_later(analysis: Analysis, edit: Edit) -> bool:
    """*Tried to win and succeeded*: a later or opposed clause may settle anything open but a condition."""
    syntax = analysis.syntax
    above = [*syntax.above(syntax.first_conjunct(edit.head))]
    if edit.kind is not EditKind.UNASSERTED or any(
        limits_the_claim(analysis, head) for head in above if not syntax.is_verb(head)
    ):
        return False
    is_opposed = not (
        words_for("conceding").isdisjoint(syntax.words)
        and words_for("contrasting").isdisjoint(syntax.words[1:])
    )
    return is_opposed or any(
        joined_verbs(analysis, syntax.first_conjunct(verb))[-1] > max(verb, edit.head)
        for verb in filter(syntax.is_verb, above)
    )
