"""The text part of the model: its labels, words, compounds and lemmas."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from wordfreq import top_n_list, zipf_frequency

from monogen.lexicon.inflection import inflect, lemmatize
from monogen.lexicon.wordnet import load_wordnet
from monogen.parsing.vocabulary import LONGEST_COMPOUND, Tables, ending
from monogen.parsing.words import normal_form, split_words
from training.tagger.examples import Example
from training.tagger.running_text import Parsed

WORDS = 60_000
ENDINGS = 1_500
_ENGLISH = 200_000  # the commonest words, whose lemmas are listed
_COMMON = 2.7  # on the Zipf scale


def build_tables(
    labelled: list[Example], trees: list[Parsed], texts: Iterable[Sequence[str]], scale: float
) -> Tables:
    categories = Counter(token.category for example in labelled for token in example)
    tagged = (token.text.split() for example in labelled for token in example)
    seen = Counter(map(normal_form, chain(*texts, *(parsed.words for parsed in trees), *tagged)))
    english = [
        word for word in top_n_list("en", round(_ENGLISH * scale)) if word.isalpha() and word.isascii()
    ]
    recurring = [word for word, count in seen.most_common() if count > 1]
    words = list(dict.fromkeys(recurring + english))[: round(WORDS * scale)]
    nouns, others, plurals = _compounds()
    return Tables(
        categories=sorted(category for category, count in categories.items() if count > 1),
        semtags=sorted({token.semtag for example in labelled for token in example}),
        tags=sorted({tag for parsed in trees for tag in parsed.tree.tags}),
        relations=sorted({relation for parsed in trees for relation in parsed.tree.relations}),
        words=words,
        endings=["", *(text for text, _ in Counter(map(ending, words)).most_common(ENDINGS))],
        noun_compounds=sorted(nouns | set(plurals)),
        other_compounds=sorted(others),
        lemmas={"n": _lemmas(english, "n") | plurals, "v": _lemmas(english, "v"), "a": _lemmas(english, "a")},
    )


def _lemmas(words: list[str], pos: str) -> dict[str, str]:
    return {word: lemma for word in words if (lemma := lemmatize(word, pos)) != word}


def _compounds() -> tuple[set[str], set[str], dict[str, str]]:
    """WordNet's multiword entries, which are what the PMB merges. Verbs it leaves apart."""
    nouns, others, plurals = set(), set(), {}
    for synset in load_wordnet().all_synsets():
        pos = synset.name.split(".")[-2]
        for entry in synset.words:
            words = [normal_form(word) for word in split_words(entry.replace("_", " ") + " x")[0][:-1]]
            is_compound = pos != "v" and 1 < len(words) <= LONGEST_COMPOUND
            if not is_compound or any(zipf_frequency(word, "en") < _COMMON for word in words):
                continue
            (nouns if pos == "n" else others).add(compound := " ".join(words))
            if pos == "n" and entry.islower() and (plural := inflect(compound, "NNS")) != compound:
                plurals[plural] = compound
    return nouns, others, {plural: lemma for plural, lemma in plurals.items() if plural not in nouns}


def word_classes(word: str) -> list[float]:
    """What WordNet says that a word can be: for each part of speech, as a lemma and as another form."""
    wordnet = load_wordnet()
    found = []
    for pos in "nvar":
        lemmas = wordnet.lemmas(word, pos)
        uses = sum(count for lemma in lemmas for _, count in wordnet.tag_counts(lemma, pos))
        found += [
            float(word in lemmas),
            float(any(lemma != word for lemma in lemmas)),
            min(uses, 81) ** 0.25 / 2,
        ]
    return found


def rare_words(tables: Tables) -> Iterator[tuple[str, str]]:
    """Nouns and adjectives of the vocabulary that can be nothing else, as fillers for the grammar."""
    wordnet = load_wordnet()
    for word in tables.words:
        classes = [pos for pos in "nvar" if wordnet.lemmas(word, pos)]
        if len(word) < 4 or len(classes) != 1 or not (senses := wordnet.senses(word, classes[0])):
            continue
        synset = wordnet.synset(senses[0])
        if word not in synset.words:  # a name
            continue
        if classes == ["a"]:
            yield from (("adjective", word), ("attributive", word))
        elif classes == ["v"]:
            yield "transitive", word
        elif synset.lexname in (
            "noun.animal",
            "noun.artifact",
            "noun.plant",
            "noun.food",
            "noun.communication",
        ):
            yield from (("singular", word), ("plural", inflect(word, "NNS")))
        elif synset.lexname == "noun.person":
            yield from (("role", word), ("roles", inflect(word, "NNS")))
