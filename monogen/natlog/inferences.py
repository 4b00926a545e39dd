"""Edits that keep a part of a claim: a complement, an aside, a pronoun for a noun phrase."""

from collections.abc import Iterator, Set

from msgspec.structs import replace

from monogen.ccg import Node, functor, parse_category
from monogen.ccg.category import FORWARD, NP, VP, N
from monogen.lexicon.links import reach
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.determiners import determined, meaning
from monogen.natlog.edits import Edit, EditKind, Joined, Piece, Proviso, Retyped, Word
from monogen.natlog.forms import agreement
from monogen.natlog.pieces import (
    FINITE,
    be,
    gone,
    in_form,
    is_plural,
    moved,
    nodes,
    noun_phrase,
    path,
    predicate,
    table,
    with_conjuncts,
)
from monogen.natlog.removals import is_set_off, removal
from monogen.polarity import Relation
from monogen.syntax import Role

_CLAUSE = parse_category("s:dcl")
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
    if inner is None or not known.implications:
        return
    verb = head if syntax.is_verb(head) else syntax.governors[head]
    slot = (
        "clause"
        if syntax.finite(inner) is not None
        else _SLOTS.get(syntax.categories[inner].feature or "", "")
    )
    signs, markers = known.implications.get(slot, ""), syntax.dependents(inner, Role.MARKER)
    if signs not in _IMPLIED or (signs[0] == "-" and known.effects[slot] == "unknown"):
        return  # one who stopped smoking did smoke
    if any(syntax.words[each] not in ("that", "to") for each in markers) or syntax.dependents(
        verb, Role.CONJUNCT
    ):
        return
    relation, span = _IMPLIED[signs], syntax.span(verb)
    if slot == "clause":
        start, end = syntax.span(inner)
        whole, said = nodes(analysis, span), nodes(analysis, (start + len(markers), end))
        if analysis.is_negated(verb):
            relation = {"+": Relation.FORWARD, "-": Relation.ALTERNATION}.get(signs[1], Relation.INDEPENDENT)
        subject = syntax.subjects.get(verb, verb)
        is_plain = not analysis.modal(verb) and not analysis.holds("scope takers", syntax.span(subject))
        if whole and said and is_plain:
            yield Edit(EditKind.IMPLICATIVE, relation, head, span, verb, phrases=((whole[-1], said[0]),))
        return
    said_node, controller = predicate(analysis, inner), syntax.dependent(head, Role.OBJECT)
    own = next((node for node in reversed(path(analysis, verb)) if node.end >= syntax.span(inner)[1]), None)
    if (
        not (said_node and own)
        or analysis.words.classes[inner] != "v"
        or syntax.dependents(inner, Role.AUXILIARY)
    ):
        return
    tag = (
        table("spellings")["forms of be"].get(syntax.words[verb], "VBZ")
        if verb != head
        else analysis.words.form(verb)
    )
    words = in_form(analysis, with_conjuncts(analysis, inner), tag, syntax.categories[verb].feature or "dcl")
    phrases: list[tuple[Node, Piece]] = [(own, said_node)]
    if controller is not None:
        subject_node = noun_phrase(analysis, syntax.dependent(verb, Role.SUBJECT))
        if not (subject_node and (doer := noun_phrase(analysis, controller))) or analysis.is_negated(verb):
            return
        phrases.append((subject_node, doer))
        if pronoun := table("spellings")["as a subject"].get(syntax.words[controller]):
            words[controller] = Word(pronoun, lemma=pronoun)
    lost = [index for index in range(own.start, verb) if syntax.roles[index] is not Role.LOOSE]
    if not lost:
        place = span if controller is not None else (head, head + 1)
        yield Edit(EditKind.IMPLICATIVE, relation, head, place, verb, tuple(words.items()), tuple(phrases))


def asserted(analysis: Analysis, head: int) -> Iterator[Edit]:
    """*Tom, a doctor, left* becomes *Tom is a doctor*."""
    syntax, noun, root = analysis.syntax, analysis.syntax.governors[head], analysis.syntax.root
    is_aside = syntax.roles[head] in (Role.APPOSITION, Role.RELATIVE) and (edit := removal(analysis, head))
    if not (is_aside and edit and is_set_off(analysis, edit) and syntax.is_statement):
        return
    subject, whole = nodes(analysis, (syntax.span(noun)[0], noun + 1)), nodes(analysis, syntax.span(root))
    said: Piece | None = None
    if syntax.roles[head] is Role.APPOSITION and (other := noun_phrase(analysis, head)):
        said = Joined(be(analysis, head, is_plural(analysis, noun), NP), other, FINITE)
    elif syntax.finite(head) is not None and not syntax.dependents(head, Role.SUBJECT):
        said = predicate(analysis, head)
    if subject and whole and said and not analysis.holds("scope takers", (subject[0].start, noun + 1)):
        own = moved(subject[0])
        piece = Joined(own if own.category.shape is NP else Retyped(NP, own), said, _CLAUSE)
        yield Edit(
            EditKind.APPOSITION, Relation.FORWARD, head, syntax.span(root), phrases=((whole[-1], piece),)
        )


def predicated(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Most dogs are dogs that bark* becomes *most dogs bark*, since a determiner is conservative."""
    syntax = analysis.syntax
    noun, subject = syntax.dependent(verb, Role.PREDICATE), syntax.dependent(verb, Role.SUBJECT)
    if (
        noun is None
        or subject is None
        or syntax.words[subject] in ("there", "it")
        or analysis.is_negated(verb)
    ):
        return
    whole, clause = predicate(analysis, verb), syntax.dependent(noun, Role.RELATIVE)
    if whole and clause is not None and syntax.finite(clause) is not None and syntax.finite(verb) == verb:
        if (said := predicate(analysis, clause)) and not syntax.dependents(clause, Role.SUBJECT):
            own, other = (
                analysis.words.lemmas[determined(analysis, each).span[1] : each + 1]
                for each in (noun, subject)
            )
            relation = Relation.EQUIVALENT if own == other[-len(own) :] else Relation.FORWARD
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
    whole = noun_phrase(analysis, noun)
    if not (new and whole) or (old.meaning and old.meaning.noun) or old.span[0] < whole.start:
        return None
    is_name = analysis.words.classes[noun] is None and not old.text
    name = "some" if is_name else old.meaning.name if old.meaning else ""
    is_counted = old.meaning and old.meaning.count and old.meaning.count[1] > 1e99
    if name not in ("no", "every"):
        if not (is_name or is_counted or name in ("the", "many", "several", "most", "both")):
            return None
        name = "some"
    is_person = analysis.words.is_person(noun) or "person" in reach(analysis.words.lemmas[noun], "n")[1]
    is_named = is_name and analysis.tokens[noun].pos == "NNP" and syntax.roles[noun] is Role.SUBJECT
    fits = {"person": is_person or is_named, "thing": not is_person}.get(new.noun, False)
    text = pronoun if new.name == name else table("determiners")["pronouns"][new.noun][name].partition(",")[0]
    is_same = (
        analysis.words.lemmas[noun] == new.noun and whole.end - whole.start == 2 and name == old.meaning.name
        if old.meaning
        else False
    )
    relation = Relation.EQUIVALENT if is_same else Relation.FORWARD if name == "some" else Relation.REVERSE
    words = (
        agreement(analysis, syntax.governors[noun], "singular") if syntax.roles[noun] is Role.SUBJECT else {}
    )
    phrases = ((whole, Word(text, NP, text, "NN")),)
    proviso = Proviso.NONE if fits else Proviso.GUESSED
    span = whole.start, whole.end
    return Edit(
        EditKind.PRONOUN, relation, noun, span, words=tuple(words.items()), phrases=phrases, proviso=proviso
    )


def from_pronoun(analysis: Analysis, pronoun: int, noun: str) -> Edit | None:
    """*Someone* becomes *a person*."""
    own, whole = determined(analysis, pronoun), path(analysis, pronoun)[-1]
    if (
        not (own.meaning and own.meaning.noun == noun)
        or own.text in listed("free choice")
        or whole.category.slash
    ):
        return None
    text = own.meaning.name.replace("some", "a")
    piece = Joined(Word(text, functor(NP, FORWARD, N), text, "DT"), Word(noun, N, noun, "NN"))
    return (
        Edit(
            EditKind.PRONOUN,
            Relation.EQUIVALENT,
            pronoun,
            own.span,
            phrases=((noun_phrase(analysis, pronoun) or whole, piece),),
        )
        if not analysis.syntax.dependents(pronoun)
        else None
    )


def inferences(analysis: Analysis, loose: Set[int]) -> Iterator[Edit]:
    """Those that take out one of these words."""
    syntax = analysis.syntax
    for head in sorted(loose):
        for make in (emphasis, implied, predicated, intransitive):
            yield from make(analysis, head)
    for head in range(len(syntax.words)) if syntax.root in loose else ():
        yield from asserted(analysis, head)
