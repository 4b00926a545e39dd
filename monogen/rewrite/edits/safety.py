"""Checks that several kinds of edit share."""

from collections.abc import Iterable
from functools import lru_cache

from monogen.ccg.category import FORWARD, NP, N
from monogen.lexicon.modifiers import ModifierClass
from monogen.polarity.marks import Mark, Polarity
from monogen.rewrite.english import ENGLISH
from monogen.rewrite.syntax import NUMBER, NounPhrase, Role, Syntax, VerbPhrase
from monogen.rewrite.variant import Variant

RESTRICTIVE = (ModifierClass.INTERSECTIVE, ModifierClass.SUBSECTIVE)
MAX_GROWING_WORDS = 22

# Many finders ask the same about one word.
_for_the_latest_sentence = lru_cache(maxsize=32)


def _is_free(syntax: Syntax, head: int) -> bool:
    is_repeated = syntax.lemmas.count(syntax.lemmas[head]) > 1
    is_title = head > 0 and not syntax.tokens[head].text.islower()
    is_hyphenated = "-" in (syntax.word(head - 1), syntax.word(head + 1))
    return not (is_repeated or is_title or is_hyphenated or syntax.words.is_fixed(head))


@_for_the_latest_sentence
def open_noun(syntax: Syntax, head: int) -> NounPhrase | None:
    """The noun's phrase, if the noun names a set of things that may be widened or narrowed."""
    phrase = syntax.noun_phrase(head)
    if phrase is None or syntax.category(head).shape is not N or syntax.word(head + 1) in ("of", "'s", "'"):
        return None
    if not _is_free(syntax, head) or syntax.words.lexname(head) in ENGLISH.unedited_classes:
        return None
    start, lexname = phrase.core.start, syntax.words.lexname(head)
    if start > 1 and syntax.word(start - 1) == "of" and syntax.lemmas[start - 2] in ENGLISH.kind_nouns:
        return None
    is_of_a_person = syntax.word(0) in ENGLISH.personal_subjects or syntax.tokens[0].semtag == "PER"
    if (
        phrase.role is Role.PREDICATE
        and is_of_a_person
        and not any(syntax.classes[: phrase.verb])
        and lexname != "noun.person"
    ):
        return None  # "She is a fox."
    # Half of a compound or a name that the parser missed.
    if head and syntax.is_name(head - 1) and phrase.core.start < head and not syntax.classes[head - 1]:
        return None
    if head + 1 < syntax.length and (syntax.classes[head + 1] == "n" or syntax.word(head + 1) == "free"):
        return None
    # A bare subject with a long description or an adverb of frequency speaks of the kind.
    is_bare_subject = not phrase.determiner and phrase.role is Role.SUBJECT
    if is_bare_subject and (phrase.end > head + 1 or syntax.holds(ENGLISH.frequencies | ENGLISH.negators)):
        return None
    if not phrase.determiner and syntax.words.form(head) == "NN":
        # "by bus", "at school", "in love": a bare singular is mostly part of a set phrase.
        is_argument = phrase.role is not Role.OTHER or syntax.word(phrase.core.start - 1) == "of"
        if not (is_argument and syntax.words.is_mass(head)) or syntax.lemmas[head] in ENGLISH.unique_nouns:
            return None
    return phrase


@_for_the_latest_sentence
def open_verb(syntax: Syntax, head: int) -> VerbPhrase | None:
    """The verb's phrase, if it tells of an event and takes no clause."""
    phrase = syntax.verb_phrase(head) if syntax.classes[head] == "v" else None
    if phrase is None or not _is_free(syntax, head):
        return None
    category = syntax.category(head)
    while category.slash == FORWARD:
        if category.argument.name == "s":
            return None
        category = category.result
    return phrase


@_for_the_latest_sentence
def last_verb(syntax: Syntax, head: int) -> VerbPhrase | None:
    """The verb's phrase, if it is short and closes its clause, so that more may follow it."""
    phrase = open_verb(syntax, head)
    if phrase is None or syntax.length > MAX_GROWING_WORDS or not syntax.ends_clause(phrase.core.end):
        return None
    inside = range(head + 1, phrase.last + 1)
    if "," in syntax.lowered[head : phrase.last]:  # "wants to see you, Mary"
        return None
    if len(inside) > 5 or any(syntax.classes[index] in ("v", "r") for index in inside):
        return None
    if syntax.holds(ENGLISH.time_words - {"this"}, head) or syntax.holds(ENGLISH.negative_polarity, head):
        return None
    if syntax.holds(ENGLISH.quantifying, head):  # "tried everything quickly"
        return None
    return None if head and syntax.classes[head - 1] == "r" else phrase


@_for_the_latest_sentence
def last_noun(syntax: Syntax, head: int) -> NounPhrase | None:
    """The noun's phrase, if the noun closes it and a modifier may follow without getting in the way."""
    phrase = open_noun(syntax, head)
    if phrase is None or phrase.end != head + 1 or syntax.length > MAX_GROWING_WORDS:
        return None
    if not (phrase.role is Role.SUBJECT or syntax.ends_clause(phrase.end)):
        return None
    return phrase if has_only(syntax, phrase, RESTRICTIVE) else None


def has_only(syntax: Syntax, phrase: NounPhrase, classes: Iterable[ModifierClass]) -> bool:
    return all(
        syntax.words.modifier_class(index) in classes
        for index in phrase.modifiers
        if syntax.lowered[index] not in ENGLISH.intensifiers
    )


def stands_alone(syntax: Syntax, phrase: NounPhrase) -> bool:
    """Whether the noun would still say something without its modifier."""
    lexname = syntax.words.lexname(phrase.head)
    if lexname == "noun.person" and phrase.role is Role.SUBJECT:
        return True
    if syntax.lemmas[phrase.head] in ENGLISH.empty_nouns or lexname in ("noun.body", "noun.attribute"):
        return False
    is_known = phrase.verb is not None and syntax.lemmas[phrase.verb] == "know"
    if (is_known or phrase.role is Role.PREDICATE) and syntax.lemmas[phrase.head] in ENGLISH.plain_people:
        return False
    is_had = phrase.verb is not None and syntax.verb_lemma(phrase.verb) == "have"
    if is_had or phrase.role in (Role.PREDICATE, Role.OTHER):
        return lexname in ENGLISH.ownable_classes
    return True


def is_deletable(syntax: Syntax, start: int, end: int) -> bool:
    """Whether these words only restrict, and nothing later refers to them."""
    if syntax.holds(ENGLISH.quantifying, start, end) or "," in syntax.lowered[start - 1 : end]:
        return False
    return not syntax.holds(ENGLISH.anaphors, end)


def takes_object(syntax: Syntax, verb: int) -> bool:
    category = syntax.category(verb)
    return category.slash == FORWARD and NP in (category.argument.shape, category.result.argument.shape)


def is_complete(syntax: Syntax, verb: int) -> bool:
    """Whether the verb needs none of its adjuncts. Parsers often take a complement for one."""
    lemma = syntax.lemmas[verb]
    if syntax.category(verb).feature == "pss":
        # Every painting was painted.
        is_implied = any(word.startswith(lemma) for word in syntax.lowered[:verb])
        needs_more = is_implied or lemma in ENGLISH.placing_verbs or lemma in ENGLISH.empty_passives
        return lemma in ENGLISH.counting_verbs and not needs_more
    if takes_object(syntax, verb):
        return lemma not in ENGLISH.placing_verbs and not syntax.word(verb + 1).endswith(("self", "selves"))
    return lemma in ENGLISH.complete_verbs


def noun_mark(variant: Variant, phrase: NounPhrase) -> Mark | None:
    """The noun's mark, unless it rests on a floating "each", or on a flipped number read as "at least"."""
    mark = variant.mark(phrase.head)
    is_exact = variant.determiner(phrase) == NUMBER and mark.depth
    # "The round-trip tickets are ten dollars each" need not be among "the tickets".
    is_priced = variant.determiner(phrase) in ENGLISH.definites and "each" in variant.source.vocabulary
    return None if is_exact or is_priced else mark


def is_given_group(variant: Variant, phrase: NounPhrase) -> bool:
    """Readers may not take "all the kids who live in the city" to be among "all the kids"."""
    return variant.determiner(phrase).endswith("all the")


def event_mark(variant: Variant, verb: int) -> Mark | None:
    """The mark of a modifier of the verb, unless an object would have to scope over it from behind."""
    mark = variant.modifier_mark(verb)
    place = variant.places[verb]
    return None if any(step.token > place for step in variant.mark(verb).steps) else mark


def is_under_negation(variant: Variant, mark: Mark) -> bool:
    """Whether it is flipped by anything but a quantifier or a condition."""
    tokens = variant.marked.tokens
    return any(
        step.effect is Polarity.DOWN and tokens[step.token].text.lower() not in ENGLISH.plain_flips
        for step in mark.steps
    )


def attaches_alike(variant: Variant, heads: Iterable[int], polarity: Polarity) -> bool:
    """Whether a phrase has the same polarity whichever of these words a reader attaches it to."""
    return all(variant.keeps(head) and variant.modifier_mark(head).polarity is polarity for head in heads)
