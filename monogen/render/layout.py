"""The CCG proof layout, in any unit: words on top, and under each span a rule line and a category.

A derivation that is too wide is cut into numbered parts, as one does on paper: a phrase stands abbreviated
in one part, and is derived in a later one.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from monogen.ccg import Node, Rule
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark
from monogen.render.spans import is_word
from monogen.terminal import printable

MAX_ROWS = 20  # in one part, so that it fits a page
MAX_LABEL_CHARACTERS = 80
_ABBREVIATION_CHARACTERS = 18

RULE_LABELS = {
    Rule.WORD: "",
    Rule.FORWARD_APPLICATION: ">",
    Rule.BACKWARD_APPLICATION: "<",
    Rule.FORWARD_COMPOSITION: ">B",
    Rule.BACKWARD_COMPOSITION: "<B",
    Rule.FORWARD_CROSSED: ">B×",
    Rule.BACKWARD_CROSSED: "<B×",
    Rule.GENERAL_FORWARD_COMPOSITION: ">Bⁿ",
    Rule.GENERAL_BACKWARD_COMPOSITION: "<Bⁿ",
    Rule.GENERAL_FORWARD_CROSSED: ">Bⁿ×",
    Rule.GENERAL_BACKWARD_CROSSED: "<Bⁿ×",
    Rule.CONJUNCTION: "&",
    Rule.LEFT_PUNCTUATION: "lp",
    Rule.RIGHT_PUNCTUATION: "rp",
    Rule.LEFT_TYPE_CHANGE: "ltc",
    Rule.RIGHT_TYPE_CHANGE: "rtc",
    Rule.TYPE_CHANGE: "lex",
    Rule.TYPE_RAISING: "T",
    Rule.UNKNOWN: "unk",
}


@dataclass(slots=True)
class Box:
    """One constituent. A box without children is a word, or a phrase that another part derives."""

    node: Node
    mark: Mark
    arrow: str  # none on punctuation
    rule: str = ""
    children: list[Box] = field(default_factory=list)
    words: str = ""
    semtag: str = ""
    sense: str = ""
    derived_in: Box | None = None
    x: float = 0
    width: float = 0
    row: int = 0  # the words' own categories are row 0

    @property
    def category(self) -> str:
        return self.node.category.text

    def walk(self) -> list[Box]:
        """This box and all inside it, parents first and left to right."""
        boxes, pending = [], [self]
        while pending:
            boxes.append(box := pending.pop())
            pending.extend(reversed(box.children))
        return boxes


def lay_out(marked: MarkedSentence, measure: Callable[[Box], float], gap: float, width: float) -> list[Box]:
    """The parts of a derivation, the whole sentence first. `measure` gives the width of a box's own labels."""
    if (derivation := marked.sentence.derivation) is None:
        return []
    built: list[Box] = []
    for node in reversed(list(derivation.walk())):
        box = (
            _phrase(marked, node, [built.pop() for _ in node.children])
            if node.children
            else _word(marked, node)
        )
        _size(box, measure(box), gap)
        if box.width > width or box.row > MAX_ROWS:
            _cut(marked, box, measure, gap, width)
        built.append(box)
    parts = _number(built[0])
    for part in parts:
        _place(part, gap)
    return parts


def label(text: str | None, limit: int = MAX_LABEL_CHARACTERS) -> str:
    shown = printable(text or "")
    return shown if len(shown) <= limit else shown[: limit - 1] + "…"


def _word(marked: MarkedSentence, node: Node) -> Box:
    token, mark = marked.tokens[node.start], marked.marks[node.start]
    arrow = mark.polarity.arrow if is_word(token) else ""
    return Box(
        node, mark, arrow, words=label(token.text), semtag=label(token.semtag), sense=label(token.sense)
    )


def _phrase(marked: MarkedSentence, node: Node, children: list[Box]) -> Box:
    mark = marked.mark_of(node)
    rule = RULE_LABELS[node.rule]
    if node.rule is Rule.TYPE_RAISING:
        rule = (">" if node.category.slash == "/" else "<") + rule
    return Box(
        node, mark, mark.polarity.arrow if any(child.arrow for child in children) else "", rule, children
    )


def _size(box: Box, own_width: float, gap: float) -> None:
    box.width = max(own_width, sum(child.width + gap for child in box.children) - gap)
    box.row = max((child.row + 1 for child in box.children), default=0)


def _cut(marked: MarkedSentence, box: Box, measure: Callable[[Box], float], gap: float, width: float) -> None:
    """Abbreviate children, the widest first, until the box fits or nothing more is gained."""
    for index, child in sorted(enumerate(box.children), key=lambda item: -item[1].width):
        if not child.children:
            continue
        stub = Box(child.node, child.mark, child.arrow, derived_in=child)
        words = _abbreviate(marked, child.node)
        stub.words = f"(00) {words}"  # room for the part's number
        stub.width = measure(stub)
        stub.words = words
        if child.row >= MAX_ROWS or (box.width > width and stub.width < child.width):
            box.children[index] = stub
            _size(box, measure(box), gap)


def _abbreviate(marked: MarkedSentence, node: Node) -> str:
    text = marked.sentence.text_of(node)
    words = [token.text for token in marked.tokens[node.start : node.end] if is_word(token)]
    if len(text) <= _ABBREVIATION_CHARACTERS or len(words) < 2:
        return label(text, _ABBREVIATION_CHARACTERS)
    return f"{label(words[0], 12)} … {label(words[-1], 12)}"


def _number(whole: Box) -> list[Box]:
    parts: list[Box] = []
    pending = [Box(whole.node, whole.mark, whole.arrow, derived_in=whole)]
    while pending:
        stub = pending.pop()
        if part := stub.derived_in:
            parts.append(part)
            stub.words = f"({len(parts)}) {stub.words}"
            pending.extend(box for box in reversed(part.walk()) if box.derived_in)
    return parts


def _place(part: Box, gap: float) -> None:
    """Children fill their parent: where its label is the wider, they share what is left over."""
    for box in part.walk():
        spare = box.width + gap - sum(child.width + gap for child in box.children)
        x = box.x
        for child in box.children:
            child.x = x
            child.width += spare / len(box.children)
            x += child.width + gap
