"""Which words of a clause its claim keeps: all but those that are known to add a claim of their own."""

from collections.abc import Iterable, Iterator, Set
from functools import cache
from itertools import pairwise

from monogen.ccg import Node, atom
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Joined, Piece, Retyped, Word
from monogen.natlog.edits.pieces import Words, table
from monogen.natlog.spelling import CLOSERS
from monogen.polarity import Polarity
from monogen.syntax import NOWHERE, Role

_PAUSES = (",", "—", "–", "--")
_ASIDES = (Role.APPOSITION, Role.RELATIVE)


@cache
def words_for(name: str) -> frozenset[str]:
    return frozenset(word.replace("~", " ") for word in table("claims")[name].split())


def opening(analysis: Analysis, head: int) -> set[str]:
    """The phrase's first word, its first two, and so on up to three."""
    start, end = analysis.syntax.span(head)
    return {" ".join(analysis.syntax.words[start:last]) for last in range(start + 1, min(start + 3, end) + 1)}


def is_past(analysis: Analysis, verb: int) -> bool:
    syntax, finite = analysis.syntax, analysis.syntax.finite(verb)
    if finite is None:
        return False
    is_own = finite == verb and analysis.words.classes[verb] == "v"
    return syntax.words[finite] in ("was", "were", "had", "did") or (
        is_own and analysis.words.form(verb) == "VBD"
    )


def clause_after(analysis: Analysis, head: int) -> int | None:
    """The verb of the clause that this word takes, if that has a tense and a subject."""
    syntax = analysis.syntax
    verbs = (each for each in syntax.dependents(head, Role.COMPLEMENT) if syntax.is_verb(each))
    return next(
        (v for v in verbs if syntax.finite(v) is not None and syntax.dependents(v, Role.SUBJECT)), None
    )


def may_be_a_participle(analysis: Analysis, verb: int) -> bool:
    """*Knew the man helped at the inn* may say only whom one knew."""
    syntax, subject = analysis.syntax, analysis.syntax.dependent(verb, Role.SUBJECT)
    others = syntax.dependents(
        verb, Role.MARKER, Role.AUXILIARY, Role.OBJECT, Role.COMPLEMENT, Role.PREDICATE
    )
    is_described = subject is not None and analysis.words.classes[subject] == "n"
    takes_objects = all("object" in analysis.entry(each).effects for each in (verb, syntax.governors[verb]))
    return is_described and takes_objects and not others and syntax.words[verb].endswith("ed")


def is_set_off(analysis: Analysis, head: int) -> bool:
    start = analysis.syntax.span(head)[0]
    return analysis.syntax.word(start - 1) in (*_PAUSES, "(", "[") or analysis.syntax.words[start] in "(["


def is_bracketed(analysis: Analysis, index: int, start: int = 0) -> bool:
    """Whether a bracket that opens at `start` or later is still open at the word."""
    before = analysis.syntax.words[start:index]
    return before.count("(") + before.count("[") > before.count(")") + before.count("]")


def limits_the_claim(analysis: Analysis, head: int) -> bool:
    """Whether the phrase is a condition or an exception."""
    return not opening(analysis, head).isdisjoint(words_for("supposing") | listed("exceptives"))


def is_separable(analysis: Analysis, head: int) -> bool:
    """Whether the phrase says something of its own, so that its governor's claim holds without it."""
    syntax = analysis.syntax
    role, host, (start, end) = syntax.roles[head], syntax.governors[head], syntax.span(head)
    if role is Role.COORDINATOR:
        return syntax.is_verb(host)
    if role in (Role.SUBJECT, Role.OBJECT, Role.PREDICATE, Role.COMPLEMENT, Role.AUXILIARY, Role.CONJUNCT):
        return False
    if limits_the_claim(analysis, head):
        return False
    if "()" in (syntax.word(start - 1) + syntax.word(end), syntax.words[start] + syntax.words[end - 1]):
        return not analysis.holds("negators", (start, end))
    if role in _ASIDES:
        is_place_name = syntax.tokens[head].semtag == syntax.tokens[host].semtag == "GPE"  # "Paris, Texas"
        is_item = role is Role.APPOSITION and any(
            each > head for each in syntax.dependents(host, Role.CONJUNCT)
        )
        return (
            is_set_off(analysis, head)
            and not (is_place_name or is_item)
            and syntax.tokens[head].semtag != "YOC"
        )
    if not syntax.is_verb(host):
        return False
    if " ".join(syntax.words[start:end]) in words_for("connectives"):
        is_first = start < (syntax.dependent(host, Role.SUBJECT) or NOWHERE)
        return is_first or is_set_off(analysis, head) or syntax.words[head] == "also"
    return role is Role.ADJUNCT and _is_separate_clause(analysis, head, host)


def _is_separate_clause(analysis: Analysis, head: int, host: int) -> bool:
    syntax = analysis.syntax
    if syntax.words[head] in words_for("conceding"):
        return True
    finite = syntax.finite(host)
    is_report = finite is not None and (
        is_past(analysis, host) or syntax.categories[host].feature in ("pt", "ng")
    )
    is_apart = is_set_off(analysis, head) or head < syntax.subjects.get(host, NOWHERE)
    mark = analysis.marked.marks[host]
    # Inside another word's clause, as after "whether", a guess will not do.
    is_taken = any(syntax.roles[each] is Role.COMPLEMENT for each in (host, *syntax.above(host)))
    is_affirmed = mark.polarity is Polarity.UP or (mark.guess == "up" and not is_taken)
    if syntax.is_verb(head):  # ", citing a report"
        return (
            is_apart
            and syntax.categories[head].feature == "ng"
            and not is_attribution(analysis, head)
            and not analysis.modal(host)
        )
    if not _is_plain_subordinator(analysis, head):
        return False
    word = syntax.words[head]
    if word in words_for("explaining"):
        is_plain = is_affirmed and not analysis.modal(host) and (is_report or word == "because")
        return (is_plain and word not in words_for("also of an aim")) or (
            is_apart and word not in words_for("also of a time")
        )
    return word in words_for("dating") and is_affirmed and is_past(analysis, host)


def _is_plain_subordinator(analysis: Analysis, head: int) -> bool:
    """Not *as if*, *perhaps because*, *because … or because*, or *just because* with a negative."""
    syntax, inner = analysis.syntax, clause_after(analysis, head)
    if inner is None or any(syntax.words[i] != "that" for i in syntax.dependents(inner, Role.MARKER)):
        return False
    is_affirmed = analysis.marked.marks[syntax.governors[head]].polarity is Polarity.UP
    return all(
        index == inner
        or "time" in analysis.entry(index)
        or (is_affirmed and syntax.words[index] in words_for("focusing"))
        for index in syntax.dependents(head)
    )


def is_attribution(analysis: Analysis, head: int) -> bool:
    return "frame" in analysis.entry(head) or analysis.words.lemmas[head] in words_for("attributing")


def is_elliptical(analysis: Analysis, verb: int) -> bool:
    """*Ann did*, *it was not*, *Tom refused to* and *you wish* take their sense from another clause."""
    syntax = analysis.syntax
    takes = syntax.dependents(verb, Role.OBJECT, Role.PREDICATE, Role.COMPLEMENT, Role.PREPOSITIONAL)
    is_helper = analysis.words.lemmas[verb] in words_for("helping") or syntax.words[verb] in listed("modals")
    is_helper |= "choice" in analysis.entry(verb) and not syntax.is_passive(verb)
    if is_helper and syntax.roles[verb] is not Role.AUXILIARY and not (takes or verb in syntax.objects):
        return True
    return any(syntax.words[index] == "to" for index in syntax.dependents(verb, Role.PARTICLE))


def needs_a_negative(analysis: Analysis, index: int) -> bool:
    """Or a question or a condition: *anymore*, *that good*, *in years*."""
    syntax, word = analysis.syntax, analysis.syntax.words[index]
    if word == "in" and (noun := syntax.objects.get(index)) is not None:
        is_bare = analysis.words.is_plural(noun) and not syntax.dependents(noun)
        return is_bare and ("time" in analysis.entry(noun) or syntax.tokens[noun].semtag == "UOM")
    return "negative" in analysis.entry(index) or (word == "that" and syntax.roles[index] is Role.ADVERB)


def says_any(analysis: Analysis, name: str, indices: Iterable[int]) -> bool:
    """Whether these words have an item of the list, which may run over several."""
    text = f" {' '.join(analysis.syntax.words[index] for index in indices)} "
    return any(f" {words} " in text for words in words_for(name))


def kept_under(analysis: Analysis, head: int, *, without: Set[int] = frozenset()) -> Iterator[int]:
    """The word and what depends on it, less the separable phrases."""
    yield head
    for index in analysis.syntax.dependents(head):
        is_inner_coordinator = analysis.syntax.roles[index] is Role.COORDINATOR
        if index not in without and (is_inner_coordinator or not is_separable(analysis, index)):
            yield from kept_under(analysis, index, without=without)


def own_words(analysis: Analysis, verb: int) -> set[int]:
    """Those of the verb's clause alone: without the clauses joined to it, or the *that* before it."""
    syntax = analysis.syntax
    outer = syntax.dependents(verb, Role.CONJUNCT, Role.COORDINATOR, Role.MARKER)
    return {*kept_under(analysis, verb, without={*outer})}


def dropping(analysis: Analysis, kept: Set[int], commas_after: Set[int] = frozenset()) -> Words:
    """Deletes every other word. Punctuation stays between neighbours, and where a kept word needs it."""
    syntax, staying = analysis.syntax, set(kept)
    ordered = sorted(kept)
    for left, right in pairwise([NOWHERE, *ordered, len(syntax.words)]):
        between = range(left + 1, right)
        if (
            left != NOWHERE
            and right < len(syntax.words)
            and all(syntax.roles[i] is Role.LOOSE for i in between)
        ):
            staying.update(between)
            continue
        marks = [index for index in between if syntax.roles[index] is Role.LOOSE]
        staying.update(i for i in marks[:1] if i == left + 1 and syntax.words[i] in CLOSERS.values())
        staying.update(i for i in marks[-1:] if i == right - 1 and syntax.words[i] in CLOSERS)
        is_between_clauses = left != NOWHERE and right < len(syntax.words)
        marks = [index for index in marks if not is_bracketed(analysis, index, left + 1)]
        staying.update([index for index in marks if is_between_clauses and syntax.words[index] in ";:"][:1])
        if left in commas_after and is_between_clauses:
            staying.update([index for index in marks if syntax.words[index] == ","][:1])
    return {index: None for index in range(len(syntax.words)) if index not in staying}


def as_sentence(
    analysis: Analysis, kept: Set[int], piece: Piece | None = None
) -> tuple[tuple[Node, Piece], ...]:
    """Puts the piece, or else what is left of the derivation, before a full stop. *U.S.* has its own."""
    root = analysis.sentence.derivation
    assert root is not None
    whole = end = piece or root
    while isinstance(end, Joined | Retyped):
        end = end.right if isinstance(end, Joined) else end.piece
    assert isinstance(end, Node)
    has_stop = analysis.syntax.word(max((i for i in kept if i < end.end), default=NOWHERE)).endswith(".")
    return ((root, whole if has_stop else Joined(whole, Word(".", atom("."), is_clitic=True))),)
