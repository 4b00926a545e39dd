"""Agreement with Hu and Moss's arrows on nouns, verbs and adjectives, from plain text.

python benchmarks/parser_hu_moss.py CORPORA/polarity/hu-moss.txt
"""

import argparse
from collections import Counter
from pathlib import Path

from monogen.polarity import Polarity, polarize
from monogen.readers.stream import parse


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("file", type=Path)
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    arguments = options.parse_args()
    lines = [line.split() for line in arguments.file.read_text(encoding="utf-8").splitlines() if line.strip()]
    texts = (" ".join(word[:-1] for word in line) for line in lines)
    counts: Counter[str] = Counter()
    for line, sentence in zip(lines, parse(texts, model=arguments.model), strict=True):
        marked, differing = polarize(sentence), []
        for index, (token, mark) in enumerate(zip(marked.tokens, marked.marks, strict=True)):
            if (
                not (token.pos or "").startswith(("NN", "VB", "JJ"))
                or marked.operator_names[index] in QUANTIFIERS
            ):
                continue
            theirs = line[sentence.text.count(" ", 0, token.end)][-1]  # of a multiword token's last word
            if mark.polarity is Polarity.UNKNOWN:
                counts["unknown"] += 1
            elif mark.polarity.arrow == theirs:
                counts["agree"] += 1
            elif theirs == "=" and has_exact_numeral(line):
                counts["numeral"] += 1
            else:
                counts["disagree"] += 1
                differing.append(token.text)
        if differing:
            print(f"theirs: {' '.join(line)}\nours:   {marked}\n        on {', '.join(differing)}")
    judged = counts["agree"] + counts["disagree"]
    print(f"{counts['agree']} of {judged} marked words agree ({counts['agree'] / judged:.1%})")
    print(f"{counts['numeral']} more are = for them beside a bare numeral that they read as exact")
    print(
        f"{counts['unknown']} of {counts.total()} are left unknown ({counts['unknown'] / counts.total():.1%})"
    )


QUANTIFIERS = {"few", "many", "most", "several", "a few", "not many", "more", "fewer"}  # tagged as adjectives
NUMERALS = {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}


def has_exact_numeral(line: list[str]) -> bool:
    """Whether they put = on the word after a numeral that no "exactly" or "at least" modifies."""
    return any(
        after.endswith("=")
        and (word[:-1].lower() in NUMERALS or word[:-1].isdigit())
        and before[:-1].lower() not in ("exactly", "least", "most", "than", "but")
        for before, word, after in zip(["", *line], line, line[1:], strict=False)
    )


if __name__ == "__main__":
    main()
