"""Makes collocations.json.gz: how often each noun and verb was seen in each context."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from monogen.ccg import Sentence
from monogen.lexicon.collocations import Counts, noun_contexts
from monogen.lexicon.nouns import load_nouns
from monogen.lexicon.parts import Part
from monogen.lexicon.syntax import Syntax
from monogen.lexicon.tables import word_list
from monogen.lexicon.verbs import load_verb_groups
from monogen.lexicon.wordnet import load_wordnet


def count_collocations(sentences: Iterable[Sentence]) -> dict[str, Counts]:
    counts: dict[str, defaultdict[str, Counter[str]]] = {"n": defaultdict(Counter), "v": defaultdict(Counter)}
    for sentence in sentences:
        syntax = Syntax(sentence)
        for index, pos in enumerate(syntax.classes):
            if pos == "n" and index in syntax.roles:
                lemma = "person" if syntax.words[index] == "people" else syntax.lemmas[index]
                if load_wordnet().senses(lemma, "n"):
                    counts["n"][lemma].update(_noun_contexts(syntax, index, lemma))
            elif pos == "v":
                counts["v"][syntax.full_lemma(index)].update(_verb_contexts(syntax, index))
    return {
        pos: {lemma: dict(seen) for lemma, seen in table.items() if seen} for pos, table in counts.items()
    }


def _noun_contexts(syntax: Syntax, index: int, lemma: str) -> Iterator[str]:
    determiner = syntax.determiner(index)
    if syntax.form(index) == "NNS" or determiner in word_list("singular determiners"):
        yield "as count"
    elif not determiner or determiner in word_list("mass determiners"):
        yield "as mass"
    by_lemma = load_nouns().by_lemma
    if lemma not in by_lemma:
        yield from (context for context in noun_contexts(syntax, index) if context.startswith("modifier "))
        return
    yield ""
    yield from noun_contexts(syntax, index)
    groups = {noun.group for noun in by_lemma[lemma]}
    before = syntax.phrase_start(index) - 1
    if syntax.part(before) is Part.CONJUNCTION and before > 0 and syntax.lemmas[before - 1] in by_lemma:
        yield f"joined {syntax.lemmas[before - 1]}"
    after = syntax.head_from(index + 2) if syntax.part(index + 1) is Part.CONJUNCTION else None
    if after is not None and syntax.lemmas[after] in by_lemma:
        yield f"joined {syntax.lemmas[after]}"
    phrases = {
        phrase for group in groups for kind in ("noun_pp", "relative") for phrase in group.additions[kind]
    }
    yield from _attested(phrases, syntax, index)


def _verb_contexts(syntax: Syntax, index: int) -> Iterator[str]:
    groups = load_verb_groups().get(syntax.full_lemma(index), ())
    phrases = {
        phrase for group in groups for kind in ("adverb", "verb_pp") for phrase in group.additions[kind]
    }
    return _attested(phrases, syntax, index)


def _attested(phrases: set[str], syntax: Syntax, head: int) -> Iterator[str]:
    """Those whose first and last words come after the head, in that order."""
    after = [{word, lemma} for word, lemma in zip(syntax.words, syntax.lemmas, strict=True)][head + 1 :]
    for phrase in phrases:
        words = re.findall(r"\w+", phrase.lower())
        starts = [place for place, forms in enumerate(after) if words[0] in forms]
        if any(words[-1] in forms for start in starts for forms in after[start : start + len(words) + 1]):
            yield f"phrase {phrase}"
