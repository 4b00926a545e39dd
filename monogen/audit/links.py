"""Head–argument links, read off a derivation."""

from collections.abc import Iterable

from monogen.ccg import Category, Node, Rule, Sentence
from monogen.ccg.category import NP, N
from monogen.ccg.rules import BACKWARD_RULES, FORWARD_RULES
from monogen.system.parallel import batched, ordered_map

Links = frozenset[tuple[str, str]]


def parse_links(texts: Iterable[str], workers: int | None) -> dict[str, Links | None]:
    """Each text's (head, dependent) lemmas, or None where it does not parse."""
    distinct = list(dict.fromkeys(texts))
    batches = ordered_map(_parse_batch, batched(distinct, 200), workers=workers)
    return dict(zip(distinct, (links for batch in batches for links in batch), strict=True))


def _parse_batch(texts: list[str]) -> list[Links | None]:
    from monogen.readers.stream import parse

    return [links_of(sentence) for sentence in parse(texts)]


def links_of(sentence: Sentence) -> Links | None:
    if sentence.derivation is None:
        return None
    lemmas = [(token.lemma or token.text).lower() for token in sentence.tokens]
    heads: dict[tuple[int, int], int] = {}
    links = set()
    for node in reversed(list(sentence.derivation.walk())):
        if not node.children:
            heads[node.start, node.end] = node.start
        elif len(node.children) == 2:
            head, dependent = _head_first(node)
            word = heads[node.start, node.end] = heads[head.start, head.end]
            if not dependent.category.is_punctuation:
                links.add((lemmas[word], lemmas[heads[dependent.start, dependent.end]]))
    return frozenset(links)


def _head_first(node: Node) -> tuple[Node, Node]:
    left, right = node.children
    if node.rule in FORWARD_RULES:
        return (right, left) if _depends(left) else (left, right)
    if node.rule in BACKWARD_RULES:
        return (left, right) if _depends(right) else (right, left)
    on_right = node.rule in (Rule.CONJUNCTION, Rule.LEFT_PUNCTUATION, Rule.LEFT_TYPE_CHANGE)
    return (right, left) if on_right else (left, right)


def _depends(function: Node) -> bool:
    """Modifiers, auxiliaries, determiners and raised arguments take their own head as an argument."""
    shape: Category = function.category.shape
    return (
        shape.is_modifier or (shape.result, shape.argument) == (NP, N) or function.rule is Rule.TYPE_RAISING
    )
