"""Edits that keep a part of a claim: a complement, or a pronoun for a noun phrase."""

from collections.abc import Iterator, Set

from msgspec.structs import replace

from monogen.ccg import Node
from monogen.ccg.category import NP, VP, N
from monogen.lexicon.tables import items
from monogen.lexicon.wordnet.links import reach
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edit import Edit, EditKind, Joined, Piece, Proviso, Word
from monogen.natlog.edits.claims.keeping import may_be_a_participle
from monogen.natlog.edits.determiners import compare, determined, meaning
from monogen.natlog.edits.forms import agreement
from monogen.natlog.edits.pieces import (
    gone,
    in_case,
    in_form,
    nodes,
    noun_phrase,
    path,
    predicate,
    table,
    taking,
    with_conjuncts,
)
from monogen.natlog.edits.removals import removal
from monogen.polarity import Relation
from monogen.syntax import NOWHERE, Role

# How the complement alone stands to the whole, by the signs of its entry.
_IMPLIED = {
    "+-": Relation.EQUIVALENT, "+o": Relation.FORWARD, "++": Relation.FORWARD, "o-": Relation.REVERSE,
    "-+": Relation.NEGATION, "-o": Relation.ALTERNATION, "o+": Relation.COVER,
}  # fmt: skip
_SLOTS = {"dcl": "clause", "ng": "gerund", "b": "infinitive"}


def implied(analysis: Analysis, head: int) -> Iterator[Edit]:
    """*Managed to leave* becomes *left*, and *Tom knows that Mary left* becomes *Mary left*."""
    syntax, known = analysis.syntax, analysis.entry(head)
    inner = syntax.dependent(head, Role.COMPLEMENT)
    if inner is None or not known.implications or may_be_a_participle(analysis, inner):
        return
    verb = head if syntax.is_verb(head) else syntax.governors[head]
    slot = "clause" if syntax.finite(inner) else _SLOTS.get(syntax.categories[inner].feature or "", "")
    signs, markers = known.implications.get(slot, ""), syntax.dependents(inner, Role.MARKER)
    # One who began to cross need not have crossed, and one who stopped smoking did smoke.
    if signs not in _IMPLIED or (signs != "++" and slot != "clause" and known.effects[slot] == "unknown"):
        return
    if all(syntax.words[i] in ("that", "to") for i in markers) and not syntax.dependents(verb, Role.CONJUNCT):
        make = _clause_alone if slot == "clause" else _phrase_alone
        yield from make(analysis, head, verb, inner, signs)


def _is_simply_said(analysis: Analysis, verb: int) -> bool:
    """Whether nothing but a negative would be lost with the verb and its subject."""
    syntax = analysis.syntax
    others = syntax.dependents(verb, Role.ADVERB, Role.ADJUNCT, Role.PREPOSITIONAL)
    is_bare = all(syntax.words[index] in listed("negators") for index in others)
    return is_bare and not analysis.holds("scope takers", syntax.span(syntax.subjects.get(verb, verb)))


def _clause_alone(analysis: Analysis, head: int, verb: int, inner: int, signs: str) -> Iterator[Edit]:
    syntax, relation = analysis.syntax, _IMPLIED[signs]
    span, (start, end) = syntax.span(verb), syntax.span(inner)
    whole, said = nodes(analysis, span), nodes(analysis, (start + (syntax.roles[start] is Role.MARKER), end))
    if analysis.is_negated(verb):
        relation = {"+": Relation.FORWARD, "-": Relation.ALTERNATION}.get(signs[1], Relation.INDEPENDENT)
    is_done = syntax.finite(verb) and not analysis.modal(verb) and syntax.categories[verb].feature != "ng"
    is_done = is_done and (verb == syntax.root or not analysis.is_negated(verb))
    if whole and said and is_done and _is_simply_said(analysis, verb):
        yield Edit(EditKind.IMPLICATIVE, relation, head, span, verb, phrases=((whole[-1], said[0]),))


def _phrase_alone(analysis: Analysis, head: int, verb: int, inner: int, signs: str) -> Iterator[Edit]:
    syntax, span = analysis.syntax, (head, head + 1)
    said, doer = predicate(analysis, inner), syntax.dependent(head, Role.OBJECT)
    if syntax.is_passive(verb):  # "was forced to leave"
        verb = (verb, *syntax.dependents(verb, Role.AUXILIARY))[-1]
    own = next((node for node in reversed(path(analysis, verb)) if node.end >= syntax.span(inner)[1]), None)
    is_plain = analysis.words.classes[inner] == "v" and not syntax.dependents(inner, Role.AUXILIARY)
    if not (said and own and is_plain) or own.start != verb or syntax.is_passive(verb):
        return
    tag = table("spellings")["forms of be"].get(syntax.words[verb], "VBZ")
    tag = analysis.words.form(verb) if verb == head else tag
    words = in_form(analysis, with_conjuncts(analysis, inner), tag, syntax.categories[verb].feature or "dcl")
    phrases: list[tuple[Node, Piece]] = [(own, said)]
    if doer is not None:  # "Tom forced Mary to leave"
        old, new = (noun_phrase(analysis, noun) for noun in (syntax.dependent(verb, Role.SUBJECT), doer))
        if not (old and new and _is_simply_said(analysis, verb)) or analysis.is_negated(verb):
            return
        phrases, span = [*phrases, (old, new)], syntax.span(verb)
        words |= in_case(analysis, doer, "as a subject")
    if not any(syntax.words[index] in listed("negators") for index in range(verb, said.start)):
        yield Edit(
            EditKind.IMPLICATIVE, _IMPLIED[signs], head, span, verb, tuple(words.items()), tuple(phrases)
        )


def predicated(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Most dogs are dogs that bark* becomes *most dogs bark*, since a determiner is conservative."""
    syntax, lemmas = analysis.syntax, analysis.words.lemmas
    noun, subject = syntax.dependent(verb, Role.PREDICATE), syntax.dependent(verb, Role.SUBJECT)
    if noun is None or subject is None or syntax.words[subject] in ("there", "it"):
        return
    clause, whole = syntax.dependent(noun, Role.RELATIVE), predicate(analysis, verb)
    if clause is None or syntax.dependents(clause, Role.SUBJECT) or syntax.dependents(verb)[-1] != noun:
        return
    own, other = determined(analysis, noun), determined(analysis, subject)
    said, kind = predicate(analysis, clause), lemmas[own.span[1] : noun + 1]
    if (
        whole
        and said
        and syntax.finite(clause)
        and (whole.start + 1, own.text) in {(own.span[0], text) for text in ("a", "an", "")}
    ):
        is_same = kind == lemmas[other.span[1] : subject + 1][-len(kind) :]
        relation = Relation.EQUIVALENT if is_same else Relation.FORWARD
        yield Edit(EditKind.RELATIVE, relation, verb, (verb, verb + 1), phrases=((whole, said),))


def emphasis(analysis: Analysis, head: int) -> Iterator[Edit]:
    syntax = analysis.syntax
    for span in ((head, head + 1), (head, head + 2)):
        if " ".join(syntax.words[slice(*span)]) in listed("emphatic") and span[1] <= len(syntax.words):
            yield Edit(
                EditKind.DELETE_EMPHASIS, Relation.EQUIVALENT, head, span, words=tuple(gone(span).items())
            )
    if "comment" in analysis.entry(head) and (edit := removal(analysis, head)):
        yield replace(edit, kind=EditKind.DELETE_EMPHASIS)


def intransitive(analysis: Analysis, noun: int) -> Iterator[Edit]:
    """*Sang a song* becomes *sang*, with the verbs that then mean the same."""
    syntax, verb = analysis.syntax, analysis.syntax.governors[noun]
    if syntax.roles[noun] is not Role.OBJECT or analysis.words.lemmas[verb] not in listed("activities"):
        return
    span, category = syntax.span(noun), syntax.categories[verb]
    own = nodes(analysis, (verb, span[1]))
    if (
        own
        and span[0] == verb + 1
        and category.result.shape is VP
        and not analysis.holds("scope takers", span)
    ):
        token = analysis.tokens[verb]
        alone = Word(token.text, category.result, token.lemma, token.pos)
        yield Edit(
            EditKind.DELETE_OBJECT, Relation.FORWARD, verb, (verb, verb + 1), phrases=((own[-1], alone),)
        )


def unconditional(analysis: Analysis, edit: Edit) -> Edit:
    """A removal, as what it is if it takes out an *if* clause."""
    if analysis.syntax.words[edit.head] not in listed("weakening"):
        return edit
    kind = EditKind.DELETE_CONDITION
    return Edit(kind, kind.relation, edit.head, edit.span, edit.host, edit.words, proviso=Proviso.GUESSED)


def other_conjunction(analysis: Analysis, coordinator: int, word: str) -> Edit | None:
    """*And* is stronger than *or*, and says what *but* does."""
    both = next((each for each in analysis.syntax.coordinations if each.coordinator == coordinator), None)
    was_and, is_and = (each in listed("conjoining") for each in (analysis.syntax.words[coordinator], word))
    if both is None or "nor" in (word, analysis.syntax.words[coordinator]):
        return None
    relation = Relation.EQUIVALENT if was_and == is_and else Relation.FORWARD if was_and else Relation.REVERSE
    words = ((coordinator, Word(word, lemma=word)),)
    return Edit(EditKind.CONJUNCTION, relation, both.heads[-1], both.parts[-1], both.heads[0], words)


def to_pronoun(analysis: Analysis, noun: int, pronoun: str) -> Edit | None:
    """*A car* becomes *something*, and *no man* becomes *nobody*. `pronoun` says which noun it has."""
    syntax, old, new = analysis.syntax, determined(analysis, noun), meaning(pronoun)
    whole, some = noun_phrase(analysis, noun), meaning("some")
    is_name = analysis.words.classes[noun] is None and not old.text
    own = some if is_name else old.meaning
    if not (new and whole and own and some) or own.noun or old.span[0] < whole.start:
        return None
    name = own.name if own.name in ("no", "every") else "some"
    if name == "some" and compare(own, some)[0] not in (Relation.EQUIVALENT, Relation.FORWARD):
        return None
    fits = _is_a(analysis, noun, new.noun)
    text = pronoun if new.name == name else items(table("determiners")["pronouns"][new.noun][name])[0]
    relation = Relation.FORWARD if name == "some" else Relation.REVERSE
    if (syntax.words[noun], own.name, whole.end - whole.start) == (new.noun, name, 2) and not is_name:
        relation = Relation.EQUIVALENT
    is_subject = syntax.roles[noun] is Role.SUBJECT
    words = tuple(agreement(analysis, syntax.governors[noun], "singular").items()) if is_subject else ()
    phrases, proviso = ((whole, Word(text, NP, text, "NN")),), Proviso.NONE if fits else Proviso.GUESSED
    return Edit(EditKind.PRONOUN, relation, noun, (whole.start, whole.end), NOWHERE, words, phrases, proviso)


def _is_a(analysis: Analysis, noun: int, kind: str) -> bool:
    """Whether it is a "person" or a "thing". A name that is a subject may be either."""
    is_person = analysis.words.is_person(noun) or "person" in reach(analysis.words.lemmas[noun], "n")[1]
    is_named = analysis.tokens[noun].pos == "NNP" and analysis.syntax.roles[noun] is Role.SUBJECT
    return {"person": is_person or is_named, "thing": not is_person}.get(kind, False)


def from_pronoun(analysis: Analysis, pronoun: int, noun: str) -> Edit | None:
    """*Someone* becomes *a person*."""
    own, whole = determined(analysis, pronoun), noun_phrase(analysis, pronoun)
    is_alone = not analysis.syntax.dependents(pronoun) and own.text not in listed("free choice")
    if not (own.meaning and own.meaning.noun == noun and whole and is_alone):
        return None
    text = own.meaning.name.replace("some", "a")
    piece = Joined(taking(text, NP, N, text, "DT"), Word(noun, N, noun, "NN"))
    return Edit(EditKind.PRONOUN, Relation.EQUIVALENT, pronoun, own.span, phrases=((whole, piece),))


def inferences(analysis: Analysis, loose: Set[int]) -> Iterator[Edit]:
    """Those that take out one of these words."""
    for head in sorted(loose):
        for make in (emphasis, implied, predicated, intransitive):
            yield from make(analysis, head)
