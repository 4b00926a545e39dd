"""From the words and steps that a reader found to a Sentence."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from monogen.ccg import Category, Node, RawText, Rule, Sentence, Token, unary
from monogen.ccg.rules import binary_rule
from monogen.readers.derivations.surface import NOWHERE, place, spaced
from monogen.readers.source import Record
from monogen.system.limits import MAX_TOKENS, MAX_TREE_DEPTH
from monogen.system.opening import Malformed

# A node's category and number of children. A tree is its steps, parents first and left to right.
Step = tuple[Category, int]

EMPTY_WORD = "ø"  # the PMB's silent determiner
_WORD = Rule.WORD  # looking a member up in its enum is slow
_ABSENT = frozenset({"", "XX", "O", "_", "*", "None"})


def token(
    text: str,
    category: Category | None,
    lemma: str = "",
    pos: str = "",
    semtag: str = "",
    sense: str = "",
    start: int = NOWHERE,
    end: int = NOWHERE,
) -> Token:
    """A token as the input has it, less the placeholders. `place` settles its text and offsets."""
    if not text:
        raise Malformed("a word is empty")
    return Token(
        text,
        start,
        end,
        category,
        None if lemma in _ABSENT else spaced(lemma),
        None if semtag in _ABSENT else semtag,
        None if sense in _ABSENT else sense,
        None if pos in _ABSENT else pos,
    )


def from_tree(record: Record, tokens: Sequence[Token], steps: Sequence[Step]) -> Sentence:
    """The sentence of a derivation that has one childless step for each token."""
    if not steps or (len(steps) == 1 and tokens[0].text == "FAILED"):
        return _without_tree(
            record.id, tokens if not steps else (), record.raw, "the parser found no derivation"
        )
    spoken = _spoken(tokens)
    if error := _past_limits(spoken, steps):
        return _without_tree(record.id, spoken, record.raw, error)
    root = _build(steps, len(tokens)) if len(spoken) == len(tokens) else _build_spoken(steps, tokens)
    return Sentence(record.id, *place(spoken, record.raw), root)


def from_categories(id: str, tokens: Sequence[Token], raw: str | None) -> Sentence | RawText:
    """Let the chart find the tree. Words without categories are left to the parser."""
    from monogen.parsing.chart.derive import analyse

    spoken = _spoken(tokens)
    if error := _past_limits(spoken, ()):
        return _without_tree(id, spoken, raw, error)
    text, placed = place(spoken, raw)
    categories = [token.category for token in placed if token.category]
    if len(categories) < len(placed):
        senses = tuple((token.lemma, token.sense) for token in placed if token.lemma and token.sense)
        return RawText(id, text, senses=senses)
    if analysis := analyse(categories, [token.text for token in placed]):
        return Sentence(id, text, placed, analysis.best, rivals=analysis.rivals)
    return Sentence(id, text, placed, error="the categories combine into no derivation")


def best_parses(records: Iterable[Record], words: Callable[[str], object]) -> Iterator[Record]:
    """Keep the first of an n-best list: a run of different trees with one id and the same words."""
    best = None
    for record in records:
        same_id = best is not None and record.id == best.id and record.data != best.data
        if not (best and same_id and (found := words(record.data)) and found == words(best.data)):
            best = record
            yield record


def _spoken(tokens: Sequence[Token]) -> list[Token]:
    if spoken := [token for token in tokens if token.text != EMPTY_WORD]:
        return spoken
    raise Malformed("a sentence has no words")


def _without_tree(id: str, tokens: Sequence[Token], raw: str | None, error: str) -> Sentence:
    return Sentence(id, *place(tokens, raw), error=error)


def _past_limits(tokens: Sequence[Token], steps: Sequence[Step]) -> str | None:
    if len(tokens) > MAX_TOKENS:
        return f"the sentence has more than {MAX_TOKENS} tokens"
    if len(steps) > MAX_TREE_DEPTH:
        depths = [1]  # of the nodes still to come
        for _, children in steps:
            depth = depths.pop() if depths else 1
            if depth > MAX_TREE_DEPTH:
                return f"the derivation is more than {MAX_TREE_DEPTH} levels deep"
            depths += [depth + 1] * min(children, 2)
    return None


def _build(steps: Sequence[Step], index: int) -> Node:
    stack: list[Node] = []
    push, pop = stack.append, stack.pop
    try:
        for category, children in reversed(steps):
            if not children:
                index -= 1
                push(Node(category, _WORD, index, index + 1))
            elif children == 2:
                left, right = pop(), pop()
                rule = binary_rule(category, left.category, right.category)
                push(Node(category, rule, index, right.end, (left, right)))
            elif children == 1:
                # Some printers wrap a node in a step that changes nothing.
                if stack[-1].category is not category:
                    push(unary(category, pop()))
            else:
                raise Malformed(f"a node of category {category} has {children} children, not one or two")
    except IndexError:
        raise Malformed("a node of the derivation lacks a child") from None
    if len(stack) != 1 or index:
        raise Malformed("the nodes do not form one tree")
    return stack[0]


def _build_spoken(steps: Sequence[Step], tokens: Sequence[Token]) -> Node:
    """Leave the silent words out: a step that took one becomes a change of type."""
    silent = [token.text == EMPTY_WORD for token in tokens]
    kept = [node for node in _build(steps, len(tokens)).walk() if not all(silent[node.start : node.end])]
    audible = {id(node) for node in kept}
    pruned = [(node.category, sum(id(child) in audible for child in node.children)) for node in kept]
    return _build(pruned, silent.count(False))
