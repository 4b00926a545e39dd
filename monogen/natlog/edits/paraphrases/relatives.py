"""Paraphrases of what follows a noun and describes it."""

from collections.abc import Iterator

from msgspec.structs import replace

from monogen.ccg import Node, functor, parse_category
from monogen.ccg.category import CONJ, FORWARD, NP
from monogen.lexicon.entries import entry
from monogen.lexicon.tables import items
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Retyped, Word
from monogen.natlog.edits.determiners import determined
from monogen.natlog.edits.paraphrases.shapes import as_predicate, restated
from monogen.natlog.edits.pieces import (
    FINITE,
    gone,
    is_plural,
    nodes,
    noun_phrase,
    path,
    phrase,
    predicate,
    table,
    taking,
)
from monogen.polarity import Relation
from monogen.syntax import Role

_ATTRIBUTE = parse_category("n/n")


def reduced(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*A hat that is red* becomes *a red hat*, and *a man who is singing* becomes *a man singing*."""
    syntax, noun = analysis.syntax, analysis.syntax.governors[verb]
    if syntax.roles[verb] is not Role.RELATIVE or not (whole := phrase(analysis, verb)) or verb < noun:
        return
    commas = gone(*((i, i + 1) for i in (whole.start - 1, whole.start, whole.end) if syntax.word(i) == ","))
    if (
        commas
        and determined(analysis, noun).text not in listed("articles")
        and analysis.marked.marks[noun].steps
    ):
        return
    finite = syntax.finite(verb)
    if finite is None or syntax.words[finite] not in listed("forms of be") or analysis.is_negated(verb):
        return
    rest = nodes(analysis, (finite + 1, syntax.span(verb)[1]))
    if not rest or syntax.dependents(verb, Role.SUBJECT) or rest[0].category.shape is NP:
        return
    if _ends_in_an_adjective(analysis, verb, finite):
        for host in _nominals(analysis, noun):
            piece = Joined(_attribute(analysis, rest[0]), host)
            yield restated(analysis, EditKind.RELATIVE, verb, commas, (whole, None), (host, piece))
    if whole.category.is_modifier:
        yield restated(analysis, EditKind.RELATIVE, verb, commas, (whole, Retyped(whole.category, rest[0])))


def _ends_in_an_adjective(analysis: Analysis, verb: int, finite: int) -> bool:
    """One that could stand before the noun."""
    syntax = analysis.syntax
    said = syntax.dependent(verb, Role.PREDICATE) if finite == verb else verb
    if said is None or not entry(syntax.words[said], "adjectives").flags & {"intersective", "subsective"}:
        return False
    return set(syntax.roles[said + 1 : syntax.span(verb)[1]]) <= {Role.CONJUNCT, Role.COORDINATOR}


def _nominals(analysis: Analysis, noun: int) -> list[Node]:
    """Where an adjective can go: before the noun, and before each word that describes it."""
    return [n for n in reversed(path(analysis, noun)) if n.end == noun + 1 and n.category.name == "n"]


def _attribute(analysis: Analysis, node: Node) -> Piece:
    """A predicate adjective's phrase, as it stands before a noun."""
    if len(node.children) == 1:
        return _attribute(analysis, node.children[0])
    if node.children:
        left, right = (_attribute(analysis, child) for child in node.children)
        return Joined(left, right, None if node.children[0].category is CONJ else _ATTRIBUTE)
    token, role = analysis.tokens[node.start], analysis.syntax.roles[node.start]
    other = CONJ if role is Role.COORDINATOR else functor(_ATTRIBUTE, FORWARD, _ATTRIBUTE)
    category = other if role in (Role.ADVERB, Role.COORDINATOR) else _ATTRIBUTE
    return Word(token.text, category, token.lemma, "JJ" if category is _ATTRIBUTE else token.pos)


def derived(analysis: Analysis, head: int) -> Iterator[Edit]:
    """*A table made of wood* becomes *a wooden table*, and *gloves for boxing* become *boxing gloves*."""
    syntax, noun = analysis.syntax, analysis.syntax.governors[head]
    if syntax.roles[head] not in (Role.RELATIVE, Role.PREPOSITIONAL) or not analysis.is_noun(noun):
        return
    start, end = syntax.span(head)
    text, spellings = " ".join(syntax.words[start:end]), table("spellings")
    words = [
        word for word, texts in spellings["derivations"].items() if text in texts and text in items(texts)
    ]
    if text.rpartition(" ")[0] in items(spellings["before a word that can modify"]):
        words.append(
            analysis.words.lemmas[end - 1]
            if analysis.words.classes[end - 1] == "n"
            else syntax.words[end - 1]
        )
    for word in words:
        for host in _nominals(analysis, noun):
            piece = Joined(
                Word(word, _ATTRIBUTE, word, "JJ" if entry(word, "adjectives").flags else "NN"), host
            )
            yield restated(analysis, EditKind.DERIVATION, head, gone((start, end)), (host, piece))
    for opening in (syntax.words[start : start + size] for size in (1, 2)):
        worn = noun_phrase(analysis, syntax.objects.get(start + len(opening) - 1))
        if (
            " ".join(opening) in items(spellings["in"])
            and worn
            and worn.end == end
            and (whole := phrase(analysis, head))
        ):
            piece = Joined(taking("in", whole.category, NP, "in", "IN"), worn, whole.category)
            yield restated(analysis, EditKind.DERIVATION, head, {}, (whole, piece))


def conjoined(analysis: Analysis, head: int) -> Iterator[Edit]:
    """*A man wearing a hat is singing* becomes *a man is wearing a hat and is singing*."""
    syntax, noun = analysis.syntax, analysis.syntax.governors[head]
    if syntax.roles[head] is not Role.RELATIVE or syntax.roles[noun] is not Role.SUBJECT:
        return
    verb, whole, old = syntax.governors[noun], phrase(analysis, head), determined(analysis, noun)
    finite, main = syntax.finite(verb), predicate(analysis, verb)
    is_some = (
        old.text
        and old.meaning
        and old.meaning.name in ("some", "")
        and not analysis.marked.marks[noun].steps
    )
    if not (whole and main and (is_some or old.text == "the")) or finite is None or analysis.modal(verb):
        return
    piece = as_predicate(analysis, head, whole, finite, is_plural(analysis, noun))
    words = gone(*((i, i + 1) for i in range(whole.start - 1, main.start) if syntax.word(i) == ","))
    for first, second in ((piece, main), (main, piece)) if piece else ():
        both = Joined(first, Joined(Word("and", CONJ, "and", "CC"), second), FINITE)
        edit = restated(analysis, EditKind.RELATIVE, verb, words, (whole, None), (main, both))
        yield edit if is_some else replace(edit, relation=Relation.FORWARD)
