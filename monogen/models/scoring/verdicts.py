"""Finds the one label that an answer commits to. What could mean two things has none."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from monogen.models.scoring.clauses import Clause, clauses
from monogen.models.scoring.wording import label_of, part, pattern_of
from monogen.pairs import CONTRADICTION, ENTAILMENT, LABELS, NON_ENTAILMENT

DENIAL = "denial"  # a bare "no", whose meaning depends on the system's other answers
_Labels = frozenset[str]
_ANY = _Labels(LABELS)
_NOT_ENTAILED = _ANY - {ENTAILMENT}
_SHORTEST_REASON = 3  # words; after "Entailment:", fewer are a value such as "low" or "0.1"


@dataclass
class _Reading:
    """What the clauses so far have said."""

    open: _Labels = _ANY
    weighed: set[str] = field(default_factory=set)  # named in a clause of no known form
    doubted: set[str] = field(default_factory=set)  # the same, with a negative
    is_named: bool = False  # by more than a "no", which in "No, it is no contradiction" says nothing more

    def allow(
        self, labels: _Labels, *, is_named: bool = True, settles: bool = False, overrules: bool = False
    ) -> None:
        self.open = labels if overrules and self.open.isdisjoint(labels) else self.open & labels
        self.is_named |= is_named and (len(labels) == 1 or ENTAILMENT not in labels)
        if settles:
            self.weighed, self.doubted = set(), set()

    def check(self, labels: _Labels) -> None:
        """For what is too weak to give a label, and yet cannot stand beside any other."""
        if self.open.isdisjoint(labels):
            self.open = frozenset()

    def weigh(self, clause: Clause) -> None:
        text = clause.text
        named: set[str] = {label for label in LABELS if pattern_of(rf"\b${label}\b").search(text)}
        named |= {CONTRADICTION} if part("clash").search(text) else set()
        is_unreal = clause.is_supposed and part("unreal").search(text)
        if named and not (is_unreal or pattern_of("$about_words|$defined").search(text)):
            (self.doubted if part("negated").search(text) else self.weighed).update(named)

    def verdict(self) -> str | None:
        if self.open == _NOT_ENTAILED and not self.weighed:
            return NON_ENTAILMENT if self.is_named else DENIAL
        is_clear = self.is_named and self.weighed <= self.open and self.open.isdisjoint(self.doubted)
        return min(self.open) if is_clear and len(self.open) == 1 else None


def verdict(text: str, own_words: Mapping[str, str]) -> str | None:
    """A label, or DENIAL. `text` is plain, and `own_words` are a system's names for labels."""
    reading, rest = _Reading(), clauses(text)[::-1]
    heading, may_reply, after_question = "", True, False
    while rest:
        clause = rest.pop()
        if part("heading").fullmatch(clause.text) and rest and not clause.is_supposed:
            heading, may_reply = clause.text, not after_question
            continue
        if part("lead_in").fullmatch(clause.text) and clause.text not in own_words:
            continue
        if part("retraction").search(clause.text) and not clause.is_limited:
            reading = _Reading()
            reading.weigh(clause)
        elif labels := _answered_question(clause, rest):
            reading.allow(labels)
        else:
            _read(reading, clause, rest, heading, own_words, may_reply=may_reply)
        heading, may_reply, after_question = "", False, clause.is_asked
    return reading.verdict()


def _read(
    reading: _Reading,
    clause: Clause,
    rest: list[Clause],
    heading: str,
    own_words: Mapping[str, str],
    *,
    may_reply: bool,
) -> None:
    text, is_headed = clause.text, "answer" in heading
    if inline := pattern_of("($the_answer) (?:is|would be) $surely").match(text):
        heading, may_reply, text = inline[1], True, text[inline.end() :]
    reply = own_words.get(text) or label_of("replies", text)
    stated = None if text in own_words else _stated(clause, rest)
    labels = stated or (_meaning(reply) if reply and may_reply else None)
    is_meant = not (clause.is_supposed or clause.is_asked)
    if labels and is_meant:
        reading.allow(
            labels,
            is_named=reply != DENIAL,
            settles=bool(heading) or (len(labels) == 1 and _is_conclusion(clause, rest)),
            overrules=bool(part("overrules").search(heading)),
        )
    elif is_headed and reading.open != _ANY:  # a later "Answer:" with no label leaves none
        reading.check(frozenset())
    elif reply and all(label_of("replies", earlier) for earlier in clause.before):  # "Yes. No."
        reading.check(_meaning(reply))
    elif is_meant and (suggested := label_of("suggests", text)):
        reading.check(_meaning(suggested))
    else:
        reading.weigh(clause)


def _is_conclusion(clause: Clause, rest: list[Clause]) -> bool:
    """Whether it says that it concludes, or is all that was said."""
    return clause.concludes or not (rest or clause.before)


def _meaning(label: str) -> _Labels:
    return _NOT_ENTAILED if label in (DENIAL, NON_ENTAILMENT) else frozenset({label})


def _stated(clause: Clause, rest: list[Clause]) -> _Labels | None:
    """The labels that a clause of a known form leaves open."""
    if part("name").fullmatch(clause.text) and not _stands_alone(clause, rest[-1].text if rest else ""):
        return None
    if label := label_of("asserts", clause.text):
        return frozenset({label})
    return _ANY - {label} if (label := label_of("denies", clause.text)) else None


def _stands_alone(name: Clause, following: str) -> bool:
    """Not so the label in "Ruled out: neutral", "Neutral: 0.1" or "Neutral (unlikely)"."""
    if name.end in (":", "=", "|") and len(following.split()) < _SHORTEST_REASON:
        return False
    if name.end.strip(".!\n") and part("unlikely").fullmatch(following):
        return False
    return not name.before or name.concludes or any(map(_leads_to_label, name.before[-1:]))


def _leads_to_label(text: str) -> bool:
    is_statement = any(label_of(table, text) for table in ("replies", "denies", "asserts"))
    return is_statement or bool(pattern_of("|$lead_in|$retraction").fullmatch(text))


def _answered_question(clause: Clause, rest: list[Clause]) -> _Labels | None:
    """For "Is it neutral? No" and "Entailment: false", the labels left open. Takes the reply off `rest`."""
    if not (rest and clause.end.strip(".!\n") and (label := label_of("asks", clause.text))):
        return None
    at = -2 if len(rest) > 1 and part("lead_in").fullmatch(rest[-1].text) else -1
    reply = pattern_of("(?:$the_answer is )?(?:($agrees)|$disagrees)").fullmatch(rest[at].text)
    if not reply or rest[at].is_supposed or rest[at].is_asked:
        return None
    del rest[at:]
    return frozenset({label}) if reply[1] else _ANY - {label}
