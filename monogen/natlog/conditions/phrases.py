"""The tests of the conditions about the validity of edits of adverbs, prepositional phrases and clauses."""

from collections.abc import Iterator

from monogen.lexicon.entries import UNLISTED
from monogen.lexicon.wordnet import lexnames
from monogen.lexicon.wordnet.links import shares
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.noun_kinds import is_among
from monogen.natlog.conditions.registry import condition
from monogen.natlog.conditions.terms import only_narrow, sets_terms
from monogen.natlog.edit import Edit, Family
from monogen.natlog.places import is_aside
from monogen.polarity import Mark, Polarity, Relation
from monogen.syntax import NOWHERE, Role

_RESTRICTING_ADVERBS = frozenset({"manner", "place", "time", "frequency", "degree"})
_BEFORE_A_NOUN = (Role.DETERMINER, Role.ATTRIBUTE, Role.POSSESSOR, Role.MARKER)
_USUAL = 0.1


@condition
def not_restrictive(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, head, own = analysis.syntax, edit.head, analysis.entry(edit.head)
    if syntax.roles[head] is Role.APPOSITION:  # "Tom, a doctor"; but not "(except Tom)" or "per head"
        opening = next(i for i in range(*edit.span) if syntax.roles[i] is not Role.LOOSE)
        is_noun_phrase = opening == head or syntax.roles[opening] in _BEFORE_A_NOUN
        last = max(i for i in range(*edit.span) if syntax.roles[i] is not Role.LOOSE)
        # With no closing comma it is the rest of a list: "Photos, letters and maps fill the box".
        is_open = syntax.word(opening - 1) == "," and syntax.word(last + 1)[:1].isalnum()
        return not is_noun_phrase or is_open or head in syntax.objects
    if edit.kind.family is Family.RELATIVE:
        return _is_no_relative(analysis, head, edit.host)
    if syntax.words[head] == "well" and head > edit.host and syntax.word(head - 1) != "as":
        return "manner" in analysis.entry(edit.host).needs or "agentive" not in analysis.entry(edit.host)
    if syntax.roles[head] is Role.ADVERB:
        return "frame" in own or own.flags.isdisjoint(_RESTRICTING_ADVERBS)
    if syntax.roles[head] is Role.ADJUNCT and syntax.is_verb(head):  # "to earn money", ", saying that"
        return syntax.categories[head].feature not in ("b", "ng") or syntax.dependent(head, Role.SUBJECT)
    if analysis.is_noun(edit.host):  # the noun's own entry says which phrases narrow it
        return "frame" in own or "object" not in own.effects
    return "frame" in own or "drops" not in own


def _is_no_relative(analysis: Analysis, verb: int, noun: int) -> bool:
    """*A plan to leave*, *it was Tom who left*, *the claim that he left*."""
    syntax = analysis.syntax
    is_infinitive = syntax.categories[verb].feature == "b" and syntax.finite(verb) is None
    is_cleft = syntax.word(syntax.subjects.get(syntax.governors[noun], NOWHERE)) == "it"
    return is_infinitive or is_cleft or "clause" in analysis.entry(noun).effects


@condition
def holds_an_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if any(step.token in range(*edit.span) for step in mark.steps):  # "by fewer than three soldiers"
        return True
    if analysis.says("exceptives", edit.span):
        return True
    if edit.kind.family is Family.RELATIVE or (
        edit.kind.family is Family.PHRASE and analysis.is_noun(edit.host)
    ):
        return False
    start = edit.span[0]
    if edit.kind.family is Family.ADJECTIVE and analysis.syntax.word(start - 1) in listed(
        "degrees of comparison"
    ):
        is_determiner = (
            analysis.syntax.word(start - 1) == "most" and analysis.syntax.span(edit.host)[0] == start - 1
        )
        if not is_determiner:  # "her most important papers"
            return True
    return analysis.syntax.roles[edit.head] is not Role.ADJUNCT and analysis.holds("operators", edit.span)


@condition
def frame_of_the_claim(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return is_frame(analysis, edit.head, edit.host)


def is_frame(analysis: Analysis, preposition: int, host: int) -> bool:
    syntax, word = analysis.syntax, analysis.syntax.words[preposition]
    if (noun := syntax.objects.get(preposition)) is None:
        return False
    if word == "with" and syntax.finite(host) == host and analysis.words.form(host) == "VBD":
        return False  # "left with our consent"
    is_inside = (
        word in listed("prepositions of inclusion")
        and syntax.is_verb(host)
        and analysis.words.classes[noun] == "n"
    )
    return "frame" in analysis.entry(noun) or (is_inside and _may_be_a_fiction(analysis.words.lemmas[noun]))


def _may_be_a_fiction(lemma: str) -> bool:
    """Whether things can happen in it without happening: a story, a game, a picture, a model."""
    return any(is_among(sense, "fictions") for sense, share in shares(lemma, "n").items() if share > _USUAL)


@condition
def needed_phrase(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return not is_aside(analysis, edit) and not _gives_up(analysis, edit.host, edit.head)


def _gives_up(analysis: Analysis, host: int, head: int) -> bool:
    """Whether the host's entry lets it lose the modifier that this word heads."""
    syntax, hosts, own = analysis.syntax, analysis.entry(host), analysis.entry(head)
    is_adverb = syntax.roles[head] is Role.ADVERB
    if is_adverb and head < host and "manner" in own and syntax.is_verb(host):  # "quickly left"
        is_known_active = hosts is not UNLISTED and not syntax.is_passive(host)
        return is_known_active or ("drops" in hosts and "manner" not in hosts.needs)
    if not hosts.needs.isdisjoint(_what_it_tells(analysis, host, head)):
        return False
    if syntax.is_verb(host):
        return _verb_gives_up(analysis, host, head)
    if analysis.is_noun(host):
        return _noun_gives_up(analysis, host, head)
    return is_adverb and "degree" in own and "privative" not in hosts


def _what_it_tells(analysis: Analysis, host: int, head: int) -> set[str]:
    """The names under which the host's entry could say that it needs the modifier."""
    syntax, word = analysis.syntax, analysis.syntax.words[head]
    if syntax.roles[head] is Role.PREPOSITIONAL:
        names = {word, "manner"} if word in listed("prepositions of manner") else {word}
        if _is_spatial(analysis, head) and not _takes_a_time(analysis, head):
            names.add("place")
    else:
        names = set(analysis.entry(head).flags)
    if (
        "alone" in analysis.entry(host) and syntax.categories[host].feature == "ng"
    ):  # "is standing in a field"
        names.discard("place")
    return names


def _is_spatial(analysis: Analysis, preposition: int) -> bool:
    own = analysis.entry(preposition)
    return "place" in own or "direction" in own


def _takes_a_time(analysis: Analysis, preposition: int) -> bool:
    noun = analysis.syntax.objects.get(preposition)
    return noun is not None and "time" in analysis.entry(noun)


def _verb_gives_up(analysis: Analysis, verb: int, head: int) -> bool:
    syntax, known, own = analysis.syntax, analysis.entry(verb), analysis.entry(head)
    word, role = syntax.words[head], syntax.roles[head]
    if role is Role.PREPOSITIONAL:
        is_goal = word in listed("goals") and verb in syntax.objects  # "drove a nail into the wall"
        if is_goal and analysis.words.lemmas[verb] not in listed("moving things"):
            return False
        if known.effects.get(word) == "unknown":  # "was closed to trucks"
            return False
        is_date = _is_spatial(analysis, head) and _takes_a_time(analysis, head)
    else:
        is_date = own.flags == {"time"}
    is_degree = role is Role.ADVERB and "degree" in own and known is not UNLISTED
    return "drops" in known or is_degree or (is_date and _reports_an_event(analysis, verb))


def _reports_an_event(analysis: Analysis, verb: int) -> bool:
    """*Had an attack*, *finished it*, *the dam collapsed*: each is so without its date."""
    syntax, known, lexname = analysis.syntax, analysis.entry(verb), analysis.words.lexname
    subject, thing = syntax.subjects.get(verb), syntax.objects.get(verb)
    if thing is not None and known.effects.get("object") == "up" and lexname(thing) in lexnames("episodes"):
        return True
    if "state" in known or not known.flags:
        return False
    is_done_to_a_thing = "agentive" in known and thing is not None
    return is_done_to_a_thing or (subject is not None and lexname(subject) == "noun.artifact")


def _noun_gives_up(analysis: Analysis, noun: int, head: int) -> bool:
    known, word = analysis.entry(noun), analysis.syntax.words[head]
    if analysis.syntax.roles[head] is not Role.PREPOSITIONAL:
        return "quantity" not in known
    if analysis.words.classes[noun] != "n":
        return "quantity" not in known and word != "of"
    # An allergy to raw milk is an allergy, though it is none to milk.
    effect = known.effect_through(word)
    is_narrowing = effect == "up" or (
        effect == "unknown" and word != "of" and known.effects.get("pp") == "up"
    )
    return is_narrowing and "outcome" not in known


@condition
def two_attachments(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return not all(may_lose(analysis, host, edit, mark) for host in _other_hosts(analysis, edit))


def _other_hosts(analysis: Analysis, edit: Edit) -> Iterator[int]:
    """The nouns and verbs just before the phrase that a reader could take it with, up to the nearest verb."""
    syntax, start = analysis.syntax, edit.span[0]
    if edit.host > start or syntax.word(start - 1) == ",":
        return
    if syntax.words[edit.head] == "of":  # a noun's, unless the verb needs it: "deprived the town of water"
        role, verb = syntax.place(edit.host)
        if role is Role.OBJECT and syntax.is_verb(verb) and "of" in analysis.entry(verb).needs:
            yield verb
        return
    for host in (start - 1, *syntax.above(start - 1)):
        takes_it = (
            analysis.is_noun(host) and edit.kind.family is Family.PHRASE and analysis.words.classes[host]
        )
        if host != edit.host and host < start and (takes_it or syntax.is_verb(host)):
            yield host
        if host > start or (syntax.is_verb(host) and host <= edit.host):
            return


def may_lose(analysis: Analysis, host: int, edit: Edit, mark: Mark) -> bool:
    """Whether the edit would have the same effect if the phrase were this word's."""
    polarity = analysis.marked.modifier_marks[host].polarity
    if analysis.syntax.is_verb(host):
        needs = analysis.entry(host).needs
        is_stative = "state" in analysis.entry(host) and analysis.syntax.words[edit.head] not in needs
        is_limit = is_frame(analysis, edit.head, host)
        is_limit = is_limit or not only_narrow(analysis, host, [edit.head])
        return (
            polarity is mark.polarity
            and (is_stative or _gives_up(analysis, host, edit.head))
            and not is_limit
        )
    is_needed = analysis.syntax.words[edit.head] in analysis.entry(host).needs
    return polarity in (mark.polarity, Polarity.UNKNOWN) and not is_needed


def verbs_over(analysis: Analysis, index: int) -> Iterator[int]:
    """The verb at or above the word, and the verbs and adjectives that take its phrase, in one clause."""
    syntax = analysis.syntax
    for head in (index, *syntax.above(index)):
        if syntax.is_verb(head) or syntax.categories[head].feature == "adj":
            yield head
            if syntax.is_verb(head) and syntax.finite(head) is not None:
                return
        if syntax.roles[head] is Role.RELATIVE:
            return


def offers_choice(analysis: Analysis, head: int) -> bool:
    adjectives = analysis.syntax.dependents(head, Role.PREDICATE)
    return any("choice" in analysis.entry(each) for each in (head, *adjectives))


@condition
def terms_of_the_clause(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_same = edit.relation is Relation.EQUIVALENT or is_aside(analysis, edit)
    return not is_same and sets_terms(analysis, edit.head, mark)


@condition
def aside_under_an_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_reason = analysis.syntax.words[edit.head] in listed("reasons")
    return mark.steps and (
        is_aside(analysis, edit) or is_reason or analysis.syntax.roles[edit.head] is Role.ADJUNCT
    )


@condition
def understatement(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return "degree" in analysis.entry(edit.head) and is_under_a_negative(analysis, mark)


def is_under_a_negative(analysis: Analysis, mark: Mark) -> bool:
    flips = [step for step in mark.steps if step.effect is Polarity.DOWN]
    return bool(flips) and flips[-1].operator not in listed("plain flips")
