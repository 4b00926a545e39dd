"""How much of held-out text has a lexicon entry, and how the verbs' implications agree with people's ratings.

python -m benchmarks.lexicon_entries CORPORA [--plain] [--missing 30] [--disagreements]

Coverage counts the tokens of verbs, adjectives, adverbs, prepositions, and of nouns that may take a phrase:
those before a preposition, "to" or "that". A token is covered if the table of its own class has its lemma.
Names, numbers and the words of operators.yaml (be, have, not, if, without) are not counted.

EWT's development set and the held-out tenth of MASC come with tags. With --plain, the built-in parser tags
the held-out tenth of the plain texts too, and its wrong tags count against the lexicon.

MegaVeridicality's normalised file (White and Rawlins) gives a verb in a frame one score for the plain and
the negated sentence together: high if the clause is true in both, low if it is false in both. So it tests
the sum of an implication's two signs, and cannot tell "manage" (+-) from "fail" (-+) or "say" (oo).
"""

import argparse
import csv
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from scipy.stats import spearmanr

from monogen.lexicon.entries import WordClass, entry, lemmas
from monogen.lexicon.entries.lookup import forms_of, listed_lemma
from monogen.polarity.operators import load_operators
from monogen.readers.prose.sentences import split_sentences
from monogen.readers.stream import parse
from training.corpus import is_held_out

PLAIN_TEXTS = ("news", "biomedical", "legal", "wikitext")
CLASS_OF_TAG: dict[str, WordClass] = {
    **dict.fromkeys(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"), "verbs"),
    **dict.fromkeys(("JJ", "JJR", "JJS"), "adjectives"),
    **dict.fromkeys(("RB", "RBR", "RBS"), "adverbs"),
    "IN": "prepositions",
    **dict.fromkeys(("NN", "NNS"), "nouns"),
}
SLOT_OF_FRAME = {
    "NP Ved that S": "clause",
    "NP was Ved that S": "clause",
    "NP Ved to VP[+eventive]": "infinitive",
    "NP Ved NP to VP[+eventive]": "infinitive",
}
FACTIVE_SCORE = 1.0  # "know that" scores 1.5, "prove that" 0.0 and "say that" -0.8


class Word(NamedTuple):
    text: str
    tag: str


class Rated(NamedTuple):
    verb: str
    slot: str
    signs: str
    score: float

    @property
    def agrees(self) -> bool:
        return (self.signs == "++") == (self.score >= FACTIVE_SCORE)


def conllu_words(text: str) -> Iterator[Word]:
    for line in text.splitlines():
        columns = line.split("\t")
        if columns[0].isdigit():
            yield Word(columns[1], columns[4])


def masc_sentences(path: Path) -> Iterator[list[Word]]:
    with zipfile.ZipFile(path) as archive:
        for name in filter(re.compile(r"/(spoken|written)/.+").search, archive.namelist()):
            for line in archive.read(name).decode("utf-8").splitlines():
                yield [Word(*token.rpartition("_")[::2]) for token in line.split()]


def held_out_masc_words(path: Path) -> Iterator[Word]:
    for sentence in masc_sentences(path):
        if is_held_out(" ".join(word.text for word in sentence)):
            yield from sentence


def held_out_parsed_words(path: Path) -> Iterator[Word]:
    paragraphs = filter(is_held_out, path.read_text("utf-8").splitlines())
    for sentence in parse(text for paragraph in paragraphs for text in split_sentences(paragraph)):
        for token in sentence.tokens:
            yield Word(token.text, token.pos or "")


@cache
def operator_words() -> set[str]:
    table = load_operators()
    operators = table.operators.values()
    verbs = {verb for operator in operators for verb in operator.verbs}
    forms = {form for verb in verbs for form in (*forms_of(verb), *table.irregular.get(verb, ()))}
    return {*table.spellings, *forms, *(word for operator in operators for word in operator.words)}


def count_tokens(words: Iterable[Word]) -> dict[WordClass, Counter[str]]:
    number = re.compile(load_operators().classes["number"].spelling)
    counts: dict[WordClass, Counter[str]] = defaultdict(Counter)
    for word, following in pairwise([*words, Word("", "")]):
        word_class, text = CLASS_OF_TAG.get(word.tag), word.text.lower().replace("\u2019", "'")
        is_word = text[:1].isalpha() and text != "unk" and not number.fullmatch(text)
        if word_class is None or not is_word or text in operator_words():
            continue
        if (pair := f"{text} {following.text.lower()}") in lemmas(word_class):  # "out of"
            text = pair
        if word_class != "nouns" or following.tag in ("IN", "TO"):
            counts[word_class][text] += 1
    return counts


def unlisted_among(counts: Counter[str], word_class: WordClass) -> Counter[str]:
    return Counter({text: n for text, n in counts.items() if listed_lemma(text, word_class) is None})


def print_coverage(name: str, words: Iterable[Word], missing: int) -> None:
    tokens = count_tokens(words)
    rows = {str(each): (tokens[each], unlisted_among(tokens[each], each)) for each in sorted(tokens)}
    rows["all"] = (sum(tokens.values(), Counter()), sum((row[1] for row in rows.values()), Counter()))
    print(name)
    for label, (counts, unlisted) in rows.items():
        share = 1 - unlisted.total() / counts.total()
        commonest = ", ".join(text for text, _ in unlisted.most_common(missing))
        print(f"  {label:14}{share:7.1%} of {counts.total():5}  {commonest}".rstrip())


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
    options.add_argument("--plain", action="store_true", help="parse and count the plain texts too")
    options.add_argument(
        "--missing", type=int, default=0, help="name this many of the commonest unlisted words"
    )
    options.add_argument(
        "--disagreements", action="store_true", help="list the slots that people rate otherwise"
    )
    arguments = options.parse_args()
    real = arguments.corpora / "real"
    print(", ".join(f"{len(lemmas(name))} {name}" for name in dict.fromkeys(CLASS_OF_TAG.values())))
    texts = {
        "ewt-dev": list(conllu_words((real / "ewt-dev.conllu").read_text("utf-8"))),
        "held-out tenth: MASC": list(held_out_masc_words(real / "masc_tagged.zip")),
    }
    if arguments.plain:
        plain = {name: list(held_out_parsed_words(real / f"{name}.txt")) for name in PLAIN_TEXTS}
        plain["all four"] = [word for words in plain.values() for word in words]
        texts |= {f"held-out tenth: {name}": words for name, words in plain.items()}
    for name, words in texts.items():
        print_coverage(name, words, arguments.missing)
    ratings = arguments.corpora / "verbs" / "mega-veridicality-v2.1-normalized.tsv"
    print_agreement(rated_slots(ratings), arguments.disagreements)


if __name__ == "__main__":
    main()
