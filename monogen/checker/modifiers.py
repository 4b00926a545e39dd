"""Whether words that only one sentence has are modifiers that narrow what they go with."""

from monogen.ccg import Category, Node, Rule
from monogen.ccg.category import BACKWARD, CONJ, PP, N
from monogen.checker import senses
from monogen.checker.constituents import pieces_of
from monogen.checker.edit import Addition
from monogen.checker.knowledge import listed
from monogen.checker.side import Run
from monogen.checker.verdict import Relation
from monogen.lexicon.modifiers import ModifierClass, adjective_class, adverb_class
from monogen.polarity.marks import Polarity

_NARROWING = (ModifierClass.INTERSECTIVE, ModifierClass.SUBSECTIVE)
_AFTER_A_VERB_PHRASE = (".", ",", "CC", "MD", "VBD", "VBP", "VBZ")
NOT_A_PHRASE = "the parser does not see these words as a modifier"


def explain_modifier(run: Run) -> Addition:
    if _is_particle(run):
        return Addition("modifier", Relation.MORE_SPECIFIC, "it is part of a phrasal verb")
    if _is_final_adverb(run):
        return Addition("adverb", Relation.MORE_SPECIFIC)
    return (
        Addition("modifier", Relation.MORE_SPECIFIC) if _is_adjective_after_pronoun(run) else _modifiers(run)
    )


def _modifiers(run: Run) -> Addition:
    words = run.side.words
    for tree in run.side.trees:
        pieces = pieces_of(tree, run)
        if not pieces or not all(_is_optional(node, parent) for node, parent in pieces):
            continue
        heads = [node.end - 1 for node, _ in pieces if _is_word_like(node, run)]
        if any(words.modifier_class(head) is ModifierClass.NONSUBSECTIVE for head in heads):
            return Addition("other", Relation.UNEXPLAINED, "this modifier does not narrow what it modifies")
        doubt = _blocks_or_is_blocked(run) or next(
            filter(None, (_doubt(node, run) for node, _ in pieces)), ""
        )
        return Addition("modifier", Relation.MORE_SPECIFIC, doubt)
    return Addition("modifier", Relation.MORE_SPECIFIC, NOT_A_PHRASE)


def _is_adjective_after_pronoun(run: Run) -> bool:
    """Parsers take the "new" of "something new" for an argument."""
    pronoun = run.side.units[run.start - 1].determiner if run.start else None
    return bool(pronoun and pronoun.noun) and adjective_class(run.key) in _NARROWING


def _is_particle(run: Run) -> bool:
    verb = run.last_verb
    phrase = verb and run.size == 1 and f"{run.side.tokens[verb.first].text.lower()} {run.key}"
    return bool(phrase and run.key in listed("narrowing") and senses.lemmas(phrase, "v"))


def _is_final_adverb(run: Run) -> bool:
    """An adverb that ends a verb phrase. Parsers may take it for an argument, or give it to the next verb."""
    tokens, index = run.side.tokens, run.tokens[0]
    if run.size > 1 or not run.last_verb:
        return False
    category, following = tokens[index].category, tokens[index + 1 : index + 2]
    kind = adverb_class(run.key)
    is_unlisted = kind is ModifierClass.UNKNOWN and run.side.marked.operator_names[index] is None
    is_tagged = tokens[index].pos == "RB" or (category is not None and category.name == "pr")
    is_adverb = kind in _NARROWING or (is_unlisted and is_tagged)
    ends_phrase = all(token.pos in _AFTER_A_VERB_PHRASE for token in following)
    return (
        is_adverb
        and ends_phrase
        and tokens[index - 1].lemma not in ("be", ",")
        and not run.side.words.is_fixed(index)
    )


def _modifies(category: Category | None) -> bool:
    """X/X or X\\X, or an adjective before a noun that could take "of"."""
    if category is None:
        return False
    return category.is_modifier or (category.result is N and category.argument.result is N is not category)


def _blocks_or_is_blocked(run: Run) -> str:
    """As "former" does to its noun, and "the tallest boy" to "in the class"."""
    marks, inside = run.side.marked.marks, run.tokens
    after = [
        step for mark in marks[inside.stop : inside.stop + 1] for step in mark.steps if step.token in inside
    ]
    before = [step for mark in marks[inside.start - 1 : inside.start] for step in mark.steps]
    follows_noun = inside.start and run.side.words.word_class(inside.start - 1) == "n"
    return next((step.reason for step in after + before * bool(follows_noun) if step.slot == "head"), "")


def _is_optional(node: Node, parent: Node) -> bool:
    if node.category is PP:
        return node is not parent.children[0]
    siblings = [child for child in parent.children if child is not node]
    is_argument = any(
        sibling.category.argument is node.category is not sibling.category for sibling in siblings
    )
    return _modifies(node.category) and not (is_argument and parent.category is not node.category)


def _is_word_like(node: Node, run: Run) -> bool:
    """An adjective or adverb, perhaps after "very", rather than a phrase with an object."""
    categories = (token.category for token in run.side.tokens[node.start : node.end])
    return all(_modifies(category) or category is CONJ for category in categories)


def _doubt(node: Node, run: Run) -> str:
    side = run.side
    opening, *rest = side.marked.sentence.text_of(node).lower().strip(" ,").split()
    if not rest and opening in listed("intensifying"):
        return ""
    if _is_word_like(node, run) and not (rest and opening in listed("narrowing")):
        return _word_doubt(node.end - 1, node.category.name == "n", run)
    if " ".join([opening, *rest]) in listed("hedging"):
        return "this phrase may not narrow what it modifies"
    if (
        node.start
        and side.words.word_class(node.start - 1) == "a"
        and (node.category is PP or opening in listed("completing"))
    ):
        return "it may complete the adjective's meaning"
    if opening not in listed("narrowing") and node.rule is not Rule.TYPE_CHANGE:
        return "this phrase may not narrow what it modifies"
    if node.start and side.tokens[node.start - 1].text == "," and run.mark.polarity is not Polarity.UP:
        return "a phrase between commas may be an aside"
    return ""


def _word_doubt(index: int, modifies_noun: bool, run: Run) -> str:
    words, tokens = run.side.words, run.side.tokens
    if any(map(str.isdigit, tokens[index].text)) and not any(map(str.isalpha, tokens[index].text)):
        return "a number may measure or name"
    if modifies_noun and index + 1 < len(tokens):
        head = tokens[index + 1].text.lower()
        compound = f"{tokens[index].text.lower()} {head}"
        if senses.lemmas(compound, "n"):  # a tennis ball is a ball, and a guinea pig is no pig
            link = senses.link(compound, head, "n")
            return (
                ""
                if link and link.relation is not Relation.MORE_SPECIFIC
                else "it is part of a fixed expression"
            )
        if tokens[index + 1].text[0].isupper() and not words.word_class(index + 1):
            return "it is part of a name, or describes one"
    kind = words.modifier_class(index)
    category = tokens[index].category
    # Adverbs that hedge stand before the verb.
    follows_verb = category is not None and category.slash == BACKWARD and not words.is_fixed(index)
    if kind is ModifierClass.NONRESTRICTIVE or (
        kind is ModifierClass.UNKNOWN and not (modifies_noun or follows_verb)
    ):
        return "this word may not narrow what it modifies"
    return ""
