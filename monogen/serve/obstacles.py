"""Why a sentence gives no pair, or a phrase no edit: one cause, and what the user can do about it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

import msgspec

from monogen.natlog import Objection
from monogen.polarity import MarkedSentence, Operators, Step, load_operators
from monogen.polarity.examples import unknown_steps
from monogen.polarity.marked import is_word
from monogen.polarity.operators import with_entries
from monogen.polarity.suggestions import Suggestion, suggest
from monogen.render.explain import is_spoken
from monogen.system.yaml_files import shipped_yaml

_UNKNOWN_MARK = "unknown mark"


class Line(msgspec.Struct, frozen=True):
    line: str
    meaning: str


class Obstacle(msgspec.Struct, frozen=True):
    heading: str  # names the words to blame. Empty: it is the whole sentence
    reason: str
    advice: str
    entries: tuple[Line, ...] = ()


def to_sentence(objection: Objection) -> Obstacle:
    """Of an objection to editing it at all."""
    return Obstacle(_heading(objection.words), objection.reason, _advice(objection.name))


def to_pairs(
    marked: MarkedSentence,
    objections: Sequence[Objection],
    operators: Operators | None,
    count_pairs: Callable[[Operators], int],
) -> Obstacle:
    """An entry that is seen to give pairs comes first, and then whatever stands in the way of the most."""
    suggestions = suggest(marked, operators)
    for tried in [[each] for each in suggestions] + [suggestions] * (len(suggestions) > 1):
        if pairs := count_pairs(with_entries(operators or load_operators(), [each.entry for each in tried])):
            return _lacking(marked, tried, _advice("entry").format(pairs=f"{pairs} pair{'s' * (pairs > 1)}"))
    return _widest(marked, objections, suggestions)


def _widest(
    marked: MarkedSentence, objections: Sequence[Objection], suggestions: list[Suggestion]
) -> Obstacle:
    words = [index for index, token in enumerate(marked.tokens) if is_word(token)]
    outermost = Counter(steps[0] for index in words if (steps := unknown_steps(marked.marks[index])))
    conditions = [each for each in objections if each.name != _UNKNOWN_MARK]
    if outermost and (not conditions or 2 * outermost.total() > len(words)):
        return _at_step(marked, outermost.most_common(1)[0][0], suggestions, "entry without pairs")
    if objections:
        return _of_objections(marked, objections, range(0))
    return Obstacle("", _wording()["reasons"]["nothing to edit"], _advice("nothing to edit"))


def to_edits(
    marked: MarkedSentence, span: range, objections: Sequence[Objection], operators: Operators | None
) -> Obstacle:
    mark = marked.marks[span[0]] if len(span) == 1 else marked.span_mark(span[0], span[-1] + 1)
    if steps := unknown_steps(mark):
        return _at_step(marked, steps[0], suggest(marked, operators, span), "entry for marks")
    if objections:
        return _of_objections(marked, objections, span)
    return Obstacle("", _wording()["reasons"]["no edit"], _advice("nothing to edit"))


def _of_objections(marked: MarkedSentence, objections: Sequence[Objection], span: range) -> Obstacle:
    if conditions := [each for each in objections if each.name != _UNKNOWN_MARK]:
        name = Counter(each.name for each in conditions).most_common(1)[0][0]
        first = next(each for each in conditions if each.name == name)
        return Obstacle(_heading(first.words, "refused"), first.reason, _advice(name))
    # The words have their arrows. What has none is the place of a modifier, as under "the".
    reason = objections[0].reason
    marks = (*marked.modifier_marks[span.start : span.stop], *marked.modifier_marks, *marked.marks)
    steps = (step for mark in marks for step in unknown_steps(mark))
    heading = next((_blame(marked, step) for step in steps if step.reason == reason), "")
    return Obstacle(heading, _wording()["reasons"]["modifiers"].format(reason=reason), _advice(""))


def _at_step(marked: MarkedSentence, step: Step, suggestions: list[Suggestion], advice: str) -> Obstacle:
    if own := [each for each in suggestions if step.lack and each.token == step.token]:
        return _lacking(marked, own, _advice(advice))
    if step.lack:
        return Obstacle(_blame(marked, step), _about(step.lack.slot), _advice("entry of no use"))
    return Obstacle(
        _blame(marked, step), step.reason, _advice(step.operator if step.slot == "construction" else "")
    )


def _lacking(marked: MarkedSentence, suggestions: list[Suggestion], advice: str) -> Obstacle:
    first = suggestions[0]
    lines = tuple(Line(each.entry.line, each.meaning) for each in suggestions)
    return Obstacle(_heading(marked.tokens[first.token].text), _about(first.lack.slot), advice, lines)


def _about(slot: str) -> str:
    return _wording()["reasons"]["entry"].format(
        slot=load_operators().slots.get(slot, f"phrase with “{slot}”")
    )


def _blame(marked: MarkedSentence, step: Step) -> str:
    if step.token >= 0:
        return _heading(marked.tokens[step.token].text)
    return _heading(step.operator if is_spoken(marked, step.operator) else "")


def _heading(words: str, kind: str = "blocked") -> str:
    return _wording()["headings"][kind].format(words=words) if words else ""


def _advice(cause: str) -> str:
    return _wording()["advice"].get(cause) or _wording()["advice"]["otherwise"]


@cache
def _wording() -> dict[str, dict[str, str]]:
    return dict(shipped_yaml("serve/obstacles.yaml"))
