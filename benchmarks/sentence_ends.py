"""Compares sentence splitters on the paragraphs of a CoNLL-U file, such as ewt-dev.conllu.

A false cut can take a negative away from its sentence, so precision matters most.
"""

import argparse
import re
import time
from collections.abc import Callable, Iterable
from itertools import accumulate
from pathlib import Path

import pysbd
import sentencex
import spacy

from monogen.readers.prose.sentences import split_sentences

_FINISHED = re.compile(r"""[.?!…]["'”’)\]]*$""")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conllu", type=Path)
    blocks = re.split(r"(?m)^# newpar", parser.parse_args().conllu.read_text("utf-8"))
    paragraphs = [found for block in blocks if (found := re.findall(r"(?m)^# text = (.*)", block))]
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    splitters: dict[str, Callable[[str], Iterable[str]]] = {
        "spaCy's sentencizer": lambda text: [span.text for span in nlp(text).sents],
        "pysbd": pysbd.Segmenter().segment,
        "sentencex": lambda text: sentencex.segment("en", text),
        "monogen": split_sentences,
    }
    gold = [_ends(paragraph) for paragraph in paragraphs]
    # No splitter can find an end that has no stop.
    marked = [_ends(paragraph, only_marked=True) for paragraph in paragraphs]
    print(f"{len(paragraphs)} paragraphs, {sum(map(len, marked))} ends with a stop inside them\n")
    print("| splitter | false cuts | precision | recall | sentences a second |\n|---|---|---|---|---|")
    for name, split in splitters.items():
        split("Nobody saw Capt. Okafor. Owls hum.")
        start = time.process_time()
        found = [_ends(list(split(" ".join(paragraph)))) for paragraph in paragraphs]
        speed = sum(map(len, paragraphs)) / (time.process_time() - start)
        false = sum(len(ours - right) for ours, right in zip(found, gold, strict=True))
        hits = sum(len(ours & right) for ours, right in zip(found, marked, strict=True))
        precision, recall = 1 - false / sum(map(len, found)), hits / sum(map(len, marked))
        print(f"| {name} | {false} | {precision:.1%} | {recall:.1%} | {speed:,.0f} |")


def _ends(sentences: list[str], *, only_marked: bool = False) -> set[int]:
    """Places inside a paragraph, counted in characters other than spaces."""
    places = list(accumulate(len("".join(sentence.split())) for sentence in sentences))
    ends = zip(places, sentences, strict=True)
    return {at for at, sentence in ends if not only_marked or _FINISHED.search(sentence)} - set(places[-1:])


if __name__ == "__main__":
    main()
