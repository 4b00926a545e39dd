"""Explains words that only one sentence has: modifiers, conjuncts, a determiner."""

from typing import NamedTuple

from monogen.ccg import Node, Rule
from monogen.ccg.category import CONJ, NP, PP, N
from monogen.checker import determiners, senses
from monogen.checker.knowledge import listed, table
from monogen.checker.side import Run
from monogen.checker.verdict import Relation
from monogen.lexicon import ModifierClass
from monogen.polarity.marks import Mark, Polarity

NOT_A_PHRASE = "the parser does not see these words as a modifier"


class Addition(NamedTuple):
    kind: str
    relation: Relation  # of the phrase with these words, compared with the phrase without
    doubt: str = ""
    mark: Mark | None = None


def explain_addition(run: Run) -> Addition:
    if run.key in listed("emphatic"):
        return Addition("emphasis", Relation.EQUIVALENT)
    if run.size == 1 and (addition := _determiner(run)):
        return addition
    if (index := _conjunction(run)) is not None:
        return _conjunct(run, index)
    if _flips_other_words(run):
        return Addition("other", Relation.UNEXPLAINED, "these words change the polarity of others")
    return _modifiers(run)


def takes_noun_beyond(run: Run) -> bool:
    """Whether the run starts with a determiner whose noun lies after it."""
    determiner = run.units[0].determiner
    if not determiner or determiner.noun:
        return False
    categories = [token.category for token in run.side.tokens[run.units[0].last : run.tokens.stop]]
    return all(
        category and (category is CONJ or category.slash or category.is_punctuation)
        for category in categories
    )


def _determiner(run: Run) -> Addition | None:
    """Against a bare noun, which is read as "some" where it is not generic."""
    determiner = run.units[0].determiner
    if not (determiner and takes_noun_beyond(run)):
        return None
    side = run.side
    if run.start and side.units[run.start - 1].determiner and not determiner.name:
        return None  # "the two dogs"
    return Addition("determiner", determiners.compare(determiners.named("some"), determiner))


def _conjunction(run: Run) -> int | None:
    """The token of the conjunction at either end of the run."""
    ends = (run.units[0], run.units[-1]) if run.size > 1 else ()
    return next((unit.first for unit in ends if unit.key in table("words")["conjunctions"]), None)


def _conjunct(run: Run, index: int) -> Addition:
    side = run.side
    relation = Relation(table("words")["conjunctions"].get(side.tokens[index].text.lower(), "unexplained"))
    kind = "conjunct" if relation is Relation.MORE_SPECIFIC else "disjunct"
    mark = side.marked.span_mark(index, index + 1)
    for tree in _trees(run):
        pieces = _pieces(tree, run)
        nodes = [node for node, _ in pieces]
        if len(nodes) == 1 and nodes[0].rule is Rule.CONJUNCTION:
            joined = nodes[0].category.result
        elif len(nodes) == 2 and nodes[1].category is CONJ and pieces[0][1].children[-1].start == index:
            joined = nodes[0].category
        else:
            continue
        if kind == "conjunct" and joined.shape in (N, NP) and _may_be_a_group(run, joined.shape is N, mark):
            return Addition(kind, relation, '"and" may form a group here', mark)
        return Addition(kind, relation, "", mark)
    return Addition(kind, relation, "the parser does not see these words as a conjunct", mark)


def _may_be_a_group(run: Run, joins_nouns: bool, mark: Mark) -> bool:
    if joins_nouns and any(step.slot == "noun" for step in mark.steps[-1:]):
        return True  # "all cats and dogs" are more than all cats
    keys = run.side.keys
    return not listed("collective").isdisjoint([*keys, *map(" ".join, zip(keys, keys[1:], strict=False))])


def _flips_other_words(run: Run) -> bool:
    inside = run.tokens
    return any(
        step.token in inside
        and (step.effect if step.effect is not Polarity.UNKNOWN else step.lean) is not Polarity.UP
        for unit in run.side.units
        if unit.first not in inside
        for step in run.side.marked.marks[unit.first].steps
    )


def _modifiers(run: Run) -> Addition:
    words = run.side.words
    for tree in _trees(run):
        pieces = _pieces(tree, run)
        if not pieces or not all(_is_optional(node, parent) for node, parent in pieces):
            continue
        heads = [node.end - 1 for node, _ in pieces if _is_word_like(node, run)]
        if any(words.modifier_class(head) is ModifierClass.NONSUBSECTIVE for head in heads):
            return Addition("other", Relation.UNEXPLAINED, "this modifier does not narrow what it modifies")
        doubt = next(filter(None, (_doubt(node, run) for node, _ in pieces)), "")
        return Addition("modifier", Relation.MORE_SPECIFIC, doubt)
    return Addition("modifier", Relation.MORE_SPECIFIC, NOT_A_PHRASE)


def _is_optional(node: Node, parent: Node) -> bool:
    if node.category is PP:
        return node is not parent.children[0]
    siblings = [child for child in parent.children if child is not node]
    is_argument = any(
        sibling.category.argument is node.category is not sibling.category for sibling in siblings
    )
    return node.category.is_modifier and not (is_argument and parent.category is not node.category)


def _is_word_like(node: Node, run: Run) -> bool:
    """An adjective or adverb, perhaps after "very", and not a phrase that a preposition or participle opens."""
    categories = (token.category for token in run.side.tokens[node.start : node.end])
    return all(category and (category.is_modifier or category is CONJ) for category in categories)


def _doubt(node: Node, run: Run) -> str:
    side = run.side
    if _is_word_like(node, run):
        head = node.end - 1
        if side.words.modifier_class(head) in (ModifierClass.INTERSECTIVE, ModifierClass.SUBSECTIVE):
            is_fixed = side.words.is_fixed(head)
            return "it is part of a fixed expression" if is_fixed and not _names_a_kind(run) else ""
        return "" if _names_a_kind(run) else "this word may not narrow what it modifies"
    opening = side.tokens[node.start].text.lower()
    if side.marked.sentence.text_of(node).lower().strip(" ,") in listed("hedging"):
        return "this phrase may not narrow what it modifies"
    if opening not in listed("narrowing") and node.rule is not Rule.TYPE_CHANGE:
        return "this phrase may not narrow what it modifies"
    if node.start and side.tokens[node.start - 1].text == "," and run.mark.polarity is not Polarity.UP:
        return "a phrase between commas may be an aside"
    return ""


def _names_a_kind(run: Run) -> bool:
    """Whether WordNet has the run's last word with the next as a kind of the next: "tennis ball"."""
    compound = run.side.keys[run.end - 1 : run.end + 1]
    link = (
        senses.link(" ".join(compound), compound[-1], "n") if run.size == 1 and len(compound) == 2 else None
    )
    return link is not None and link.relation is Relation.MORE_GENERAL


def _trees(run: Run) -> tuple[Node, ...]:
    sentence = run.side.marked.sentence
    return (sentence.derivation, *sentence.rivals) if sentence.derivation else ()


def _pieces(tree: Node, run: Run) -> list[tuple[Node, Node]]:
    """The largest constituents that make up the run, without their punctuation, each with its parent."""
    units = run.side.units
    start = units[run.start - 1].last + 1 if run.start else 0
    end = units[run.end].first if run.end < len(units) else tree.end
    if start > run.tokens.start or end < run.tokens.stop:
        return []  # the run is part of a token
    pieces, pending = [], [(child, tree) for child in reversed(tree.children)]
    while pending:
        node, parent = pending.pop()
        if start <= node.start and node.end <= end:
            while node.rule in (Rule.LEFT_PUNCTUATION, Rule.RIGHT_PUNCTUATION):
                node = node.children[node.rule is Rule.LEFT_PUNCTUATION]
            if node.start < run.tokens.stop and run.tokens.start < node.end:
                pieces.append((node, parent))
        elif node.start < end and start < node.end:
            pending += [(child, node) for child in reversed(node.children)]
    return pieces
