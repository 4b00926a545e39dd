"""Table sizes, and what the lexicon offers for a text: python -m benchmarks.lexicon_tables [TEXT]...

It reads the held-out tenth of each text, which no table has seen, or all of it with --all.
"""

import argparse
from collections import Counter
from pathlib import Path

from monogen.ccg import RawText
from monogen.lexicon import SentenceWords
from monogen.lexicon.tables import rows
from monogen.lexicon.usage.noun_groups import load_nouns
from monogen.readers.stream import parse
from training.corpus import is_held_out

KINDS = ("adjective", "degree", "noun_pp", "noun", "adverb", "verb_pp", "verb", "verb_phrase")
LEAST_WEIGHT = 0.5  # what the generator takes


def print_sizes() -> None:
    nouns = load_nouns().by_sense.values()
    print(f"{len(nouns)} nouns, {sum('source' not in noun.notes for noun in nouns)} of which may be put in")
    links, reach = sum(len(noun.parents) for noun in nouns), sum(len(noun.classes) for noun in nouns)
    print(f"{links} noun links, {reach} with those of several steps")
    print(f"{len({(row[0], row[1]) for row in rows('verbs.tsv')})} verb links")


def print_offers(path: Path, *, whole: bool) -> None:
    lines = [line for line in path.read_text("utf-8-sig").splitlines() if whole or is_held_out(line)]
    statements: Counter[str] = Counter()
    substitutions = set()
    for words in map(SentenceWords, parse(RawText("", line, is_paragraph=True) for line in lines)):
        if not words.syntax.is_statement:
            continue
        offered = set()
        for index, lemma in enumerate(words.lemmas):
            for new in words.replacements(index):
                if new.weight >= LEAST_WEIGHT:
                    offered.add("replacement")
                    substitutions.add(frozenset((lemma, new.lemma)))
            if any(new.weight >= LEAST_WEIGHT for kind in KINDS for new in words.additions(index, kind)):
                offered.add("addition")
        statements.update(["all", *offered, *(["either"] if offered else [])])
    total = statements.pop("all")
    shares = ", ".join(f"{name} {number / total:.0%}" for name, number in sorted(statements.items()))
    print(f"{path.name}: {total} statements; {shares}; {len(substitutions)} pairs of words")


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("texts", nargs="*", type=Path)
    arguments.add_argument("--all", action="store_true")
    options = arguments.parse_args()
    print_sizes()
    for text in options.texts:
        print_offers(text, whole=options.all)
