"""The tests of the conditions about the validity of edits of a word before a noun."""

from monogen.lexicon.entries import UNLISTED, entry
from monogen.lexicon.inflection import lemmatize
from monogen.lexicon.wordnet import lexnames
from monogen.natlog.analysis import Analysis, listed
from monogen.natlog.conditions.noun_kinds import is_among
from monogen.natlog.conditions.registry import condition
from monogen.natlog.edit import Edit
from monogen.polarity import Mark
from monogen.syntax import Role

_NOT_SUBSECTIVE = frozenset({"privative", "quantity"})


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
    host = analysis.syntax.place(index)[1]
    if "outcome" in analysis.entry(host):  # "a large profit" is one, and "an operating profit" may not be
        is_one_of_many = analysis.syntax.determiner(host) not in listed("definites")
        return is_one_of_many and "gradable" in adjective and not adjective.flags & _NOT_SUBSECTIVE
    if adjective.flags & _NOT_SUBSECTIVE or (analysis.is_number(index) and "-" not in word):
        return False
    if adjective is UNLISTED and "-" in word:
        return analysis.tokens[index].text.islower() and _is_plain_compound(word)
    if analysis.words.classes[index] != "n" or adjective is not UNLISTED:
        if adjective is UNLISTED and word.endswith("ing"):  # "a barking dog"
            return "agentive" in entry(lemmatize(word, "v"), "verbs")
        is_size = word == "little" and "mass" not in analysis.entry(analysis.syntax.governors[index])
        return "intersective" in adjective or "subsective" in adjective or is_size
    noun = analysis.entry(index)
    return noun is not UNLISTED and not noun.flags & _NOT_SUBSECTIVE and _has_kinds(analysis, host)


def _is_plain_compound(word: str) -> bool:
    """*Two-door*, *long-haired*; but not *so-called* or *non-toxic*."""
    parts = word.split("-")
    return not any(
        part in listed("privative parts") or "privative" in entry(part, "adjectives") for part in parts
    )


def _has_kinds(analysis: Analysis, noun: int) -> bool:
    """Whether a noun before it names a kind of it. In *a family history* or *a cancer risk* it does not."""
    known = analysis.entry(noun)
    return known.effect_through("pp") == "up" and not known.needs and not known.flags & {"empty", "quantity"}


@condition
def likeness(analysis: Analysis, edit: Edit, mark: Mark) -> object:
    word = analysis.syntax.words[edit.head]
    is_material = any("material" in entry(form, "nouns") for form in (word, word.removesuffix("en")))
    host, lemma = analysis.words.lexname(edit.host), analysis.words.lemmas[edit.host]
    if "privative" in entry(word, "nouns") or (host == "noun.person" and word in listed("flimsy materials")):
        return True
    if host == "noun.artifact":
        choice = analysis.words.sense(edit.host)
        is_modelled = choice and is_among(choice.sense, "modelled")
        return (is_modelled and word in listed("flimsy materials")) or (
            analysis.words.classes[edit.head] == "n" and analysis.words.lexname(edit.head) == "noun.cognition"
        )
    if analysis.words.classes[edit.head] != "n" or entry(word, "adjectives").flags:
        return is_material
    if host == "noun.animal":  # "a cartoon mouse"; but "a police dog" and "a baby elephant"
        return is_material or analysis.words.lexname(edit.head) not in lexnames("describing real animals")
    return lemma in listed("imitated foods") or (is_material and not _is_dish(analysis, edit))


def _is_dish(analysis: Analysis, edit: Edit) -> bool:
    """*A chocolate cake*."""
    return {analysis.words.lexname(edit.head), analysis.words.lexname(edit.host)} == {"noun.food"}
