"""How much of held-out text has a lexicon entry, and how the verbs' implications agree with people's ratings.

python -m benchmarks.lexicon_entries CORPORA [--missing 30] [--disagreements]

Coverage counts tokens. EWT's development set has gold tags and lemmas; the held-out tenth of the plain text
is tagged by the built-in parser, whose wrong tags count against the lexicon.

Prepositions are the tag IN, which also holds "that", "if" and other words that operators.yaml lists instead.

MegaVeridicality's normalised file (White and Rawlins) gives a verb in a frame one score for the plain and
the negated sentence together: high if the clause is true in both, low if it is false in both. So it tests
the sum of an implication's two signs, and cannot tell "manage" (+-) from "fail" (-+) or "say" (oo).
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from scipy.stats import spearmanr

from monogen.lexicon.entries import WordClass, entry, lemmas
from monogen.lexicon.wordnet import load_wordnet
from monogen.parsing import parse
from monogen.text.sentences import split_sentences
from training.corpus import is_held_out

PLAIN_TEXTS = ("news", "biomedical", "legal", "wikitext")
CLASS_OF_TAG: dict[str, WordClass] = {
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"), "verbs"),
    **dict.fromkeys(("JJ", "JJR", "JJS"), "adjectives"),
    **dict.fromkeys(("RB", "RBR", "RBS"), "adverbs"),
    "IN": "prepositions",
    **dict.fromkeys(("NN", "NNS"), "nouns"),
}
AUXILIARIES = {"be", "have", "do"}
SLOT_OF_FRAME = {
    "NP Ved that S": "clause",
    "NP was Ved that S": "clause",
    "NP Ved to VP[+eventive]": "infinitive",
    "NP Ved NP to VP[+eventive]": "infinitive",
}
FACTIVE_SCORE = 1.0  # "know that" scores 1.5, "prove that" 0.0 and "say that" -0.8


class Word(NamedTuple):
    lemma: str
    tag: str


class Rated(NamedTuple):
    verb: str
    slot: str
    signs: str
    score: float

    @property
    def agrees(self) -> bool:
        return (self.signs == "++") == (self.score >= FACTIVE_SCORE)


def gold_words(path: Path) -> Iterator[Word]:
    for line in path.read_text("utf-8").splitlines():
        columns = line.split("\t")
        if columns[0].isdigit():
            yield Word(columns[2].lower(), columns[4])


def held_out_words(path: Path) -> Iterator[Word]:
    paragraphs = filter(is_held_out, path.read_text("utf-8").splitlines())
    for sentence in parse(text for paragraph in paragraphs for text in split_sentences(paragraph)):
        for token in sentence.tokens:
            yield Word((token.lemma or token.text).lower(), token.pos or "")


def count_lemmas(words: Iterable[Word]) -> dict[tuple[WordClass, str], Counter[str]]:
    """The lemmas of each table, and of the parts of a table that are reported apart."""
    counts: dict[tuple[WordClass, str], Counter[str]] = defaultdict(Counter)
    for word, following in pairwise([*words, Word("", "")]):
        word_class = CLASS_OF_TAG.get(word.tag)
        if word_class is None or word.lemma == "unk" or not word.lemma[:1].isalpha():
            continue
        counts[word_class, ""][word.lemma] += 1
        if word_class == "verbs" and word.lemma not in AUXILIARIES:
            counts[word_class, "but be, have, do"][word.lemma] += 1
        if word_class == "verbs" and load_wordnet().senses(word.lemma, "v"):  # leaves out most wrong tags
            counts[word_class, "that WordNet has"][word.lemma] += 1
        if word_class == "nouns" and following.lemma == "of":
            counts[word_class, 'before "of"'][word.lemma] += 1
    return counts


def print_coverage(name: str, words: Iterable[Word], missing: int) -> None:
    print(name)
    for (word_class, part), counts in sorted(count_lemmas(words).items()):
        unlisted = Counter({lemma: n for lemma, n in counts.items() if lemma not in lemmas(word_class)})
        share = 1 - unlisted.total() / counts.total()
        commonest = ", ".join(lemma for lemma, _ in unlisted.most_common(missing))
        print(f"  {f'{word_class} {part}':24}{share:7.1%} of {counts.total():5}  {commonest}".rstrip())


def rated_slots(path: Path) -> list[Rated]:
    """Each clause or infinitive slot that an entry has, with the mean score of its frames."""
    scores = defaultdict(list)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if slot := SLOT_OF_FRAME.get(row["frame"]):
                scores[row["verb"].replace("_", " "), slot].append(float(row["veridicalitynorm"]))
    return [
        Rated(verb, slot, entry(verb, "verbs").implications.get(slot, "oo"), fmean(values))
        for (verb, slot), values in sorted(scores.items())
        if slot in entry(verb, "verbs").effects
    ]


def print_agreement(rated: list[Rated], disagreements: bool) -> None:
    sums = [slot.signs.count("+") - slot.signs.count("-") for slot in rated]
    rank_correlation = spearmanr(sums, [slot.score for slot in rated]).statistic
    factives = [slot for slot in rated if slot.signs == "++"]
    print(f"MegaVeridicality, {len(rated)} slots")
    print(f"  Spearman's correlation of the signs' sum with the score: {rank_correlation:.2f}")
    print(f"  agree on whether it is factive: {sum(slot.agrees for slot in rated)} of {len(rated)}")
    print(f"  listed as factive, and rated so: {sum(slot.agrees for slot in factives)} of {len(factives)}")
    for signs in sorted({slot.signs for slot in rated}):
        scores = [slot.score for slot in rated if slot.signs == signs]
        print(f"  {signs} {len(scores):4} slots, mean score {fmean(scores):5.2f}")
    if disagreements:
        for slot in rated:
            if not slot.agrees:
                print(f"  {slot.verb} {slot.slot} {slot.signs} {slot.score:.2f}")


def main() -> None:
    options = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    options.add_argument("corpora", type=Path, help="the folder that holds real/ and verbs/")
    options.add_argument(
        "--missing", type=int, default=0, help="name this many of the commonest unlisted words"
    )
    options.add_argument(
        "--disagreements", action="store_true", help="list the slots that people rate otherwise"
    )
    arguments = options.parse_args()
    real = arguments.corpora / "real"
    print(", ".join(f"{len(lemmas(name))} {name}" for name in dict.fromkeys(CLASS_OF_TAG.values())))
    print_coverage("ewt-dev", gold_words(real / "ewt-dev.conllu"), arguments.missing)
    texts = {name: list(held_out_words(real / f"{name}.txt")) for name in PLAIN_TEXTS}
    texts["all four"] = [word for words in texts.values() for word in words]
    for name, words in texts.items():
        print_coverage(f"held-out tenth: {name}", words, arguments.missing)
    ratings = arguments.corpora / "verbs" / "mega-veridicality-v2.1-normalized.tsv"
    print_agreement(rated_slots(ratings), arguments.disagreements)


if __name__ == "__main__":
    main()
