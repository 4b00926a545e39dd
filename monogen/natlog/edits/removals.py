"""Every phrase that a sentence could lose and stay whole. Whether it may is for the conditions to say."""

from collections.abc import Iterator

from monogen.ccg.category import CONJ
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Word
from monogen.natlog.edits.forms import agreement
from monogen.natlog.spelling import CLOSERS
from monogen.natlog.tags import tags
from monogen.syntax import NOWHERE, Coordination, Role, Span

_KINDS = {
    Role.ATTRIBUTE: EditKind.DELETE_ADJECTIVE,
    Role.ADVERB: EditKind.DELETE_ADVERB,
    Role.ADJUNCT: EditKind.DELETE_ADVERB,
    Role.PREPOSITIONAL: EditKind.DELETE_PREPOSITIONAL_PHRASE,
    Role.RELATIVE: EditKind.DELETE_RELATIVE_CLAUSE,
    Role.APPOSITION: EditKind.DELETE_RELATIVE_CLAUSE,
}


def removals(analysis: Analysis) -> Iterator[Edit]:
    for head in range(len(analysis.tokens)):
        if edit := removal(analysis, head):
            yield edit
    for coordination in analysis.syntax.coordinations:
        for place in range(len(coordination.parts)):
            if edit := conjunct_removal(analysis, coordination, place):
                yield edit


def removal(analysis: Analysis, head: int) -> Edit | None:
    """Deletes the modifier that this word heads, with the commas or brackets that set it off."""
    syntax = analysis.syntax
    role = syntax.roles[head]
    if role is Role.PREDICATE and syntax.word(syntax.governors[head]) in listed("indefinite pronouns"):
        role = Role.RELATIVE  # "anything interesting"
    if (kind := _KINDS.get(role)) is None:
        return None
    span, host = _balanced(analysis, syntax.span(head)), syntax.governors[head]
    if span[0] <= host < span[1] or _leaves_a_stump(analysis, span):
        return None
    dropped = [*range(*span), *_pauses(analysis, span, head, host)]
    return Edit(kind, kind.relation, head, span, host, tuple((index, None) for index in dropped))


def conjunct_removal(analysis: Analysis, coordination: Coordination, place: int) -> Edit | None:
    """Deletes one part of *A, B and C*. What is left has its *and* or *or* before the last part."""
    syntax, coordinator = analysis.syntax, coordination.coordinator
    if syntax.words[coordinator] in listed("conjoining"):
        kind = EditKind.DELETE_CONJUNCT
    elif syntax.words[coordinator] in listed("coordinators of alternatives"):
        kind = EditKind.DELETE_DISJUNCT
    else:
        return None
    parts, last = coordination.parts, len(coordination.parts) - 1
    if place == 0 and _has_rival_modifiers(analysis, coordination):
        return None
    gone = (parts[0][0], parts[1][0]) if place == 0 else (parts[place - 1][1], parts[place][1])
    words: dict[int, Word | None] = dict.fromkeys(range(*gone))
    if place == last > 1:
        words[parts[last - 2][1]] = Word(
            syntax.tokens[coordinator].text, CONJ, syntax.words[coordinator], "CC"
        )
    elif last == 2 and syntax.word(coordinator - 1) == ",":
        words[coordinator - 1] = None
    kept = coordination.heads[place == 0]
    if last == 1:
        for opener in (parts[0][0] - 1, parts[0][0]):
            if syntax.word(opener) in listed("correlatives"):
                words[opener] = None
        role, verb = syntax.place(kept)
        if role is Role.SUBJECT:
            words.update(agreement(analysis, verb, kept))
    span = _balanced(analysis, parts[place])
    words.update(dict.fromkeys(range(*span)))
    return Edit(kind, kind.relation, coordination.heads[place], span, kept, tuple(words.items()))


def _leaves_a_stump(analysis: Analysis, span: Span) -> bool:
    """The word before it would be left waiting for a phrase, as in *(P = )* or *from the diet and*."""
    before = analysis.tokens[span[0] - 1]
    is_waiting = span[0] > 0 and (
        before.pos in tags("connectives") or before.text in listed("signs of arithmetic")
    )
    return is_waiting and (_is_end(analysis, span[1]) or _is_pause(analysis, span[1]))


def _is_pause(analysis: Analysis, index: int) -> bool:
    return analysis.syntax.word(index) in listed("commas and dashes")


def _is_end(analysis: Analysis, index: int) -> bool:
    word = analysis.syntax.word(index)
    return not word or word in listed("ends of a phrase")


def _has_rival_modifiers(analysis: Analysis, coordination: Coordination) -> bool:
    """In *twice married and twice divorced*, the first modifier is not shared, whatever the parser says."""
    syntax, second = analysis.syntax, coordination.heads[1]
    outside = coordination.parts[0][0] - 1
    is_modified = outside >= 0 and syntax.roles[outside] in _KINDS
    return is_modified and any(index < second for index in syntax.dependents(second, *_KINDS))


def removal_of(analysis: Analysis, words: set[int]) -> Edit | None:
    """The removal that takes out just these words, punctuation aside."""
    syntax = analysis.syntax
    wanted = {index for index in words if syntax.roles[index] is not Role.LOOSE}
    candidates = [removal(analysis, head) for head in sorted(wanted) if syntax.governors[head] not in wanted]
    candidates += [
        conjunct_removal(analysis, coordination, place)
        for coordination in syntax.coordinations
        for place, head in enumerate(coordination.heads)
        if head in wanted
    ]
    for edit in filter(None, candidates):
        dropped = {
            index for index, word in edit.words if word is None and syntax.roles[index] is not Role.LOOSE
        }
        if dropped == wanted:
            return edit
    return None


def is_set_off(analysis: Analysis, edit: Edit) -> bool:
    """Whether a comma, dash or bracket parts the phrase from the word before it."""
    syntax, start = analysis.syntax, edit.span[0]
    return edit.host != NOWHERE and (_is_pause(analysis, start - 1) or syntax.word(start) in ("(", "["))


def _balanced(analysis: Analysis, span: Span) -> Span:
    """Takes in the brackets and quotation marks round the span, and the partners of those inside it."""
    word, (start, end) = analysis.syntax.word, span
    if CLOSERS.keys().isdisjoint(analysis.syntax.words):
        return span
    for opener, closer in CLOSERS.items():
        if opener not in analysis.syntax.words or opener == "'":  # that may be an apostrophe
            continue
        inside = analysis.syntax.words[start:end]
        is_open = (
            inside.count(opener) % 2 if opener == closer else inside.count(opener) > inside.count(closer)
        )
        if is_open and word(end) == closer:
            end += 1
        elif word(start - 1) == opener and (
            word(end) == closer or inside.count(closer) > inside.count(opener)
        ):
            start, end = start - 1, end + (word(end) == closer)
    return start, end


def _pauses(analysis: Analysis, span: Span, head: int, host: int) -> list[int]:
    syntax, (start, end) = analysis.syntax, span
    before, after = _is_pause(analysis, start - 1), _is_pause(analysis, end)
    if syntax.roles[head] is Role.ATTRIBUTE:  # "a big, red car"
        follows_attribute = start > 1 and syntax.governors[start - 2] == host
        return [end] if after else [start - 1] if before and follows_attribute else []
    if before and after:
        return [end] if _follows_an_opening(analysis, span, head, host) else [start - 1, end]
    if (
        after
        and head < host
        and (start == 0 or syntax.roles[start - 1] in (Role.MARKER, Role.COORDINATOR, Role.LOOSE))
    ):
        return [end]
    return [start - 1] if before and (head > host or _is_end(analysis, end)) else []


def _follows_an_opening(analysis: Analysis, span: Span, head: int, host: int) -> bool:
    """Whether one comma must stay, to end a phrase that opens the sentence."""
    syntax, (start, end) = analysis.syntax, span
    opening = [each for each in syntax.above(head) if each < syntax.governors[each]]
    is_in_one = any(syntax.roles[each] in _KINDS for each in opening)
    if is_in_one and any(syntax.span(each)[1] == end for each in opening):
        return True
    return head < host and start <= syntax.span(syntax.subjects.get(host, host))[0]
