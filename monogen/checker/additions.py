"""Explains words that only one sentence has: modifiers, conjuncts, a determiner."""

from monogen.ccg import Category, Rule
from monogen.ccg.category import CONJ, NP, N
from monogen.checker import determiners
from monogen.checker.constituents import pieces_of
from monogen.checker.determiners import is_universal
from monogen.checker.edit import Addition
from monogen.checker.knowledge import listed, table
from monogen.checker.modifiers import explain_modifier
from monogen.checker.side import Run, Unit
from monogen.checker.verdict import Relation
from monogen.polarity.marks import Polarity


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
    if run.side.marked.text.startswith("-", run.characters[1]):
        return Addition("other", Relation.UNEXPLAINED, "it is part of a word")
    return explain_modifier(run)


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
    if run.start and side.units[run.start - 1].determiner and takes_noun_beyond(run.shifted(-1)):
        return None  # "the two dogs", "all our dogs"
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
    return Addition("conjunct", relation, doubt, conjunction.first)


def _coordinated(run: Run, conjunction: int) -> Category | None:
    """The category of the coordination that the run is one member of."""
    for tree in run.side.trees:
        match pieces_of(tree, run):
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
