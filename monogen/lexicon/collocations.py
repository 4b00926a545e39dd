"""Which words go together, by counts from the PMB and Tatoeba."""

from collections.abc import Iterator
from functools import cache

from monogen.lexicon.nouns import load_nouns
from monogen.lexicon.parts import Part
from monogen.lexicon.syntax import Syntax
from monogen.lexicon.tables import read_counts, word_list

Counts = dict[str, dict[str, int]]  # lemma, context
_NONE: dict[str, int] = {}


def noun_contexts(syntax: Syntax, index: int) -> Iterator[str]:
    """The slots that a noun fills: ``object eat``, ``subject bark``, ``go to``, ``adjective red``..."""
    for role in syntax.roles.get(index, ()):
        governor, word = role.governor, syntax.lemmas[role.governor]
        if role.name == "preposition":
            yield f"after {word}"
            if (head := syntax.governor_of_preposition(governor)) is not None and syntax.classes[head]:
                yield f"with {syntax.lemmas[head]} {word}"
        elif role.name == "subject" and word in word_list("copulas"):
            if (adjective := predicate_adjective(syntax, governor)) is not None:
                yield f"is {syntax.lemmas[adjective]}"
        elif role.name in ("subject", "object"):
            yield f"{role.name} {word}"
    for modifier in syntax.describers(index):
        yield f"modifier {syntax.words[modifier]}"
    if syntax.part(index + 1) is Part.PREPOSITION and syntax.governor_of_preposition(index + 1) == index:
        yield f"before {syntax.words[index + 1]}"


def predicate_adjective(syntax: Syntax, copula: int) -> int | None:
    index = copula + 1
    while syntax.part(index) is Part.ADVERB:
        index += 1
    return index if syntax.part(index) is Part.ADJECTIVE else None


@cache
def load_collocations() -> dict[str, Counts]:
    """The counts for each part of speech."""
    return read_counts("collocations.json.gz", dict[str, Counts])


def count(pos: str, lemma: str, context: str) -> int:
    return load_collocations()[pos].get(lemma, _NONE).get(context, 0)


def is_mass_noun(lemma: str) -> bool:
    """Whether the noun is usually uncountable."""
    if listed := load_nouns().by_lemma.get(lemma):
        return listed[0].countability == "mass"
    return count("n", lemma, "as mass") > 2 * count("n", lemma, "as count")
