"""The tests of the conditions about validity. Each is true where the edit's relation may not hold."""

from collections.abc import Iterator

from msgspec.structs import replace

from monogen.lexicon.entries import UNLISTED, entry
from monogen.lexicon.exclusions import excluding
from monogen.lexicon.inflection import lemmatize
from monogen.lexicon.links import is_kind_of_its_head, shares
from monogen.lexicon.wordnet import load_wordnet
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions import condition
from monogen.natlog.edits import Edit
from monogen.natlog.places import is_aside, is_bounded, modifier_place
from monogen.polarity import Mark, Polarity
from monogen.syntax import NOWHERE, Role

_RESTRICTING_ADVERBS = frozenset({"manner", "place", "time", "frequency", "degree"})
_FIGURATIVE = 0.05  # the share of a noun's uses
_USUAL = 0.1
_FICTIONS = (
    "writing.n.02", "show.n.03", "game.n.01", "game.n.03", "representation.n.02", "representation.n.01",
    "message.n.02",
    "belief.n.01", "concept.n.01", "imagination.n.01", "software.n.01", "broadcast.n.02",
)  # fmt: skip
_CIRCUMSTANCES = ("noun.state", "noun.phenomenon", "noun.event", "noun.attribute", "noun.communication")
_MODELLED = ("vehicle.n.01", "building.n.01", "weapon.n.01")
_OF_ANIMALS = tuple(f"noun.{name}" for name in ("person", "animal", "group", "location", "object", "act"))
_NOT_SUBSECTIVE = frozenset({"privative", "quantity"})

# Any edit


@condition
def fixed_expression(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    is_fixed = analysis.words.is_fixed
    if edit.kind.family in ("substitution", "exclusion", "determiner", "pronoun", "object"):
        is_whole = edit.kind.family == "substitution" and " " in analysis.syntax.text(*edit.span)
        return is_fixed(edit.head) and not is_whole and not _is_literal(analysis, edit.head)
    start, end = edit.span
    if edit.kind.family == "adjective" and end == edit.host:  # "a little girl" is a girl
        noun = analysis.words.lemmas[end]
        if is_kind_of_its_head(f"{analysis.syntax.words[end - 1]} {noun}", noun):
            return False
    edges = ((start, start - 1), (end - 1, end), (edit.head, edit.host))
    return any(0 <= out < len(analysis.tokens) and is_fixed(own) and is_fixed(out) for own, out in edges)


def _is_literal(analysis: Analysis, noun: int) -> bool:
    """*Fido is a poodle*, *she is a surgeon*: unlike *pig*, the noun is said of people never or always."""
    syntax, wordnet = analysis.syntax, load_wordnet()
    subject = syntax.subjects.get(syntax.governors[noun]) if syntax.roles[noun] is Role.PREDICATE else None
    if subject is None or analysis.words.is_fixed(noun - 1):
        return False
    senses = shares(analysis.words.lemmas[noun], "n").items()
    share = sum(share for sense, share in senses if wordnet.synset(sense).lexname == "noun.person")
    return share > 1 - _FIGURATIVE or (share < _FIGURATIVE and analysis.tokens[subject].pos == "NNP")


@condition
def antecedent(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return any(_is_pro_form(analysis, index) for index in range(edit.span[1], len(analysis.tokens)))


def _is_pro_form(analysis: Analysis, index: int) -> bool:
    syntax, word = analysis.syntax, analysis.syntax.words[index]
    if word in listed("pro-forms"):
        modifies_next = syntax.governors[index] > index and syntax.roles[index] is not Role.SUBJECT
        takes_more = syntax.dependent(index, Role.COMPLEMENT, Role.PREPOSITIONAL) is not None
        return not (modifies_next or takes_more or syntax.word(index - 1) == "no") or word == "same"
    if word == "which" and syntax.word(index - 1) == ",":  # "sang loudly, which annoyed Ann"
        return not analysis.is_noun(index - 2)
    if (word, syntax.word(index + 1)) in (("to", "."), ("to", ""), ("but", "not")):
        return True
    is_auxiliary = word in listed("modals") or word in ("do", "does", "did", "to", *listed("copulas"))
    is_bare = not syntax.dependents(index, Role.OBJECT, Role.COMPLEMENT, Role.PREDICATE, Role.PREPOSITIONAL)
    return is_auxiliary and is_bare and syntax.is_verb(index) and index not in syntax.objects


@condition
def comparison(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    for index, word in enumerate(syntax.words):
        if word in listed("comparisons") and not edit.span[0] <= index < edit.span[1]:
            is_bound = f"{syntax.word(index - 1)} {word}" in listed("bounds") and _is_number(
                analysis, index + 1
            )
            clause = syntax.verb_of(syntax.governors[index])
            if not is_bound and (clause is None or clause in (edit.head, *syntax.above(edit.head))):
                return True
    return False


@condition
def unsure_attachment(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if edit.kind.family in ("substitution", "number", "exclusion", "determiner"):
        return False
    sentence, inside = analysis.sentence, range(*edit.span)
    for (start, end), heads in zip(sentence.doubts, sentence.doubt_heads, strict=True):
        is_within = start in inside and end - 1 in inside
        if is_within and edit.head in range(start, end) and edit.kind.family.endswith("junct"):
            if {modifier_place(analysis, head).polarity for head in heads} != {mark.polarity}:
                return True
            continue
        if is_within and edit.head in range(start, end):
            is_modifier = edit.kind.family in ("phrase", "adverb") or all(map(analysis.is_noun, heads))
            if not (heads and is_modifier and all(_may_lose(analysis, head, edit, mark) for head in heads)):
                return True
            continue
        rivals = [
            head
            for head in heads
            if (head in inside) != is_within and head != _shared_by(analysis, edit, start)
        ]
        if is_within and analysis.syntax.roles[start] is Role.PREPOSITIONAL and edit.kind.family == "phrase":
            inner = replace(edit, head=start, span=(start, end))  # it goes too, whichever word it belongs to
            rivals = [head for head in rivals if not _may_lose(analysis, head, inner, mark)]
        if rivals:
            return True
    return False


def _shared_by(analysis: Analysis, edit: Edit, start: int) -> int | None:
    """The first conjunct, if a phrase after the last may belong to all: *sang and played a guitar*."""
    both = analysis.syntax.coordination_of(edit.head) if edit.kind.family.endswith("junct") else None
    return edit.head if both and edit.head == both.heads[0] and start > both.heads[-1] else None


@condition
def said_of_a_kind(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, noun = analysis.syntax, edit.head if edit.kind.family == "substitution" else edit.host
    verb = syntax.verb_of(noun)
    if verb is None or edit.relation is edit.relation.EQUIVALENT:
        return False
    is_dated = (
        analysis.has_dependent(verb, "firsts") or "first time" in analysis.text
    )  # "first appeared in 2018"
    is_bare = noun in (syntax.patient(verb), syntax.subjects.get(verb)) and not analysis.words.determiner(
        noun
    )
    return is_dated or (
        is_bare and "kind" in analysis.entry(verb) and syntax.categories[verb].feature != "ng"
    )


@condition
def disputed_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return any(analysis.syntax.word(step.token) in listed("disputed operators") for step in mark.steps)


@condition
def number_under_a_flip(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    for noun in (edit.head, *syntax.above(edit.head)) if mark.depth else ():
        for numeral in syntax.dependents(noun, Role.ATTRIBUTE, Role.DETERMINER):
            is_bare = _is_number(analysis, numeral) and not is_bounded(analysis, numeral)
            if is_bare and edit.kind.family != "number" and any(step.token < numeral for step in mark.steps):
                return True
    return False


def _is_number(analysis: Analysis, index: int) -> bool:
    token = analysis.tokens[min(index, len(analysis.tokens) - 1)]
    return token.pos == "CD" or token.semtag == "QUC" or token.text[:1].isdigit()


# Modifiers


@condition
def not_subsective(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    coordination = syntax.coordination_of(edit.head)
    if coordination is None and not listed("conjoining").isdisjoint(syntax.words[edit.head - 1 : edit.host]):
        return syntax.roles[edit.head - 1] is not Role.COORDINATOR or not _narrows(analysis, edit.head)
    return not all(_narrows(analysis, head) for head in (coordination.heads if coordination else [edit.head]))


def _narrows(analysis: Analysis, index: int) -> bool:
    word = analysis.syntax.words[index]
    adjective = entry(word, "adjectives")
    if adjective.flags & _NOT_SUBSECTIVE or (_is_number(analysis, index) and "-" not in word):
        return False
    if adjective is UNLISTED and "-" in word:  # "two-door", "long-haired"; but not "so-called" or "non-toxic"
        parts = word.split("-")
        is_plain = listed("privative parts").isdisjoint(parts) and analysis.tokens[index].text.islower()
        return is_plain and not any("privative" in entry(part, "adjectives") for part in parts)
    if analysis.words.classes[index] != "n" or adjective is not UNLISTED:
        if adjective is UNLISTED and word.endswith("ing"):  # "a barking dog"
            return "agentive" in entry(lemmatize(word, "v"), "verbs")
        is_size = word == "little" and "mass" not in analysis.entry(analysis.syntax.governors[index])
        return "intersective" in adjective or "subsective" in adjective or is_size
    noun = analysis.entry(index)
    return noun is not UNLISTED and "quantity" not in noun


@condition
def likeness(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    word = analysis.syntax.words[edit.head]
    is_material = any("material" in entry(form, "nouns") for form in (word, word.removesuffix("en")))
    host, lemma = analysis.words.lexname(edit.host), analysis.words.lemmas[edit.host]
    if word in listed("likenesses") or (host == "noun.person" and word in listed("flimsy materials")):
        return True
    if host == "noun.artifact":
        choice = analysis.words.sense(edit.host)
        is_modelled = choice and any(load_wordnet().is_a(choice.sense, each) for each in _MODELLED)
        return (is_modelled and word in listed("flimsy materials")) or (
            analysis.words.classes[edit.head] == "n" and analysis.words.lexname(edit.head) == "noun.cognition"
        )
    if analysis.words.classes[edit.head] != "n" or entry(word, "adjectives").flags:
        return is_material
    if host == "noun.animal":  # "a cartoon mouse"; but "a police dog" and "a baby elephant"
        return is_material or analysis.words.lexname(edit.head) not in _OF_ANIMALS
    return lemma in listed("imitated foods") or (is_material and not _is_dish(analysis, edit))


def _is_dish(analysis: Analysis, edit: Edit) -> bool:
    """*A chocolate cake*."""
    return {analysis.words.lexname(edit.head), analysis.words.lexname(edit.host)} == {"noun.food"}


@condition
def not_restrictive(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, head, own = analysis.syntax, edit.head, analysis.entry(edit.head)
    if edit.kind.family == "relative":
        is_infinitive = syntax.categories[head].feature == "b" and syntax.finite(head) is None
        is_cleft = syntax.word(syntax.subjects.get(syntax.governors[edit.host], NOWHERE)) == "it"
        return is_infinitive or is_cleft or "clause" in analysis.entry(edit.host).effects
    if syntax.words[head] == "well" and head > edit.host and syntax.word(head - 1) != "as":
        return "manner" in analysis.entry(edit.host).needs or "agentive" not in analysis.entry(edit.host)
    if syntax.roles[head] is Role.ADVERB:
        return "frame" in own or own.flags.isdisjoint(_RESTRICTING_ADVERBS)
    if syntax.roles[head] is Role.ADJUNCT and syntax.is_verb(head):  # "to earn money", ", saying that"
        return syntax.categories[head].feature not in ("b", "ng") or syntax.dependent(head, Role.SUBJECT)
    if analysis.is_noun(edit.host):  # the noun's own entry says which phrases narrow it
        return "frame" in own or "object" not in own.effects
    return "frame" in own or "drops" not in own


@condition
def holds_an_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if any(step.token in range(*edit.span) for step in mark.steps):  # "by fewer than three soldiers"
        return True
    if edit.kind.family == "phrase" and analysis.is_noun(edit.host):
        return False
    start = edit.span[0]
    if edit.kind.family == "adjective" and analysis.syntax.word(start - 1) in listed("degrees of comparison"):
        is_determiner = (
            analysis.syntax.word(start - 1) == "most" and analysis.syntax.span(edit.host)[0] == start - 1
        )
        if not is_determiner:  # "her most important papers"
            return True
    return analysis.syntax.roles[edit.head] is not Role.ADJUNCT and analysis.holds("operators", edit.span)


@condition
def frame_of_the_claim(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, word = analysis.syntax, analysis.syntax.words[edit.head]
    if (noun := syntax.objects.get(edit.head)) is None:
        return False
    if word == "with" and syntax.finite(edit.host) == edit.host and analysis.words.form(edit.host) == "VBD":
        return False  # "left with our consent"
    is_inside = word in ("in", "within") and syntax.is_verb(edit.host) and analysis.words.classes[noun] == "n"
    is_group = analysis.words.is_plural(noun) and analysis.words.lexname(noun) in (
        "noun.person",
        "noun.animal",
    )
    thing = syntax.objects.get(edit.host)  # "worked in older patients", "made a profit in Asia"
    is_partial = is_group or (
        thing is not None and "quantity" in analysis.entry(thing) and "time" not in analysis.entry(noun)
    )
    if word == "in" and syntax.is_verb(edit.host) and is_partial:
        return True
    return "frame" in analysis.entry(noun) or (is_inside and _may_be_a_fiction(analysis.words.lemmas[noun]))


def _may_be_a_fiction(lemma: str) -> bool:
    """Whether things can happen in it without happening: a story, a game, a picture, a model."""
    wordnet = load_wordnet()
    usual = [sense for sense, share in shares(lemma, "n").items() if share > _USUAL]
    return any(wordnet.is_a(sense, fiction) for sense in usual for fiction in _FICTIONS)


@condition
def needed_phrase(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return not is_aside(analysis, edit) and not _gives_up(analysis, edit.host, edit.head)


def _gives_up(analysis: Analysis, host: int, head: int) -> bool:
    """Whether the host's entry lets it lose the modifier that this word heads."""
    syntax, hosts, own = analysis.syntax, analysis.entry(host), analysis.entry(head)
    word, role = syntax.words[head], syntax.roles[head]
    if role is Role.PREPOSITIONAL:
        is_place = "place" in own or "direction" in own
        noun = syntax.objects.get(head)
        is_time = noun is not None and "time" in analysis.entry(noun)
        names = {
            word,
            *(["place"] if is_place and not is_time else []),
            *(["manner"] * (word in ("with", "like"))),
        }
    else:
        names = set(own.flags)
    if role is Role.ADVERB and head < host and "manner" in own and syntax.is_verb(host):
        return (hosts is not UNLISTED and not syntax.is_passive(host)) or (
            "drops" in hosts and "manner" not in hosts.needs
        )
    is_goal = (
        role is Role.PREPOSITIONAL
        and word in listed("goals")
        and syntax.is_verb(host)
        and host in syntax.objects
    )
    if is_goal and analysis.words.lemmas[host] not in listed("moving things"):  # "drove a nail into the wall"
        return False
    if "alone" in hosts and syntax.categories[host].feature == "ng":  # "is standing in a field"
        names.discard("place")
    if not hosts.needs.isdisjoint(names):
        return False
    if syntax.is_verb(host):
        subject = syntax.subjects.get(host)
        is_dated = role is Role.PREPOSITIONAL and is_time and is_place and "state" not in hosts
        is_concrete = subject is not None and analysis.words.lexname(subject) == "noun.artifact"
        if is_dated and hosts.flags and (is_concrete or ("agentive" in hosts and host in syntax.objects)):
            return True  # "finished it on time", "the dam collapsed in the night"
        if role is Role.PREPOSITIONAL and subject is not None and host not in syntax.objects:
            is_amount = "quantity" in analysis.entry(subject)  # "prices climbed in Spain"
            return "drops" in hosts and not (is_amount and not syntax.is_passive(host))
        return "drops" in hosts or ("degree" in own and role is Role.ADVERB and hosts is not UNLISTED)
    if not analysis.is_noun(host):
        return "degree" in own and role is Role.ADVERB and "privative" not in hosts
    if role is not Role.PREPOSITIONAL or analysis.words.classes[host] != "n":
        return "quantity" not in hosts and not (role is Role.PREPOSITIONAL and word == "of")
    return hosts.effect_through(word) == "up"


@condition
def two_attachments(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return not all(_may_lose(analysis, host, edit, mark) for host in _other_hosts(analysis, edit))


def _other_hosts(analysis: Analysis, edit: Edit) -> Iterator[int]:
    """The nouns and verbs just before the phrase that a reader could take it with, up to the nearest verb."""
    syntax, start = analysis.syntax, edit.span[0]
    if edit.host > start or syntax.word(start - 1) == "," or syntax.words[edit.head] == "of":
        return
    for host in (start - 1, *syntax.above(start - 1)):
        takes_it = analysis.is_noun(host) and edit.kind.family == "phrase" and analysis.words.classes[host]
        if host != edit.host and host < start and (takes_it or syntax.is_verb(host)):
            yield host
        if host > start or (syntax.is_verb(host) and host <= edit.host):
            return


def _may_lose(analysis: Analysis, host: int, edit: Edit, mark: Mark) -> bool:
    """Whether the edit would have the same effect if the phrase were this word's."""
    polarity = modifier_place(analysis, host).polarity
    if analysis.syntax.is_verb(host):
        needs = analysis.entry(host).needs
        is_stative = "state" in analysis.entry(host) and analysis.syntax.words[edit.head] not in needs
        moved = replace(edit, host=host)
        is_limit = permission_or_ability(analysis, moved, mark) or frame_of_the_claim(analysis, moved, mark)
        return (
            polarity is mark.polarity
            and (is_stative or _gives_up(analysis, host, edit.head))
            and not is_limit
        )
    is_needed = analysis.syntax.words[edit.head] in analysis.entry(host).needs
    return polarity in (mark.polarity, Polarity.UNKNOWN) and not is_needed


def _verbs_over(analysis: Analysis, index: int) -> Iterator[int]:
    """The verb at or above the word, and the verbs and adjectives that take its phrase, in one clause."""
    syntax = analysis.syntax
    for head in (index, *syntax.above(index)):
        if syntax.is_verb(head) or syntax.categories[head].feature == "adj":
            yield head
            if syntax.is_verb(head) and syntax.finite(head) is not None:
                return
        if syntax.roles[head] is Role.RELATIVE:
            return


def _offers_choice(analysis: Analysis, head: int) -> bool:
    adjectives = analysis.syntax.dependents(head, Role.PREDICATE)
    return any("choice" in analysis.entry(each) for each in (head, *adjectives))


@condition
def permission_or_ability(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if not analysis.syntax.is_verb(edit.host) or "degree" in (own := analysis.entry(edit.head)):
        return False
    for head in _verbs_over(analysis, edit.host):
        modal, is_denied = analysis.modal(head), mark.polarity is Polarity.DOWN and analysis.is_negated(head)
        if modal in listed("ability modals"):
            noun = analysis.syntax.objects.get(edit.head, edit.head)
            return "manner" not in own and analysis.syntax.words[noun] not in listed("how well")
        if modal and modal not in listed("future modals") and not is_denied:
            return not (modal in listed("obliging modals") and "manner" in own)
        noun = analysis.syntax.objects.get(edit.head)  # "will start in warm weather"
        if modal and noun is not None and not is_denied and analysis.words.lexname(noun) in _CIRCUMSTANCES:
            return True
        is_able = analysis.entry(head).implications.get("infinitive") == "o-"
        if head != edit.host and (is_able or _offers_choice(analysis, head)) and not is_denied:
            return True
    return False


@condition
def rule_with_a_condition(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, verb = analysis.syntax, edit.host
    if not syntax.is_verb(verb) or syntax.roles[edit.head] is Role.ADVERB:
        return False
    if syntax.roles[edit.head] is Role.ADJUNCT:
        is_open = analysis.is_habit(verb) or analysis.modal(verb) or syntax.finite(verb) is None
        return is_open or mark.steps or "state" in analysis.entry(verb)
    subject = syntax.subjects.get(verb, NOWHERE)
    is_universal = subject != NOWHERE and analysis.holds("universals", (syntax.span(subject)[0], subject + 1))
    is_of_a_thing = (
        subject != NOWHERE
        and analysis.words.classes[subject] == "n"
        and not analysis.words.is_person(subject)
    )
    is_law = is_of_a_thing and verb not in syntax.objects and not syntax.is_passive(verb) and not mark.steps
    return (is_universal or is_law) and analysis.is_habit(verb) and syntax.roles[verb] is not Role.RELATIVE


@condition
def aside_under_an_operator(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return is_aside(analysis, edit) and mark.steps


@condition
def understatement(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    return "degree" in analysis.entry(edit.head) and _is_under_a_negative(analysis, mark)


def _is_under_a_negative(analysis: Analysis, mark: Mark) -> bool:
    flips = [step for step in mark.steps if step.effect is Polarity.DOWN]
    return bool(flips) and flips[-1].operator not in listed("plain flips")


# Coordination


@condition
def collective_and(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if not analysis.is_noun(edit.head):
        return all("colour" in entry(syntax.words[head], "adjectives") for head in (edit.head, edit.host))
    role, governor = syntax.place(edit.head)
    if governor == NOWHERE or role in (Role.POSSESSOR, Role.APPOSITION):
        return True
    takers = [governor, *syntax.dependents(governor, Role.PREDICATE)] if role is Role.SUBJECT else [governor]
    if syntax.roles[governor] is Role.PREPOSITIONAL:
        takers = [syntax.governors[governor]]
    for taker in takers:
        known = analysis.entry(taker)
        if known is UNLISTED or "collective" in known or "quantity" in known:
            return True
    clause = syntax.verb_of(governor)
    if _is_one_whole(analysis, edit, governor if clause is None else clause):
        return True
    if role is Role.SUBJECT and not syntax.is_passive(governor):  # "Tom and Mary bought a house"
        noun = syntax.dependent(governor, Role.OBJECT, Role.PREDICATE)
        if noun is not None and analysis.is_noun(noun) and not _holds_of_each(analysis, governor, noun):
            return True
    opener = syntax.span(syntax.first_conjunct(edit.head))[0]
    words = (
        index for index in range(*syntax.span(governor if clause is None else clause)) if index != opener
    )
    return any(
        syntax.words[index] in listed("collectives") and (syntax.words[index], index + 1) != ("both", opener)
        for index in words
    )


def _is_one_whole(analysis: Analysis, edit: Edit, clause: int) -> bool:
    """A title, a full list (*the stars are Tom and Ann*), or a total (*300 towns and villages*)."""
    syntax, words = analysis.syntax, analysis.words
    first, (role, governor) = syntax.first_conjunct(edit.head), syntax.place(edit.head)
    is_title = words.classes[first] is None and bool(syntax.dependents(first, Role.ATTRIBUTE))
    subject = syntax.subjects.get(governor, first)
    is_list = (
        role is Role.PREDICATE
        and words.is_plural(subject)
        and syntax.determiner(subject) in listed("definites")
    )
    counted = [
        syntax.governors[i]
        for i in range(*syntax.span(clause))
        if _is_number(analysis, i) and syntax.roles[i] in (Role.ATTRIBUTE, Role.DETERMINER)
    ]
    is_shared = first in counted and not syntax.dependents(
        max(edit.head, edit.host), Role.ATTRIBUTE, Role.DETERMINER
    )
    is_measure = first in counted and bool(analysis.entry(first).flags & {"time", "quantity"})
    is_total = syntax.roles[governor] is Role.PREPOSITIONAL and syntax.patient(clause) in counted
    return is_title or is_list or is_shared or is_measure or is_total


def _holds_of_each(analysis: Analysis, verb: int, noun: int) -> bool:
    """*Like jazz*, *speak French*, *is a doctor*."""
    words = analysis.words
    if analysis.syntax.roles[noun] is Role.PREDICATE:
        is_own = words.lemmas[noun] not in listed("reciprocal nouns") and "collective" not in analysis.entry(
            noun
        )
        return is_own and words.is_person(noun) and not words.is_plural(noun)
    is_bare = not analysis.syntax.dependents(noun) and not words.is_plural(noun)
    return (
        words.lemmas[verb] in listed("done by each")
        or "generic" in analysis.entry(verb)
        or (is_bare and analysis.is_habit(verb) and not _is_number(analysis, noun))
    )


@condition
def and_heard_as_or(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if any(syntax.words[index] == "both" for index, word in edit.words if word is None):
        return False
    if _is_under_a_negative(analysis, mark):
        return True
    is_nominal = syntax.categories[edit.head].name in ("n", "np")
    role, _ = syntax.place(edit.head)
    return mark.steps and is_nominal and (role is Role.ATTRIBUTE or _shares_determiner(analysis, edit))


def _shares_determiner(analysis: Analysis, edit: Edit) -> bool:
    syntax = analysis.syntax
    later = max(edit.head, edit.host)
    return (
        not syntax.dependents(later, Role.DETERMINER) and syntax.determiner(min(edit.head, edit.host)) != ""
    )


@condition
def free_choice(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    if mark.polarity is Polarity.DOWN:
        return False
    heads = list(_verbs_over(analysis, edit.head))
    modals = {analysis.modal(head) for head in heads} - {"", *listed("future modals")}
    return modals or any(_offers_choice(analysis, head) or _states_a_rule(analysis, head) for head in heads)


def _states_a_rule(analysis: Analysis, verb: int) -> bool:
    """The simple present, said of a thing: *Monday works*, *the policy covers fire*."""
    syntax, subject = analysis.syntax, analysis.syntax.subjects.get(verb)
    finite = syntax.finite(verb) if syntax.is_verb(verb) else None
    if (
        subject is None
        or finite is None
        or syntax.words[subject] in ("there", *listed("indefinite pronouns"))
    ):
        return False
    is_present = analysis.is_habit(verb) or (finite == verb and analysis.words.form(verb) != "VBD")
    if analysis.words.is_copula(verb):  # "cash or credit is ...", unlike "the car is red or blue"
        return syntax.words[verb] not in ("was", "were") and bool(syntax.dependents(subject, Role.CONJUNCT))
    is_day = "time" in entry(syntax.words[subject], "nouns") or excluding(syntax.words[subject], "n")
    is_someone = analysis.words.is_person(subject) or (analysis.words.classes[subject] is None and not is_day)
    return is_present and not is_someone and analysis.words.lexname(subject) != "noun.animal"


@condition
def shared_modifier(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax, head, kept = analysis.syntax, edit.head, edit.host
    coordination = syntax.coordination_of(head)
    assert coordination is not None
    before, after = (
        (Role.ATTRIBUTE, Role.ADVERB),
        (Role.PREPOSITIONAL, Role.RELATIVE, Role.ADVERB, Role.OBJECT),
    )
    first, last = coordination.heads[0], coordination.heads[-1]
    openers = [each for each in syntax.dependents(first, *before) if each < first]
    opens = any(
        each >= coordination.parts[0][0] or syntax.words[each] not in listed("negators") for each in openers
    )
    is_open = not any(each < last for each in syntax.dependents(last, Role.DETERMINER, Role.SUBJECT, *before))
    if opens and is_open:  # "old men and women"
        is_outside = syntax.span(first)[0] < coordination.parts[0][0]
        if head == first and (is_outside or edit.kind.family == "disjunct"):
            return True
    closes = any(each > last for each in syntax.dependents(last, *after))
    is_bare = not any(
        each > kept for each in syntax.dependents(kept, *after, Role.PREDICATE, Role.COMPLEMENT)
    )
    is_one_kind = not syntax.dependents(last, Role.SUBJECT)
    takes_it = edit.kind.family == "disjunct" or not analysis.is_noun(kept)
    return (
        head == last
        and closes
        and is_bare
        and is_one_kind
        and takes_it
        and "alone" not in analysis.entry(kept)
    )


# Words and numbers


@condition
def relative_modifier(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if edit.relation is edit.relation.EQUIVALENT:
        return False
    for phrase in syntax.dependents(edit.head, Role.PREPOSITIONAL) if syntax.is_verb(edit.head) else ():
        noun = syntax.objects.get(phrase)  # "at a slow pace"
        is_measure = noun is not None and analysis.entry(noun).flags & {"quantity", "empty"}
        if noun and is_measure and any("gradable" in analysis.entry(i) for i in syntax.dependents(noun)):
            return True
    for index in syntax.dependents(edit.head, Role.ATTRIBUTE, Role.ADVERB):
        if syntax.roles[index] is Role.ADVERB:
            if analysis.entry(index).flags & {"gradable", "degree"} or syntax.words[index] in listed(
                "appraisals"
            ):
                return True
        elif not (
            index >= edit.span[0] or _is_number(analysis, index) or analysis.marked.operator_names[index]
        ):
            is_taught = analysis.tokens[index].text.istitle() and "person" in analysis.entry(edit.head)
            if is_taught or "intersective" not in entry(
                syntax.words[index], "adjectives"
            ):  # "a French teacher"
                return True
    return False


@condition
def no_lower_bound(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    syntax = analysis.syntax
    if is_bounded(analysis, edit.span[0]):
        return mark.polarity is Polarity.NONMONOTONE
    noun = syntax.governors[edit.head]
    return noun < edit.head or is_exact_count(analysis, noun)


def is_exact_count(analysis: Analysis, noun: int) -> bool:
    """Whether a bare number before the noun may mean just that many."""
    syntax = analysis.syntax
    if analysis.words.classes[noun] != "n" or analysis.entry(noun).flags & {"time", "quantity"}:
        return True
    role, governor = syntax.place(noun)
    known = analysis.entry(governor)
    is_counted = role in (Role.SUBJECT, Role.OBJECT) and syntax.is_verb(governor)
    is_existential = syntax.word(syntax.subjects.get(governor, NOWHERE)) == "there"
    is_exact = known is UNLISTED or bool(known.flags & {"quantity", "collective"})
    is_exact = is_exact or _offers_choice(analysis, governor)
    owner = syntax.subjects.get(governor, noun)  # "a square has four sides"
    is_make_up = "state" in known and owner != noun and analysis.words.classes[owner] == "n"
    is_make_up = is_make_up and not analysis.words.is_person(owner)
    said = syntax.dependents(governor, Role.PREDICATE) if role is Role.SUBJECT else []
    is_amount = any(analysis.is_noun(i) or analysis.holds("operators", syntax.span(i)) for i in said)
    is_amount = is_amount or (role is Role.SUBJECT and not said and _states_a_rule(analysis, governor))
    thing = syntax.objects.get(governor) if role is Role.SUBJECT else None  # "ten men lifted the boat"
    is_joint = (
        thing is not None
        and syntax.determiner(thing) in listed("definites")
        and not _holds_of_each(analysis, governor, thing)
    )
    is_taken = analysis.words.lemmas[governor] == "take" and not analysis.words.is_person(owner)
    return is_exact or is_make_up or is_amount or is_joint or is_taken or not (is_counted or is_existential)
