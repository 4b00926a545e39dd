"""The built-in parser against a PMB CoNLL file, from raw text, scored by offsets.

python benchmarks/parser_accuracy.py CORPORA/pmb/layers-4.0.0/test.conll
"""

import argparse
from collections import Counter

from monogen.ccg import Sentence, Token
from monogen.polarity import Polarity, polarize
from monogen.readers import read
from monogen.readers.stream import parse

EVENTS = {"EPS", "ENS", "EFS", "EXS", "EXG", "EXT"}


def is_noun_or_verb(token: Token) -> bool:
    return token.semtag in EVENTS or (token.semtag in ("CON", "ROL") and token.category.name == "n")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("conll")
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    options.add_argument("--show", action="store_true", help="print each sentence with a wrong or lost mark")
    arguments = options.parse_args()
    golds = [item for item in read(arguments.conll) if isinstance(item, Sentence)]
    counts: Counter[str] = Counter()
    for gold, ours in zip(golds, parse((gold.text for gold in golds), model=arguments.model), strict=True):
        counts.update(
            sentences=1, derived=ours.derivation is not None, gold_derived=gold.derivation is not None
        )
        by_span = {(token.start, token.end): token for token in ours.tokens}
        gold_marked, marked, faults = polarize(gold), polarize(ours), []
        for token, gold_mark in zip(gold.tokens, gold_marked.marks, strict=True):
            counts["tokens"] += 1
            if same := by_span.get((token.start, token.end)):  # a token that is cut otherwise counts as wrong
                counts.update(
                    cut=1, category=same.category is token.category, semtag=same.semtag == token.semtag
                )
            if is_noun_or_verb(token) and gold_mark.polarity is not Polarity.UNKNOWN:
                # The token that holds the gold token's last character: a compound's head.
                mark = next(m for t, m in zip(ours.tokens, marked.marks, strict=True) if t.end >= token.end)
                outcome = "right" if mark.polarity is gold_mark.polarity else "wrong"
                outcome = "unknown" if mark.polarity is Polarity.UNKNOWN else outcome
                counts.update(("marked", outcome))
                faults += [outcome] * (outcome != "right")
        if faults and arguments.show:
            print(f"{max(faults)}\n  gold: {gold_marked}\n  ours: {marked}")
    counts["known"] = counts["right"] + counts["wrong"]
    for label, part, whole in (
        ("gold categories that give a derivation", "gold_derived", "sentences"),
        ("sentences with a derivation", "derived", "sentences"),
        ("tokens cut as in the gold", "cut", "tokens"),
        ("categories right", "category", "tokens"),
        ("semantic tags right", "semtag", "tokens"),
        ("nouns and verbs with the gold's polarity, when not unknown", "right", "known"),
        ("nouns and verbs that the gold marks and we leave unknown", "unknown", "marked"),
    ):
        print(f"{counts[part] / counts[whole]:7.2%} of {counts[whole]:>5,}  {label}")


if __name__ == "__main__":
    main()
