"""What the other sentences of a premise let one of them become: its universal statements are knowledge."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monogen.ccg import Node, Sentence
from monogen.lexicon.inflection import inflect
from monogen.lexicon.wordnet.links import listed_above
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Piece, Word
from monogen.natlog.edits.determiners import determined
from monogen.natlog.edits.forms import agreement, person_of
from monogen.natlog.edits.pieces import borrowed, nodes, noun_phrase, predicate
from monogen.natlog.proofs import Link
from monogen.polarity import Relation
from monogen.polarity.marks import UNMARKED
from monogen.syntax import Role, Span

Said = tuple[str, ...]  # words, whatever their number


class Rule(NamedTuple):
    """*Every `noun` who `condition` `claim`*."""

    source: Analysis
    subject: int
    noun: Span
    condition: Node | None
    claim: Node
    kind: Span | None  # what the claim is, where it is *is a* that


def selection(premises: Sequence[Analysis], place: int) -> tuple[Link, ...]:
    """Leaves out the sentences after this one, and then those before it."""
    texts = [each.text for each in premises]
    stages = dict.fromkeys(" ".join(part) for part in (texts, texts[: place + 1], texts[place : place + 1]))
    analyses = [*(Analysis(Sentence("", text, ())) for text in list(stages)[:-1]), premises[place]]
    return tuple(
        Link(EditKind.DELETE_SENTENCE, Relation.FORWARD, UNMARKED, None, before, after)
        for before, after in itertools.pairwise(analyses)
    )


def consequences(analysis: Analysis, premises: Sequence[Analysis]) -> Iterator[Edit]:
    rules = [rule for source in premises if source is not analysis and (rule := _rule(source))]
    for rule in rules:
        if rule.kind and not rule.condition:
            yield from _renamed(analysis, rule.source, rule.noun, rule.kind, Relation.FORWARD)
            yield from _renamed(analysis, rule.source, rule.kind, rule.noun, Relation.REVERSE)
        yield from _applied(analysis, rule, rules)
    for source in premises:
        if source is not analysis:
            yield from _described(analysis, source)


def _said(analysis: Analysis, span: Span) -> Said:
    syntax, lemmas = analysis.syntax, analysis.words.lemmas
    found = []
    for index in range(*span):
        word, is_present = syntax.words[index], syntax.is_verb(index) and analysis.words.form(index) == "VBZ"
        if syntax.roles[index] is not Role.LOOSE:
            plain = {"are": "is", "were": "was", "has": "have", "does": "do", "people": "person"}.get(word)
            found.append(
                plain
                or (lemmas[index] if (index == span[0] and is_present) or analysis.is_noun(index) else word)
            )
    return tuple(found)


def _kind(analysis: Analysis, verb: int) -> Span | None:
    """The *B* of *is a B*."""
    noun = analysis.syntax.dependent(verb, Role.PREDICATE)
    if (
        noun is None
        or not analysis.is_noun(noun)
        or analysis.is_negated(verb)
        or analysis.syntax.finite(verb) != verb
    ):
        return None
    own = determined(analysis, noun)
    is_alone = len(analysis.syntax.dependents(verb, Role.PREPOSITIONAL, Role.ADVERB, Role.ADJUNCT)) == 0
    return (own.span[1], analysis.syntax.span(noun)[1]) if own.text in ("a", "an", "") and is_alone else None


def _rule(source: Analysis) -> Rule | None:
    syntax = source.syntax
    subject = syntax.dependent(syntax.root, Role.SUBJECT) if syntax.is_statement else None
    if subject is None or (claim := predicate(source, syntax.root)) is None or syntax.span(subject)[0]:
        return None
    own, end = determined(source, subject), syntax.span(subject)[1]
    if (
        own.meaning is None
        or own.meaning.name != "every"
        or own.meaning.noun
        or source.is_negated(syntax.root)
    ):
        return None
    clause = syntax.dependent(subject, Role.RELATIVE)
    said = predicate(source, clause) if clause is not None and syntax.finite(clause) is not None else None
    if said is None or clause is None or syntax.dependents(clause, Role.SUBJECT):
        return Rule(source, subject, (own.span[1], end), None, claim, _kind(source, syntax.root))
    noun = own.span[1], syntax.span(clause)[0]
    return Rule(source, subject, noun, said, claim, None)


def _renamed(
    analysis: Analysis, source: Analysis, old: Span, new: Span, relation: Relation
) -> Iterator[Edit]:
    """Every Swede is a Scandinavian, so *a Swede* gives *a Scandinavian*."""
    wanted, size = _said(source, old), old[1] - old[0]
    theirs = [node for node in nodes(source, new) if node.category.name == "n"]
    for start in range(len(analysis.tokens) - size + 1) if theirs else ():
        span = start, start + size
        own = [
            node for node in nodes(analysis, span) if node.category.name == "n" and not node.category.slash
        ]
        if own and _said(analysis, span) == wanted:
            head, other = _head(analysis, span), _head(source, new)
            written = inflect(source.words.lemmas[other], analysis.words.form(head))
            is_alike = analysis.words.is_plural(head) == source.words.is_plural(other)
            piece = borrowed(source, theirs[0], {} if is_alike else {other: Word(written)})
            yield Edit(EditKind.PREMISE, relation, head, span, phrases=((own[0], piece),))


def _head(analysis: Analysis, span: Span) -> int:
    return next(index for index in range(*span) if not span[0] <= analysis.syntax.governors[index] < span[1])


def _applied(analysis: Analysis, rule: Rule, rules: Sequence[Rule]) -> Iterator[Edit]:
    """What meets the rule's condition, or is said to be its noun, has its claim."""
    syntax, verb = analysis.syntax, analysis.syntax.root
    subject, said = syntax.dependent(verb, Role.SUBJECT), predicate(analysis, verb)
    if subject is None or said is None:
        return
    noun, span = _said(rule.source, rule.noun), (said.start, syntax.span(verb)[1])
    if rule.condition:
        own = _said(analysis, (determined(analysis, subject).span[1], syntax.span(subject)[1]))
        head = _said(analysis, (subject, subject + 1))
        kinds = {own, head, *((word,) for word in listed_above(head[0], "n"))}
        kinds |= {
            _said(each.source, each.kind)
            for each in rules
            if each.kind and _said(each.source, each.noun) in (own, head)
        }
        is_met = noun in kinds and _said(analysis, span) == _said(
            rule.source, (rule.condition.start, rule.condition.end)
        )
        if noun in kinds and _said(analysis, span) == _said(rule.source, (rule.claim.start, rule.claim.end)):
            clause = rule.source.syntax.dependents(rule.subject, Role.RELATIVE)[0]
            forms = agreement(rule.source, clause, person_of(analysis, subject))
            yield Edit(
                EditKind.PREMISE,
                Relation.REVERSE,
                verb,
                span,
                phrases=((said, borrowed(rule.source, rule.condition, forms)),),
            )
    else:
        is_met = (kind := _kind(analysis, verb)) is not None and _said(analysis, kind) == noun
    if is_met and not analysis.holds("negative words", span):
        forms = agreement(rule.source, rule.source.syntax.root, person_of(analysis, subject))
        piece: Piece = borrowed(rule.source, rule.claim, forms)
        yield Edit(EditKind.PREMISE, Relation.FORWARD, verb, span, phrases=((said, piece),))


def _described(analysis: Analysis, source: Analysis) -> Iterator[Edit]:
    """Fido is a poodle, so *Fido barked* gives *a poodle barked*."""
    syntax = source.syntax
    name = syntax.dependent(syntax.root, Role.SUBJECT) if syntax.is_statement else None
    if name is None or source.tokens[name].pos != "NNP" or not _kind(source, syntax.root):
        return
    description = noun_phrase(source, syntax.dependent(syntax.root, Role.PREDICATE))
    for index, word in enumerate(analysis.syntax.words):
        own = noun_phrase(analysis, index) if word == syntax.text(*syntax.span(name)).lower() else None
        if description and own and own.end == own.start + 1 and not analysis.marked.marks[index].steps:
            phrases = ((own, borrowed(source, description, {})),)
            yield Edit(EditKind.PREMISE, Relation.FORWARD, index, (index, index + 1), phrases=phrases)
