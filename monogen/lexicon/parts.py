"""A word's part in its phrase, and its WordNet part of speech."""

from enum import Enum, auto
from functools import lru_cache

from monogen.ccg import Category, Token
from monogen.ccg.category import BACKWARD, CONJ, FORWARD, NP, VP
from monogen.lexicon.tables import word_list
from monogen.lexicon.wordnet import load_wordnet

_NOUN_TAGS = frozenset({"CON", "ROL", "GRP"})
EVENT_TAGS = frozenset({"EXS", "ENS", "EPS", "EFS", "EXG", "ENG", "EPG", "EFG", "EXT", "ENT", "EPT", "EFT"})
QUANTITY_TAGS = frozenset({"QUC", "QUV", "APX", "DIS", "AND", "NOT", "MOR", "LES", "TOP", "BOT", "NIL", None})
_ATTRIBUTE_TAGS = frozenset({"IST", "SST", "PRI", "DEG", "COL", "MOR", "LES", "TOP", "BOT", "GPO"})


class Part(Enum):
    NOUN = auto()  # names too
    PRONOUN = auto()
    DETERMINER = auto()
    POSSESSIVE = auto()  # 's
    PREMODIFIER = auto()
    POSTMODIFIER = auto()  # of a noun: a relative pronoun, "else"
    VERB = auto()
    ADJECTIVE = auto()  # as a predicate
    ADVERB = auto()
    PREPOSITION = auto()
    PARTICLE = auto()
    CONJUNCTION = auto()
    OTHER = auto()
    EDGE = auto()  # punctuation, or beyond the sentence


@lru_cache(1 << 12)
def part_of(category: Category) -> Part:
    if category.is_punctuation:
        return Part.EDGE
    if category is CONJ:
        return Part.CONJUNCTION
    if category.text == "pr":
        return Part.PARTICLE
    if category.shape is NP:
        return Part.PRONOUN
    result, argument = category.result, category.argument
    is_forward = category.slash == FORWARD
    if is_forward and argument.shape is NP and (result.name == "pp" or _modifies(result)):
        return Part.PREPOSITION
    if category.name == "s":
        if _modifies(category):
            return Part.ADVERB
        while category.slash == FORWARD:
            category = category.result
        if category.feature == "adj":
            return Part.ADJECTIVE
        return Part.VERB if category.shape is VP or category.text == "s:q" else Part.OTHER
    if category.name in ("n", "np"):
        if category.slash == BACKWARD and result.slash == FORWARD:
            return Part.POSSESSIVE
        if BACKWARD in (category.slash, result.slash):
            return Part.POSTMODIFIER
        if category.name == "np":
            return Part.DETERMINER
        return Part.PREMODIFIER if is_forward and argument.name == "n" else Part.NOUN
    return Part.OTHER


def _modifies(category: Category) -> bool:
    """Auxiliaries have a modifier's shape, but change the feature."""
    return bool(category.slash) and category.result is category.argument


def word_class_of(token: Token, is_first: bool) -> str | None:
    """n, v, a or r for a common noun, lexical verb, adjective or adverb."""
    if token.category is None:
        return None
    return _word_class(token.text, token.category, token.semtag, token.pos, is_first)


@lru_cache(1 << 16)
def _word_class(
    text: str, category: Category, tag: str | None, pos: str | None, is_first: bool
) -> str | None:
    part, word, wordnet = part_of(category), text.lower(), load_wordnet()
    if part is Part.VERB:
        if word in word_list("copulas"):
            return None
        takes_verb = category.argument.name == "s" and category.argument.feature != "adj"
        is_auxiliary = takes_verb and not word_list("auxiliaries").isdisjoint(
            (word, *wordnet.lemmas(word, "v"))
        )
        if tag in EVENT_TAGS or (tag is None and not is_auxiliary):
            return "v"
        return "a" if tag in _ATTRIBUTE_TAGS else None
    if part is Part.ADJECTIVE:
        return "a" if tag in _ATTRIBUTE_TAGS or wordnet.lemmas(word, "a") else None
    if part is Part.ADVERB:
        return "r" if tag not in ("NOT", "NEG") and word != "not" and wordnet.senses(word, "r") else None
    if part not in (Part.NOUN, Part.PREMODIFIER):
        return None
    if tag is not None:
        is_modifier = part is Part.PREMODIFIER and tag in _ATTRIBUTE_TAGS
        return "n" if tag in _NOUN_TAGS else "a" if is_modifier else None
    is_name = pos.startswith("NNP") if pos else text[:1].isupper() and not is_first
    if is_name or pos in ("CD", "DT", "PRP") or word in word_list("personal pronouns"):
        return None
    if part is Part.PREMODIFIER and not (pos or "").startswith("NN") and wordnet.lemmas(word, "a"):
        return "a"
    return "n" if wordnet.lemmas(word, "n") else None
