"""Paraphrases that give a verb's arguments other places: the active, and the dative with a preposition."""

from collections.abc import Iterator

from msgspec.structs import replace

from monogen.ccg import functor
from monogen.ccg.category import FORWARD, NP, VP
from monogen.lexicon.inflection import inflect
from monogen.lexicon.tables import items
from monogen.natlog.analysis import Analysis
from monogen.natlog.edit import Edit, EditKind, Joined, Word
from monogen.natlog.edits.forms import agreement, with_feature
from monogen.natlog.edits.paraphrases.shapes import PP, restated
from monogen.natlog.edits.pieces import (
    FINITE,
    Words,
    form_of_do,
    in_case,
    is_plural,
    moved,
    noun_phrase,
    path,
    table,
    taking,
)
from monogen.polarity import Relation
from monogen.syntax import Role


def active(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*A song was sung by Tom* becomes *Tom sang a song*. With no *by*, *someone* is a stronger claim."""
    syntax, auxiliaries = analysis.syntax, analysis.syntax.dependents(verb, Role.AUXILIARY)
    subject, agent = syntax.dependent(verb, Role.SUBJECT), syntax.agent(verb)
    patient, doer = noun_phrase(analysis, subject), noun_phrase(analysis, agent)
    if subject is None or not (syntax.is_passive(verb) and auxiliaries and patient):
        return
    if syntax.dependents(verb, Role.CONJUNCT, Role.OBJECT, Role.COMPLEMENT) or (agent is None) != (
        doer is None
    ):
        return
    words, tag, feature = _active_auxiliaries(analysis, verb, agent)
    words |= in_case(analysis, subject, "as an object")
    leaf = path(analysis, verb)[-1]
    has_slot = agent is not None and leaf.category.slash == FORWARD and syntax.governors[agent] == verb + 1
    category = with_feature(leaf.category, feature)
    category = functor(category.result if has_slot else category, FORWARD, NP)
    words[verb] = Word(inflect(analysis.words.lemmas[verb], tag), category, pos=tag)
    with_object = leaf, Joined(leaf, moved(patient))
    if agent is None or doer is None:
        for pronoun in ("someone", "something"):
            named = (patient, Word(pronoun, NP, pronoun, "NN"))
            yield replace(
                restated(analysis, EditKind.VOICE, verb, words, with_object, named), relation=Relation.REVERSE
            )
        return
    words |= {syntax.governors[agent]: None} | in_case(analysis, agent, "as a subject")
    yield restated(analysis, EditKind.VOICE, verb, words, with_object, (patient, moved(doer)), (doer, None))


def _active_auxiliaries(analysis: Analysis, verb: int, agent: int | None) -> tuple[Words, str, str]:
    """What becomes of a passive's auxiliaries, and the tag and feature that the verb then takes."""
    syntax, auxiliaries = analysis.syntax, analysis.syntax.dependents(verb, Role.AUXILIARY)
    last, is_many = auxiliaries[-1], agent is not None and is_plural(analysis, agent)
    person = "I" if agent is not None and syntax.words[agent] == "me" else "plural" if is_many else "singular"
    tag = table("spellings")["forms of be"].get(syntax.words[last], "VBZ" if person == "singular" else "VBP")
    words = agreement(analysis, verb, person) | {last: None}
    if len(auxiliaries) == 1 and analysis.is_negated(verb):
        return words | {last: taking(form_of_do(tag), FINITE, with_feature(VP, "b"), "do", tag)}, "VB", "b"
    return words, tag, syntax.categories[last].feature or "dcl"


def dative(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """*Gave Mary a book* becomes *gave a book to Mary*."""
    syntax = analysis.syntax
    recipient = noun_phrase(analysis, syntax.dependent(verb, Role.RECIPIENT))
    thing = noun_phrase(analysis, syntax.dependent(verb, Role.OBJECT))
    for word, verbs in table("spellings")["datives"].items() if recipient and thing else ():
        if (
            recipient
            and thing
            and analysis.words.lemmas[verb] in items(verbs)
            and not analysis.words.is_fixed(verb)
        ):
            category = syntax.categories[verb].result.result
            words: Words = {
                verb: Word(syntax.tokens[verb].text, functor(functor(category, FORWARD, PP), FORWARD, NP))
            }
            to = Joined(taking(word, PP, NP, word, "IN"), moved(recipient))
            yield restated(analysis, EditKind.DATIVE, verb, words, (recipient, moved(thing)), (thing, to))
