"""What kind of thing a clause says: its mood, and its traits. resources/natlog/clauses.yaml explains each."""

from collections.abc import Iterator
from functools import cache

from monogen.lexicon.wordnet import lexnames
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.edits.pieces import table
from monogen.natlog.tags import tags
from monogen.syntax import NOWHERE, Role

_CLAUSES = (Role.CONJUNCT, Role.ADJUNCT, Role.RELATIVE, Role.COMPLEMENT)


@cache
def known(*keys: str) -> frozenset[str]:
    """A list of clauses.yaml."""
    found = table("clauses")
    for key in keys:
        found = found[key]
    return frozenset(word.replace("~", " ") for word in found.split())


def mood(analysis: Analysis, verb: int) -> str:
    syntax = analysis.syntax
    if syntax.finite(verb) is None:
        return _mood_from_above(analysis, verb)
    subject = syntax.subjects.get(verb, NOWHERE)
    if modal := analysis.modal(verb):
        return _modal_mood(analysis, verb, modal)
    if not _is_present(analysis, verb) or _is_subordinate(analysis, verb):
        return "event"
    if not analysis.is_habit(verb):
        is_of_a_thing = (
            analysis.words.lexname(subject) in lexnames("concrete things") or syntax.word(subject) == "there"
        )
        return (
            "state"
            if is_of_a_thing or _is_someone(analysis, subject) or _is_speaker(analysis, subject)
            else "rule"
        )
    return "habit" if _is_someone(analysis, subject) and not syntax.is_passive(verb) else "rule"


def _is_present(analysis: Analysis, verb: int) -> bool:
    """The simple present, active or passive."""
    syntax = analysis.syntax
    if (finite := syntax.finite(verb)) == verb and analysis.words.classes[verb]:
        return analysis.words.form(verb) != "VBD"
    is_simple = syntax.categories[verb].feature not in ("ng", "pt") and len(syntax.auxiliaries(verb)) < 2
    return is_simple and finite is not None and syntax.words[finite] in listed("present auxiliaries")


def _is_subordinate(analysis: Analysis, verb: int) -> bool:
    """*Everyone who sings*, *if Tom sings*: the present then speaks of any one case."""
    role, governor = analysis.syntax.place(verb)
    is_set_off = analysis.syntax.word(analysis.syntax.span(verb)[0] - 1) == ","
    return (role is Role.RELATIVE and not is_set_off) or analysis.syntax.word(governor) in listed("weakening")


def _modal_mood(analysis: Analysis, verb: int, modal: str) -> str:
    subject = analysis.syntax.subjects.get(verb, NOWHERE)
    is_deliberate, is_passive = "agentive" in analysis.entry(verb), analysis.syntax.is_passive(verb)
    if modal in known("words", "promise"):
        is_own = is_deliberate and not is_passive and analysis.words.is_named_person(subject)
        return "plan" if is_own and _is_someone(analysis, subject) and modal != "would" else "promise"
    if modal not in known("words", "ability"):
        return "obligation"
    is_anyone = is_passive or not _is_someone(analysis, subject)
    may_be_allowed = is_passive or analysis.words.is_person(subject) or not analysis.words.classes[subject]
    may_be_allowed |= analysis.words.lexname(subject) == "noun.group"
    is_granted = modal == "may" or (modal == "can" and is_anyone)
    return "permission" if is_granted and may_be_allowed else "ability"


def _mood_from_above(analysis: Analysis, verb: int) -> str:
    """Of an infinitive or a participle, by the word that takes it."""
    syntax = analysis.syntax
    role, taker = syntax.place(verb)
    outer = syntax.verb_of(taker) if taker != NOWHERE else None
    if role is Role.RELATIVE and syntax.categories[verb].feature != "b":
        return "event"
    if outer is None:
        return "event" if role is Role.ROOT and syntax.categories[verb].feature != "b" else "rule"
    entry, lemma = analysis.entry(taker), analysis.words.lemmas[taker]
    signs = entry.implications.get("infinitive", "oo")
    if lemma in known("words", "permitting"):
        return "permission"
    if syntax.words[taker] in known("words", "promise"):
        return _modal_mood(analysis, verb, "will")
    if "choice" in entry or lemma in known("words", "obligation"):
        return "obligation"
    if signs == "o-":
        return "ability"
    above = mood(analysis, outer)
    is_intended = signs[0] == "o" and syntax.categories[verb].feature == "b" and above in ("event", "state")
    return _modal_mood(analysis, verb, "will") if is_intended else above


def _is_speaker(analysis: Analysis, noun: int) -> bool:
    return analysis.syntax.word(noun) in known("words", "nobody in particular")


def _is_someone(analysis: Analysis, noun: int) -> bool:
    """A person or animal in particular, or some of them."""
    syntax, words = analysis.syntax, analysis.words
    if noun == NOWHERE or _is_speaker(analysis, noun) or _has_word(analysis, noun, "range"):
        return False
    if words.classes[noun] != "n":
        return words.is_named_person(noun) or syntax.words[noun] in listed("indefinite pronouns")
    return bool(words.determiner(noun)) and (words.is_person(noun) or words.lexname(noun) == "noun.animal")


def _has_word(analysis: Analysis, noun: int, name: str) -> bool:
    """Before the noun, or in its place."""
    syntax = analysis.syntax
    return not known("words", name).isdisjoint(syntax.words[syntax.span(noun)[0] : noun + 1])


def traits(analysis: Analysis, verb: int) -> Iterator[str]:
    syntax = analysis.syntax
    nouns = [heads[verb] for heads in (syntax.subjects, syntax.objects) if verb in heads]
    own = sorted({index for head in (verb, *nouns) for index in _own_words(analysis, head)})
    text = f" {' '.join(syntax.words[index] for index in own)} "
    adverbs = {syntax.words[index] for index in syntax.dependents(verb, Role.ADVERB)}
    if _is_outcome(analysis, verb, nouns):
        yield "outcome"
    if adverbs & known("words", "range") or any(_has_word(analysis, noun, "range") for noun in nouns):
        yield "range"
    if any(ranks(analysis, index) for index in own):
        yield "ranking"
    if adverbs & known("words", "debut") or " first time " in text:
        yield "debut"
    is_counted = not analysis.quantities.keys().isdisjoint(own)
    if is_counted and any(f" {words} " in text for words in known("words", "rate")):
        yield "rate"


def _own_words(analysis: Analysis, head: int) -> Iterator[int]:
    """The word and all under it, but for other clauses."""
    syntax = analysis.syntax
    yield head
    for index in syntax.dependents(head):
        if not (syntax.roles[index] in _CLAUSES and syntax.is_verb(index)):
            yield from _own_words(analysis, index)


def _is_outcome(analysis: Analysis, verb: int, nouns: list[int]) -> bool:
    """*Won the vote* and *made a profit* are, and *won a game* is a plain event."""
    if any(names_a_total(analysis, noun) for noun in nouns):
        return True
    thing = analysis.syntax.patient(verb)
    is_one_of_many = (
        thing is not None
        and analysis.syntax.determiner(thing) in ("a", "an")
        and analysis.words.lexname(thing) in lexnames("concrete things") | lexnames("happenings")
    )
    return bool(analysis.entry(verb).flags & {"outcome", "kind"}) and not is_one_of_many


def names_a_total(analysis: Analysis, noun: int) -> bool:
    entry = analysis.entry(noun)
    is_portion = entry.effect_through("of") == "up" and "outcome" not in entry  # "a lot of books"
    return (
        analysis.words.classes[noun] == "n" and bool(entry.flags & {"outcome", "quantity"}) and not is_portion
    )


def ranks(analysis: Analysis, index: int) -> bool:
    syntax, token = analysis.syntax, analysis.tokens[index]
    word, governor = syntax.words[index], syntax.governors[index]
    is_rank = token.pos in tags("superlatives") or token.semtag == "ORD" or word in known("words", "ranking")
    is_determiner = syntax.roles[index] is Role.DETERMINER or " " in word  # "most dogs", "at least"
    return is_rank and not is_determiner and not (word == "last" and is_time(analysis, governor))


def is_date(analysis: Analysis, index: int) -> bool:
    return analysis.tokens[index].semtag in tags("dates")


def is_time(analysis: Analysis, noun: int) -> bool:
    is_meal = analysis.syntax.words[noun] in known("words", "meals")
    return is_meal or is_date(analysis, noun) or "time" in analysis.entry(noun)
