"""A sentence asserts the clause that it opens with, however the parser has joined the rest to it.

The clause must be a statement when parsed alone, so only the prover, which is given it, can take this step.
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
_PAUSES = (",", ";")


def opening_claim(source: Analysis, claim: Analysis, cut: int) -> Link | None:
    """`claim` has the words of `source` before `cut`."""
    if not (source.syntax.is_statement and _stands_alone(claim)) or _may_be_taken_back(source, cut):
        return None
    first = cut + (source.syntax.word(cut) in _PAUSES)
    if _starts_a_clause(source, cut, first):
        holds = source.syntax.word(cut) == ";" or _is_closed(claim, has_pause=first > cut)
        holds &= not _may_be_a_condition(claim)
    else:
        holds = _adds_to_a_clause(source, claim, cut, first) and _is_closed(claim, has_pause=first > cut)
        holds &= _is_affirmed(claim)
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
    """Whether the rest has a condition, an exception, an alternative or a source, which may be of the whole."""
    syntax, rest = source.syntax, (cut, len(source.tokens))
    text = f" {' '.join(syntax.words[cut:])} "
    limits = words_for("supposing") | words_for("excepting") | words_for("correcting") | listed("exceptives")
    if any(f" {words} " in text for words in limits):
        return True
    for index in range(*rest):
        known, is_verb = source.entry(index), syntax.is_verb(index)
        is_choice = syntax.words[index] == "or" and (
            syntax.word(index - 1) in _PAUSES or syntax.is_verb(syntax.governors[index])
        )
        is_set_apart = syntax.word(index - 1) == "," or syntax.word(index + 1) in ("", ".", *_PAUSES)
        takes_a_clause = "reports" in known or "clause" in known.effects or "clause" in known.implications
        is_hedge = syntax.words[index] in words_for("hedges")
        if is_choice or is_attribution(source, index) or (is_set_apart and (is_hedge or (is_verb and takes_a_clause))):
            return True
    return False


def _starts_a_clause(source: Analysis, cut: int, first: int) -> bool:
    """One with a subject of its own, after a semicolon, a comma or a coordinator."""
    syntax, word = source.syntax, source.syntax.word(first)
    if not any(token.pos in _FINITE_TAGS for token in source.tokens[first:]):
        return False
    is_joined = word in words_for("joining")
    if syntax.word(cut) == ";" or (first > cut and word in words_for("contrasting") | words_for("conceding")):
        return not _is_finite(source, first + 1)
    if syntax.word(first + is_joined) in words_for("subjects"):
        return (is_joined or first > cut) and _is_finite(source, first + is_joined + 1)
    verb = syntax.governors[first]
    return is_joined and syntax.roles[first] is Role.COORDINATOR and any(
        syntax.is_verb(each) and syntax.finite(each) is not None and first < subject < each
        for each in (verb, *syntax.dependents(verb, Role.CONJUNCT))
        for subject in syntax.dependents(each, Role.SUBJECT)
    )


def _is_finite(source: Analysis, index: int) -> bool:
    """Whether a verb with a tense comes next, adverbs aside."""
    return next((token.pos for token in source.tokens[index:] if token.pos != "RB"), "") in _FINITE_TAGS


def _adds_to_a_clause(source: Analysis, claim: Analysis, cut: int, first: int) -> bool:
    """A second verb for the same subject; or, after a comma, a relative clause or a further event."""
    syntax, word = source.syntax, source.syntax.word(first)
    if word in words_for("joining") | words_for("contrasting"):
        return _is_finite(source, first + 1) or word in words_for("contrasting") and first > cut
    if first == cut or first == len(source.tokens):
        return False
    is_relative = word in words_for("relative") or (
        source.tokens[first].pos == "IN" and syntax.word(first + 1) in ("which", "whom")
    )
    is_event = word in words_for("sequencing") or (source.tokens[first].pos == "VBG" and syntax.is_verb(first))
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
    is_upward = all(claim.marked.marks[verb].polarity is Polarity.UP for verb in inner)
    is_relative = any(syntax.place(verb)[0] is Role.RELATIVE for verb in inner)
    return is_upward and (has_pause or not is_relative)


def _is_affirmed(claim: Analysis) -> bool:
    """*Few sang and danced*, *ten sang and danced* and *he never sang, which…* do not say so of the first verb."""
    syntax, marks = claim.syntax, claim.marked.marks
    subject = syntax.span(syntax.dependents(syntax.root, Role.SUBJECT)[0])
    is_counted = any(claim.is_number(i) and claim.tokens[i].semtag == "QUC" for i in range(*subject))
    is_flipped = any(step.effect in (Polarity.DOWN, Polarity.NONMONOTONE) for step in marks[_last_word(claim)].steps)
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
