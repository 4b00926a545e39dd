"""The parts of a derivation that an edit moves, or takes from another sentence."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from msgspec.structs import replace

from monogen.ccg import Category, Node, functor
from monogen.ccg.category import FORWARD, NP, VP
from monogen.lexicon.inflection import inflect
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Joined, Piece, Retyped, Word
from monogen.natlog.edits.forms import with_feature
from monogen.natlog.spelling import is_always_capitalised
from monogen.syntax import Role, Span
from monogen.system.yaml_files import shipped_yaml

Words = dict[int, Word | None]
FINITE = with_feature(VP, "dcl")
CLAUSE = FINITE.result
_NO_GAPS: Mapping[int, Piece] = {}


@cache
def table(name: str) -> Any:
    return shipped_yaml(f"natlog/{name}.yaml")


def path(analysis: Analysis, index: int) -> list[Node]:
    derivation = analysis.sentence.derivation
    return derivation.path_to(index) if derivation else []


def nodes(analysis: Analysis, span: Span) -> list[Node]:
    """The phrases over just these words, highest first. Punctuation after them may be inside."""
    roles = analysis.syntax.roles
    return [
        node
        for node in path(analysis, span[0])
        if node.start == span[0] and node.end >= span[1] and set(roles[span[1] : node.end]) <= {Role.LOOSE}
        and (node.end == span[1] or node.end < len(roles))
    ]  # fmt: skip


def phrase(analysis: Analysis, head: int) -> Node | None:
    """The highest phrase over the word and all that depends on it."""
    return next(iter(nodes(analysis, analysis.syntax.span(head))), None)


def noun_phrase(analysis: Analysis, noun: int | None) -> Node | None:
    found = nodes(analysis, analysis.syntax.span(noun)) if noun is not None else []
    return next((node for node in found if node.category.shape is NP), None)


def predicate(analysis: Analysis, verb: int) -> Node | None:
    """The widest verb phrase that the verb heads, with its auxiliaries and conjuncts."""
    syntax = analysis.syntax
    before = syntax.dependents(verb, Role.SUBJECT, Role.MARKER)
    start = max(syntax.span(verb)[0], *(each + 1 for each in before if each < verb), 0)
    return next((n for n in path(analysis, verb) if n.start >= start and n.category.shape is VP), None)


def moved(node: Node) -> Node:
    """The same phrase, which stays whatever the edit puts in its old place. A comma after it does not."""
    if not node.children:
        return replace(node)
    *others, last = node.children
    if others and not last.children and last.category.text == ",":
        return moved(others[0])
    return replace(node, children=(*others, moved(last) if last.children else last))


def gone(*spans: Span) -> Words:
    return {index: None for span in spans for index in range(*span)}


def taking(text: str, result: Category, argument: Category, lemma: str, pos: str) -> Word:
    return Word(text, functor(result, FORWARD, argument), lemma, pos)


def be(analysis: Analysis, finite: int, is_plural: bool, complement: Category) -> Word:
    """A form of *be* in the tense of this finite word."""
    is_past = analysis.syntax.words[finite] in listed("past auxiliaries") or (
        analysis.words.classes[finite] == "v" and analysis.words.form(finite) == "VBD"
    )
    text = (("is", "are"), ("was", "were"))[is_past][is_plural]
    return taking(text, FINITE, complement, "be", "VBD" if is_past else "VBP" if is_plural else "VBZ")


def form_of_do(tag: str) -> str:
    return next((word for word, own in table("spellings")["forms of do"].items() if own == tag), "do")


def is_plural(analysis: Analysis, noun: int) -> bool:
    """Of the whole noun phrase."""
    return analysis.words.is_plural(noun) or analysis.syntax.dependent(noun, Role.CONJUNCT) is not None


def in_case(analysis: Analysis, noun: int, case: str) -> Words:
    new = table("spellings")[case].get(analysis.syntax.words[noun])
    return {noun: Word(new, lemma=new)} if new else {}


def in_form(analysis: Analysis, verbs: Sequence[int], tag: str, feature: str) -> Words:
    lemmas, categories = analysis.words.lemmas, analysis.syntax.categories
    return {
        verb: Word(inflect(lemmas[verb], tag), with_feature(categories[verb], feature), pos=tag)
        for verb in verbs
    }


def with_conjuncts(analysis: Analysis, verb: int) -> list[int]:
    """The verb, and those joined to it that share its auxiliaries."""
    syntax, found = analysis.syntax, [verb]
    for each in found:
        later = syntax.dependents(each, Role.CONJUNCT)
        found += [v for v in later if syntax.categories[v].feature == syntax.categories[verb].feature]
    return found


def borrowed(analysis: Analysis, node: Node, forms: Words, gaps: Mapping[int, Piece] = _NO_GAPS) -> Piece:
    """A phrase of another sentence, with some words in other forms, and `gaps` for some nodes by their id."""
    if id(node) in gaps:
        return gaps[id(node)]
    match [borrowed(analysis, child, forms, gaps) for child in node.children]:
        case [left, right]:
            return Joined(left, right, node.category)
        case [only]:
            return Retyped(node.category, only)
    token, form = analysis.tokens[node.start], forms.get(node.start)
    text = token.text if node.start or is_always_capitalised(token) else token.text.lower()
    return Word(form.text if form else text, node.category, token.lemma, token.pos, token.sense)
