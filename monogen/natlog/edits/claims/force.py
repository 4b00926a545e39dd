"""Edits of how strongly a claim is made: its modal, its share, its frequency or its condition."""

from collections.abc import Iterator

from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.clause_kinds import mood
from monogen.natlog.edit import Edit, EditKind, Word
from monogen.natlog.edits.claims.keeping import (
    as_sentence,
    clause_after,
    dropping,
    is_past,
    kept_under,
    opening,
    words_for,
)
from monogen.natlog.edits.forms import person_of
from monogen.natlog.edits.pieces import Words, in_form, table
from monogen.polarity import Relation
from monogen.syntax import Role


def force_edits(analysis: Analysis) -> Iterator[Edit]:
    syntax, verb = analysis.syntax, analysis.syntax.root
    subject = syntax.dependent(verb, Role.SUBJECT)
    if subject is None:
        return
    yield from _without_limits(analysis, verb)
    if analysis.is_negated(verb) or syntax.dependents(verb, Role.CONJUNCT):
        return
    yield from _modal_steps(analysis, verb)
    for adverb in syntax.dependents(verb, Role.ADVERB):
        if not syntax.dependents(adverb):
            yield from _steps(analysis, adverb, "frequency")
    for noun in syntax.dependents(verb, Role.SUBJECT, Role.OBJECT):
        first = syntax.span(noun)[0]
        is_plural = analysis.words.is_plural(noun) and analysis.words.classes[noun] == "n"
        is_plain = all(analysis.words.classes[index] for index in range(first + 1, noun))
        is_partitive = first == noun and syntax.word(noun + 1) == "of"
        if (is_partitive or (is_plural and is_plain)) and syntax.word(syntax.subjects[verb]) != "there":
            steps = _steps(analysis, first, "share")
            # "Some" is heard as "not all", and an object is seldom all there are.
            steps = (
                each
                for each in steps
                if each.relation is Relation.FORWARD or syntax.roles[noun] is Role.SUBJECT
            )
            # A rule about all dogs does not say that there are any.
            yield from (
                each for each in steps if syntax.words[first] != "all" or mood(analysis, verb) == "event"
            )


def _steps(analysis: Analysis, index: int, scale: str) -> Iterator[Edit]:
    """To the strongest word of the scale, and to the weakest."""
    places = [words.split() for words in table("claims")["scales"][scale]]
    word = analysis.syntax.words[index]
    if any(word in place for place in places):
        for place, relation in ((places[0], Relation.REVERSE), (places[-1], Relation.FORWARD)):
            if word not in place:
                new = Word(place[0], lemma=place[0])
                yield Edit(EditKind.FORCE, relation, index, (index, index + 1), words=((index, new),))


def _modal_steps(analysis: Analysis, verb: int) -> Iterator[Edit]:
    syntax, modal = analysis.syntax, analysis.syntax.finite(verb)
    if modal is None or not analysis.modal(verb) or "only" in syntax.words[modal:]:
        return
    if syntax.categories[verb].feature == "pt":  # "should have paid" says that it was not done
        return
    is_duty = mood(analysis, verb) in ("obligation", "permission") and "agentive" in analysis.entry(verb)
    is_lasting = (
        "state" in analysis.entry(verb)
        or analysis.words.is_copula(verb)
        or syntax.word(modal + 1) in ("be", "have")
    )
    is_person = analysis.words.is_person(syntax.subjects[verb])
    if syntax.words[modal] == "should" and not is_lasting:  # it need not be done
        yield _unasserted(verb, {modal: Word("will", lemma="will")})
    elif is_duty:
        yield from _steps(analysis, modal, "duty")
    elif syntax.words[modal] in ("may", "might") and (
        is_lasting or not is_person
    ):  # "may help" leaves "helps" open
        following = (*syntax.auxiliaries(verb), verb)[1]
        person = person_of(analysis, syntax.subjects[verb])
        lemma = syntax.words[following]
        text = table("claims")["present"].get(lemma, {}).get(person)
        words: Words = in_form(analysis, [following], "VBZ" if person == "singular" else "VBP", "dcl")
        if word := words[following]:
            words[following] = word._replace(text=text or (word.text if person == "singular" else lemma))
        if following == modal + 1:
            yield _unasserted(verb, words | {modal: None})
    elif syntax.words[modal] in ("may", "might"):
        yield _unasserted(verb, {modal: Word("will", lemma="will")})


def _without_limits(analysis: Analysis, verb: int) -> Iterator[Edit]:
    """The claim without its condition, its exception or its *probably*."""
    syntax = analysis.syntax
    for head in syntax.dependents(verb, Role.ADJUNCT, Role.PREPOSITIONAL, Role.ADVERB):
        is_hedge = syntax.words[head] in words_for("hedges") and not (
            analysis.modal(verb) or analysis.is_negated(verb)
        )
        is_limit = not opening(analysis, head).isdisjoint(words_for("supposing") | words_for("excepting"))
        is_limit &= (
            syntax.words[head] != "if" or clause_after(analysis, head) is not None
        )  # not "if anything"
        # "It rose as long as he paid" says that it rose, and "all closed except one" denies that all did.
        is_limit &= not (is_past(analysis, verb) and opening(analysis, head) & words_for("also of a time"))
        is_limit &= syntax.words[head] not in listed("exceptives") - words_for(
            "supposing"
        ) or not analysis.holds("universals", syntax.span(verb))
        if (is_hedge or is_limit) and analysis.modal(verb) not in ("would", "'d", "could"):
            kept = {*kept_under(analysis, verb, without={head})}
            words = tuple(dropping(analysis, kept).items())
            kind = EditKind.UNASSERTED if is_hedge else EditKind.FORCE
            yield Edit(
                kind,
                Relation.INDEPENDENT,
                verb,
                (verb, verb + 1),
                words=words,
                phrases=as_sentence(analysis, kept),
            )


def _unasserted(verb: int, words: Words) -> Edit:
    return Edit(EditKind.UNASSERTED, Relation.INDEPENDENT, verb, (verb, verb + 1), words=tuple(words.items()))
