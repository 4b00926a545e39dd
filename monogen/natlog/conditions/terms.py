"""Whether a part of a clause only narrows it, or may set the terms on which it holds."""

from collections.abc import Iterator

from monogen.lexicon.wordnet import lexnames
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.clause_kinds import is_time, known, mood, traits
from monogen.natlog.tags import tags
from monogen.polarity import Mark, Polarity
from monogen.syntax import NOWHERE, Role

_MODIFIERS = (Role.PREPOSITIONAL, Role.ADVERB, Role.ADJUNCT)
_ADVERBS = {
    "degree": "degree",
    "manner": "manner",
    "frequency": "frequency",
    "time": "date",
    "place": "place",
}


def sets_terms(analysis: Analysis, index: int, mark: Mark) -> bool:
    """Whether the word is, or lies in, a part that is not known only to narrow some clause above it."""
    syntax, parts = analysis.syntax, list[int]()
    flipping = {step.token for step in mark.steps}
    for head in (index, *syntax.above(index)):
        if parts and syntax.is_verb(head):
            if not flipping.intersection(parts) and not only_narrow(analysis, head, parts):
                return True
            parts = []
        if syntax.roles[head] is not Role.CONJUNCT or not syntax.is_verb(head):
            parts.append(head)
    return False


def only_narrow(analysis: Analysis, verb: int, parts: list[int]) -> bool:
    """`parts` are the heads of phrases that lie one in another, up to the verb."""
    if not (kinds := set(_kinds(analysis, verb, parts))):
        return True
    own = mood(analysis, verb)
    is_denied = analysis.marked.marks[verb].polarity in (Polarity.DOWN, Polarity.NONMONOTONE)
    if not (is_denied and own in known("lifted by a negative")) and kinds - known("moods", own, "narrowing"):
        return False
    return all(kinds <= known("traits", trait, "narrowing") for trait in traits(analysis, verb))


def _kinds(analysis: Analysis, verb: int, parts: list[int]) -> Iterator[str]:
    syntax = analysis.syntax
    is_in_subject = syntax.roles[parts[-1]] is Role.SUBJECT
    for head in parts:
        role = syntax.roles[head]
        # A reader may take a phrase after the verb with the verb, whatever the parser took it with.
        is_loose = role is Role.PREPOSITIONAL and head > verb and syntax.words[head] != "of"
        if is_loose or (head == parts[-1] and role in _MODIFIERS):
            is_fronted = head < syntax.subjects.get(verb, NOWHERE)
            yield from ("setting",) * is_fronted
            yield _modifier_kind(analysis, verb, head)
        elif role in (Role.OBJECT, Role.SUBJECT, Role.RECIPIENT):
            is_name = analysis.words.classes[head] != "n" and head != parts[0]
            if is_name or (is_in_subject and not syntax.is_passive(verb)):
                continue
            determiner = analysis.words.determiner(head)
            if not determiner:
                yield "kind"
            elif (
                determiner in listed("indefinite determiners") or syntax.span(head)[0] in analysis.quantities
            ):
                yield "some"


def _modifier_kind(analysis: Analysis, verb: int, head: int) -> str:
    syntax, entry = analysis.syntax, analysis.entry(head)
    if syntax.text(*syntax.span(head)).lower() in known("words", "manner"):
        return "manner"
    if syntax.roles[head] is Role.ADVERB:
        return next((kind for flag, kind in _ADVERBS.items() if flag in entry), "other")
    if (noun := syntax.objects.get(head)) is None or syntax.roles[head] is not Role.PREPOSITIONAL:
        return "other"
    if not is_time(analysis, noun):
        return _phrase_kind(analysis, verb, head, noun)
    is_plural = analysis.words.is_plural(noun)
    if analysis.tokens[noun].semtag in tags("dates") and not is_plural:
        return "date"
    is_stretch = "time" not in entry or noun in analysis.quantities  # "after 30 days"
    return "other" if is_stretch else "frequency" if is_plural else "time"


def _phrase_kind(analysis: Analysis, verb: int, preposition: int, noun: int) -> str:
    """Of a prepositional phrase that tells no time."""
    words, word, entry = analysis.words, analysis.syntax.words[preposition], analysis.entry(preposition)
    is_named = words.classes[noun] != "n"
    if word == "with":
        return "company" if is_named or words.lexname(noun) in lexnames("concrete things") else "other"
    if word == "by" and not analysis.syntax.is_passive(verb):
        return "other"
    if word in known("words", "party") or ("direction" in entry and "place" not in entry):
        return "party"
    if "place" not in entry:
        return "other"
    if (
        analysis.tokens[noun].semtag in tags("regions")
        or is_named
        or words.lexname(noun) in lexnames("regions")
    ):
        return "region"
    return "place" if words.lexname(noun) in lexnames("places") else "other"
