"""Explains words that only one sentence has: modifiers, conjuncts, a determiner."""

from typing import NamedTuple

from monogen.ccg import Category, Node, Rule
from monogen.ccg.category import BACKWARD, CONJ, NP, PP, N
from monogen.checker import determiners, senses
from monogen.checker.determiners import is_universal
from monogen.checker.knowledge import listed, table
from monogen.checker.side import Run, Unit
from monogen.checker.verdict import Relation
from monogen.lexicon import ModifierClass, adjective_class, adverb_class
from monogen.polarity.marks import Polarity

_NARROWING = (ModifierClass.INTERSECTIVE, ModifierClass.SUBSECTIVE)
_AFTER_A_VERB_PHRASE = (".", ",", "CC", "MD", "VBD", "VBP", "VBZ")
NOT_A_PHRASE = "the parser does not see these words as a modifier"


class Addition(NamedTuple):
    kind: str
    relation: Relation  # of the phrase with these words, compared with the phrase without
    doubt: str = ""
    anchor: int | None = None


def explain_addition(run: Run) -> Addition:
    if run.key in listed("emphatic"):
        return Addition("emphasis", Relation.EQUIVALENT)
    if run.size == 1 and (addition := _determiner(run)):
        return addition
    ends = (run.units[0], run.units[-1]) if run.size > 1 else ()
    if conjunction := next((unit for unit in ends if unit.key in table("words")["conjunctions"]), None):
        return _conjunct(run, conjunction)
    if run.size > 1 and run.keys[0] in listed("weakening"):
        return Addition("condition", Relation.MORE_GENERAL, "a condition suggests more than it says")
    if _flips_other_words(run):
        return Addition("other", Relation.UNEXPLAINED, "these words change the polarity of others")
    if _is_particle(run):
        return Addition("modifier", Relation.MORE_SPECIFIC, "it is part of a phrasal verb")
    if _is_final_adverb(run):
        return Addition("adverb", Relation.MORE_SPECIFIC)
    return (
        Addition("modifier", Relation.MORE_SPECIFIC) if _is_adjective_after_pronoun(run) else _modifiers(run)
    )


def takes_noun_beyond(run: Run) -> bool:
    """Whether the run starts with a determiner whose noun lies after it."""
    determiner = run.units[0].determiner
    if not determiner or determiner.noun:
        return False
    first = run.units[0].last
    own = run.side.tokens[first].category
    rest = (
        token.category
        for token in run.side.tokens[first + 1 : run.tokens.stop - run.side.is_inside_token(run.end)]
    )
    return bool(own and own.slash) and all(
        each and (each.is_modifier or each is CONJ or each.is_punctuation) for each in rest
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


def _conjunct(run: Run, conjunction: Unit) -> Addition:
    relation = Relation(table("words")["conjunctions"][conjunction.key])
    mark = run.side.marked.span_mark(conjunction.first, conjunction.first + 1)
    joined = _coordinated(run, conjunction.first)
    doubt = "" if joined else "the parser does not see these words as a conjunct"
    if relation is Relation.MORE_GENERAL:
        if mark.polarity is not Polarity.DOWN and run.side.says_any(listed("permitting")):
            doubt = '"or" may offer a choice here'
        return Addition("disjunct", relation, doubt, conjunction.first)
    innermost = mark.steps[-1] if mark.steps else None
    if joined is N and innermost and innermost.slot == "noun":
        doubt = '"and" between nouns may name one thing, or two'
        if is_universal(innermost.operator):  # "all cats and dogs" are more than all cats
            relation = Relation.MORE_GENERAL
    elif joined in (N, NP) and run.side.says_any(listed("collective")):
        doubt = '"and" may form a group here'
    elif innermost and innermost.operator in listed("distributing"):
        doubt = 'under this negative, "and" may be heard as "neither"'
    return Addition("conjunct", relation, doubt, conjunction.first)


def _coordinated(run: Run, conjunction: int) -> Category | None:
    """The category of the coordination that the run is one member of."""
    for tree in run.side.trees:
        match _pieces(tree, run):
            case [(node, _)] if node.rule is Rule.CONJUNCTION:
                return node.category.result.shape
            case [(node, parent), *_] if node.end <= conjunction == parent.children[-1].start:
                return node.category.shape
    return None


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
    for tree in run.side.trees:
        pieces = _pieces(tree, run)
        if not pieces or not all(_is_optional(node, parent) for node, parent in pieces):
            continue
        heads = [node.end - 1 for node, _ in pieces if _is_word_like(node, run)]
        if any(words.modifier_class(head) is ModifierClass.NONSUBSECTIVE for head in heads):
            return Addition("other", Relation.UNEXPLAINED, "this modifier does not narrow what it modifies")
        doubt = next(filter(None, (_doubt(node, run) for node, _ in pieces)), "")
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
    if opening not in listed("narrowing") and node.rule is not Rule.TYPE_CHANGE:
        return "this phrase may not narrow what it modifies"
    if node.start and side.tokens[node.start - 1].text == "," and run.mark.polarity is not Polarity.UP:
        return "a phrase between commas may be an aside"
    return ""


def _word_doubt(index: int, modifies_noun: bool, run: Run) -> str:
    words, tokens = run.side.words, run.side.tokens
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
