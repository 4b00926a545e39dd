"""The features of a noun phrase by which twins.yaml says which other determiners it could have."""

from monogen.ccg import Node
from monogen.ccg.category import NP, N
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.syntax import NUMBER, NounPhrase, Role, number_value
from monogen.rewrite.twins.clause import Clause
from monogen.rewrite.twins.clause_features import is_repeatable

MAX_DEFINITE_WORDS = 9


def nominal_of(phrase: NounPhrase) -> Node | None:
    """The phrase without its determiner."""
    for node in phrase.core.path_to(phrase.head):
        if node.category.shape is N and (node.start, node.end) == (phrase.first_modifier, phrase.core.end):
            return node
    return None


def noun_features(clause: Clause, phrase: NounPhrase) -> frozenset[str]:
    """Empty if the determiner has to stay."""
    syntax, verb = clause.syntax, clause.verb
    if verb is None or not _may_be_quantified(clause, phrase):
        return frozenset()
    if phrase.role is Role.SUBJECT:
        found = _as_subject(clause, phrase, verb)
    elif phrase.role is Role.OTHER:
        found = _after_preposition(clause, phrase)
    else:
        found = _as_object(clause, phrase, verb)
    if not found:
        return frozenset()
    is_definite, is_mass = phrase.determiner in ENGLISH.definites, syntax.words.is_mass(phrase.head)
    found["mass"] = is_mass and phrase.role is not Role.SUBJECT and not is_definite
    found["countable"] = not is_mass
    found["plural_definite"] = is_definite and syntax.words.form(phrase.head) == "NNS"
    if phrase.determiner.endswith(NUMBER):
        found["exhaustible"] = False
    return frozenset(name for name, holds in found.items() if holds) | {"noun"}


def _as_subject(clause: Clause, phrase: NounPhrase, verb: int) -> dict[str, bool]:
    syntax = clause.syntax
    if phrase.core.start or (syntax.is_be(verb) and syntax.category(verb).argument.shape is NP):
        return {}
    if phrase.determiner in ENGLISH.definites and not _could_be_one_of_several(clause, phrase, verb):
        return {}
    many = is_repeatable(clause, verb)
    nouns = [index for index in range(syntax.length) if syntax.classes[index] == "n"]
    return {
        # In "The men have beards" each has one.
        "plural": len(nouns) > 1
        and all(syntax.words.form(index) == "NNS" for index in (phrase.head, nouns[-1])),
        "subject": True,
        "described": syntax.is_be(verb) and syntax.category(verb).argument.feature == "adj",
        "numerous": many,
        "exhaustible": many,
        "takes_no": not syntax.words.is_mass(phrase.head),
    }


def _could_be_one_of_several(clause: Clause, phrase: NounPhrase, verb: int) -> bool:
    """A long or timeless story about "the author" makes no sense of "some authors"."""
    syntax = clause.syntax
    if syntax.length > MAX_DEFINITE_WORDS or syntax.holds(ENGLISH.positive_polarity | ENGLISH.clause_links):
        return False
    feature = syntax.category(verb).feature
    if syntax.words.lexname(phrase.head) in ENGLISH.animate_classes:
        return clause.tag == "VBD" or feature in ("ng", "pt", "pss") or syntax.is_be(verb)
    if feature == "pss":
        return syntax.lemmas[verb] in ENGLISH.counting_verbs | ENGLISH.exhausting_verbs
    return clause.tag == "VBD" and syntax.lemmas[verb] in ENGLISH.complete_verbs


def _as_object(clause: Clause, phrase: NounPhrase, verb: int) -> dict[str, bool]:
    syntax, own_verb = clause.syntax, phrase.verb
    if own_verb is None or phrase.role is Role.PREDICATE:
        return {}
    lemma, is_existential = syntax.verb_lemma(own_verb), phrase.role is Role.EXISTENTIAL
    counts, exhausts = lemma in ENGLISH.counting_verbs, lemma in ENGLISH.exhausting_verbs
    is_owned = phrase.determiner in ENGLISH.pronouns - {"this", "that"}
    if (is_existential and own_verb != verb) or (is_owned and not counts):
        return {}
    if (
        lemma in ENGLISH.stative_verbs
        and phrase.determiner in ENGLISH.definites
        and phrase.end < syntax.length
    ):
        return {}
    # A quantifier sits badly in what is under way, and would raise questions of scope under another verb.
    is_plain = (
        own_verb == verb and syntax.category(verb).feature != "ng" and "to" not in syntax.lowered[:verb]
    )
    is_plain &= not syntax.holds(ENGLISH.positive_polarity)
    return {
        "numerous": is_plain and (counts or is_existential),
        # "I eat fruits" is of a habit, and of no fruits at hand.
        "exhaustible": is_plain and exhausts and bool(phrase.determiner or clause.tag == "VBD"),
        "takes_no": is_existential or (is_plain and lemma == "have"),
    }


def _after_preposition(clause: Clause, phrase: NounPhrase) -> dict[str, bool]:
    """Here "the" may give way to "a", and no more."""
    syntax = clause.syntax
    fits = (
        phrase.determiner in ("the", "this", "that")
        and phrase.core.start > clause.predicate.start
        and syntax.word(phrase.core.start - 1) in ENGLISH.object_prepositions
        and clause.subject_words != "there"
        and syntax.words.lexname(phrase.head) != "noun.communication"
    )
    return {"numerous": False} if fits else {}


def _may_be_quantified(clause: Clause, phrase: NounPhrase) -> bool:
    syntax, head, determiner = clause.syntax, phrase.head, phrase.determiner
    if determiner not in ENGLISH.determiners and (determiner or phrase.role is Role.SUBJECT):
        return False
    if syntax.lemmas[head] in ENGLISH.unique_nouns | ENGLISH.empty_nouns or syntax.words.is_fixed(head):
        return False
    if syntax.holds(ENGLISH.anaphors - {"he", "she"}, head) or syntax.holds(ENGLISH.collective | {","}):
        return False
    for start, end in ((0, phrase.core.start), (phrase.first_modifier, syntax.length)):
        if syntax.holds(ENGLISH.negatives | ENGLISH.quantifying, start, end):
            return False
        if any(map(number_value, syntax.lowered[start:end])):
            return False
    lexname = syntax.words.lexname(head)
    if determiner in ENGLISH.definites:
        # What follows a definite's noun picks one thing out, and "my son" is not just a son.
        if syntax.length > 2 + MAX_DEFINITE_WORDS:
            return False
        is_owned = determiner in ENGLISH.pronouns - {"this", "that"}
        if phrase.end > head + 1 or (is_owned and lexname not in ("noun.artifact", "noun.animal")):
            return False
    is_counted = determiner.endswith(NUMBER) and lexname not in ENGLISH.unedited_classes
    is_plain = syntax.category(head).shape is N and syntax.word(head + 1) != "of"
    return (is_counted or lexname in ENGLISH.concrete_classes) and is_plain and nominal_of(phrase) is not None
