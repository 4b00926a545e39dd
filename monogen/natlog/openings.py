"""A sentence asserts the clause that it opens with, however the parser has joined the rest to it.

The clause must be a statement when parsed alone, so only the prover, which is given it, takes this step.
"""

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.claims import lost_frame
from monogen.natlog.edit import Edit, EditKind
from monogen.natlog.edits.claims.keeping import is_attribution, is_past, words_for
from monogen.natlog.proofs import Link
from monogen.polarity import Polarity, Relation
from monogen.polarity.marks import UNMARKED
from monogen.syntax import Role

_FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")
_STOPS = (";", ".")
_PAUSES = (",", *_STOPS)
_ARGUMENTS = (Role.OBJECT, Role.RECIPIENT, Role.PREDICATE, Role.COMPLEMENT, Role.PARTICLE)


def opening_claim(source: Analysis, claim: Analysis, cut: int) -> Link | None:
    """`claim` has the words of `source` before `cut`."""
    if not (source.syntax.is_statement and _stands_alone(claim)) or _may_be_taken_back(source, cut):
        return None
    first = cut + (source.syntax.word(cut) in _PAUSES)
    if _starts_a_clause(source, claim, cut, first):
        holds = source.syntax.word(cut) in _STOPS or _is_closed(claim, has_pause=first > cut)
        holds &= not _may_be_a_condition(claim)
    else:
        holds = _adds_to_a_clause(source, claim, cut, first) and _is_closed(claim, has_pause=first > cut)
        holds &= _is_affirmed(claim) and not _resumes(source, claim, cut)
    link = Link(EditKind.CLAUSE, Relation.FORWARD, UNMARKED, None, source, claim)
    return link if holds and not _loses_a_frame(source, cut) else None


def _last_word(claim: Analysis) -> int:
    return max(index for index, role in enumerate(claim.syntax.roles) if role is not Role.LOOSE)


def _stands_alone(claim: Analysis) -> bool:
    """*Tom makes* waits for its object, and *either he sang* for its *or*."""
    syntax, last = claim.syntax, _last_word(claim)
    subject = syntax.dependent(syntax.root, Role.SUBJECT)
    if not syntax.is_statement or subject is None or syntax.finite(syntax.root) is None:
        return False
    if syntax.is_verb(last):
        is_whole = "alone" in claim.entry(last) or syntax.is_passive(last)
    else:
        is_whole = claim.tokens[last].pos not in ("IN", "TO", "CC", "DT")
    is_paired = sum(syntax.words.count(mark) for mark in '()[]"“”') % 2 == 0
    is_main = not syntax.dependents(syntax.root, Role.MARKER)
    return is_whole and is_paired and is_main and words_for("awaiting more").isdisjoint(syntax.words)


def _may_be_taken_back(source: Analysis, cut: int) -> bool:
    """Whether the rest has a condition, an alternative or a source, which may be of the whole."""
    syntax, rest = source.syntax, (cut, len(source.tokens))
    text = f" {' '.join(syntax.words[cut:])} "
    limits = words_for("supposing") | words_for("excepting") | words_for("correcting") | listed("exceptives")
    if any(f" {words} " in text for words in limits - {"but"}):
        return True
    for index in range(*rest):
        is_verb = syntax.is_verb(index)
        is_choice = syntax.words[index] == "or" and (
            syntax.word(index - 1) in _PAUSES or syntax.is_verb(syntax.governors[index])
        )
        is_set_apart = syntax.word(index - 1) == "," or syntax.word(index + 1) in ("", *_PAUSES)
        is_in_phrase = Role.PREPOSITIONAL in (syntax.roles[index], syntax.roles[syntax.governors[index]])
        is_frame = is_attribution(source, index) and (is_set_apart or is_in_phrase or is_verb)
        is_hedge = syntax.words[index] in words_for("hedges")
        if is_choice or is_frame or (is_set_apart and (is_hedge or _takes_a_clause(source, index))):
            return True
    return False


def _starts_a_clause(source: Analysis, claim: Analysis, cut: int, first: int) -> bool:
    """One with a subject of its own, after a stop, a comma or a coordinator."""
    syntax, word = source.syntax, source.syntax.word(first)
    verb = next((i for i in range(first, len(source.tokens)) if source.tokens[i].pos in _FINITE_TAGS), None)
    is_joined = word in words_for("joining") | words_for("contrasting")
    if verb is None or _is_finite(source, first + is_joined):
        return False
    if syntax.word(cut) in _STOPS or (
        first > cut and word in words_for("contrasting") | words_for("conceding")
    ):
        return True
    before = syntax.words[first + is_joined : verb]
    if not (is_joined or first > cut) or not words_for("embedding").isdisjoint(before):
        return False
    if not words_for("subjects").isdisjoint(before[-2:]):
        return not _ends_in_a_possible_subject(claim) or before[0] in words_for("subjects")
    if first > cut:
        return (
            before[0] in listed("definites") and "," not in before and not _ends_in_a_possible_subject(claim)
        )
    joined = syntax.governors[first]
    return syntax.roles[first] is Role.COORDINATOR and any(
        syntax.is_verb(each) and syntax.finite(each) is not None and first < subject < each
        for each in (joined, *syntax.dependents(joined, Role.CONJUNCT))
        for subject in syntax.dependents(each, Role.SUBJECT)
    )


def _takes_a_clause(analysis: Analysis, verb: int) -> bool:
    known = analysis.entry(verb)
    takes = "reports" in known or "clause" in known.effects or "clause" in known.implications
    return takes and analysis.syntax.is_verb(verb)


def _ends_in_a_possible_subject(claim: Analysis) -> bool:
    """*Tom knows the boy* may go on *, a student, left*."""
    syntax, last = claim.syntax, _last_word(claim)
    return any(
        syntax.place(head)[0] is Role.OBJECT and _takes_a_clause(claim, syntax.place(head)[1])
        for head in (last, *syntax.above(last))
    )


def _resumes(source: Analysis, claim: Analysis, cut: int) -> bool:
    """Whether the clause may go on after an aside: *found the book, which he bought, dull*."""
    syntax = source.syntax
    if syntax.word(cut) != "," or "," not in syntax.words[cut + 1 :]:
        return False
    return (
        _ends_in_a_possible_subject(claim)
        or any(
            syntax.governors[index] < cut and syntax.roles[index] in _ARGUMENTS
            for index in range(cut, len(syntax.words))
        )
        or syntax.words[-3] == ","
    )


def _is_finite(source: Analysis, index: int) -> bool:
    """Whether a verb with a tense comes next, adverbs aside."""
    return next((token.pos for token in source.tokens[index:] if token.pos != "RB"), "") in _FINITE_TAGS


def _adds_to_a_clause(source: Analysis, claim: Analysis, cut: int, first: int) -> bool:
    """A second verb for the same subject; or, after a comma, a relative clause or a further event."""
    syntax, word = source.syntax, source.syntax.word(first)
    if word in words_for("joining") | words_for("contrasting"):
        return _is_finite(source, first + 1) or (word in words_for("contrasting") and first > cut)
    if first == cut or first == len(source.tokens):
        return False
    is_relative = word in words_for("relative") or (
        source.tokens[first].pos == "IN" and syntax.word(first + 1) in ("which", "whom")
    )
    is_event = word in words_for("sequencing") or (
        source.tokens[first].pos == "VBG" and syntax.is_verb(first)
    )
    return is_relative or (is_event and is_past(claim, claim.syntax.root))


def _is_closed(claim: Analysis, *, has_pause: bool) -> bool:
    """Whether the rest narrows nothing, even if it belongs to the clause's last phrase."""
    syntax, last = claim.syntax, _last_word(claim)
    inner = [
        head
        for head in (last, *syntax.above(last))
        if syntax.is_verb(head) and syntax.first_conjunct(head) != syntax.root
    ]
    if not inner:
        return has_pause or claim.marked.marks[syntax.root].polarity is Polarity.UP
    for verb in inner:
        polarity, is_relative = claim.marked.marks[verb].polarity, syntax.place(verb)[0] is Role.RELATIVE
        # A comma ends a relative clause or an infinitive, but "odd that he is rich, and he begs" goes on.
        is_ended = has_pause and polarity is Polarity.UNKNOWN and (is_relative or syntax.finite(verb) is None)
        if not (is_ended or (polarity is Polarity.UP and (has_pause or not is_relative))):
            return False
    return True


def _is_affirmed(claim: Analysis) -> bool:
    """*Few sang and danced* and *ten sang and danced* do not say how many sang."""
    syntax, marks = claim.syntax, claim.marked.marks
    subject = syntax.span(syntax.dependents(syntax.root, Role.SUBJECT)[0])
    is_counted = any(claim.is_number(i) and claim.tokens[i].semtag == "QUC" for i in range(*subject))
    is_flipped = any(
        step.effect in (Polarity.DOWN, Polarity.NONMONOTONE) for step in marks[_last_word(claim)].steps
    )
    return marks[syntax.root].polarity is Polarity.UP and not (is_counted or is_flipped)


def _may_be_a_condition(claim: Analysis) -> bool:
    """*You break it, you pay for it*."""
    syntax = claim.syntax
    return claim.is_habit(syntax.root) and syntax.words[syntax.subjects[syntax.root]] in ("you", "i", "we")


def _loses_a_frame(source: Analysis, cut: int) -> bool:
    root = source.syntax.root
    words = tuple((index, None) for index in range(cut, len(source.tokens)))
    edit = Edit(EditKind.CLAUSE, Relation.FORWARD, root, (0, cut), words=words)
    return root < cut and bool(lost_frame(source, edit, UNMARKED))
