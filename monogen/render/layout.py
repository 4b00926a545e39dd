"""The CCG proof layout, in any unit: words on top, and under each span a rule line and a category.

A derivation that is too wide is cut into numbered parts, as one does on paper: a phrase stands abbreviated
in one part, and is derived in a later one.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil

from monogen.ccg import Node, Rule
from monogen.polarity.marked import MarkedSentence, is_word
from monogen.polarity.marks import Mark
from monogen.system.terminal import printable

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


@dataclass(slots=True, eq=False)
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
    own_width: float = 0  # of its labels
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
    """The parts of a derivation, the whole sentence first. `measure` is the width of a box's own labels."""
    if (derivation := marked.sentence.derivation) is None:
        return []
    built: list[Box] = []
    for node in reversed(list(derivation.walk())):
        children = [built.pop() for _ in node.children]
        built.append(box := _phrase(marked, node, children) if children else _word(marked, node))
        box.own_width = measure(box)
    whole = built[0]
    _size(whole, gap)
    if whole.width > width or whole.row > MAX_ROWS:
        stubs = {box: _stub(marked, box, measure) for box in whole.walk() if box.children}
        while cut := _best_cut(whole, stubs, width):
            parent, box = cut
            parent.children[parent.children.index(box)] = stubs[box]
            _size(whole, gap)
    parts = _number(whole)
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


def _size(whole: Box, gap: float) -> None:
    for box in reversed(whole.walk()):
        box.width = max(box.own_width, sum(child.width + gap for child in box.children) - gap)
        box.row = max((child.row + 1 for child in box.children), default=0)


def _stub(marked: MarkedSentence, box: Box, measure: Callable[[Box], float]) -> Box:
    words = _abbreviate(marked, box.node)
    stub = Box(box.node, box.mark, box.arrow, words=f"(00) {words}", derived_in=box)  # with room for a number
    stub.own_width, stub.words = measure(stub), words
    return stub


def _best_cut(whole: Box, stubs: dict[Box, Box], width: float) -> tuple[Box, Box] | None:
    """The phrase to abbreviate next, after its parent: the one that leaves parts of the most even size."""
    cuts = [(parent, box) for parent in whole.walk() for box in parent.children if box.children]
    if whole.width > width:
        useful = [(parent, box) for parent, box in cuts if stubs[box].own_width < box.width]
        # A phrase that is too wide itself may go only when nothing inside it can.
        divisible = {parent for parent, _ in useful}
        for parent, box in reversed(cuts):
            if box in divisible:
                divisible.add(parent)
        ready = [
            (parent, box)
            for parent, box in useful
            if box.row <= MAX_ROWS and (box.width <= width or box not in divisible)
        ]
        even = whole.width / ceil(whole.width / width)
        if ready:
            return min(ready, key=lambda cut: abs(cut[1].width - even))
    return next((cut for cut in cuts if cut[1].row == MAX_ROWS), None)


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
