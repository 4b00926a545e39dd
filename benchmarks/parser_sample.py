"""Print held-out sentences of real text that hold a negative, a universal or a condition, with their arrows.

python -m benchmarks.parser_sample CORPORA [--sentences 300] [--seed 0]

A reader counts the nouns and verbs whose arrow is wrong. The last line says how many have an arrow.
"""

import argparse
import random
import re
from collections.abc import Sequence

from monogen.ccg import RawText
from monogen.parsing.segments import Segment
from monogen.polarity import Polarity, polarize
from monogen.readers.prose.segmenting import segment
from monogen.readers.stream import parse
from training.corpus import Corpus

FILES = ("news.txt", "legal.txt", "biomedical.txt")
_TOKENISED = re.compile("<unk>|@")
_OPERATOR = re.compile(
    r"\b(?:no|not|never|none|nobody|nothing|neither|nor|without|few|cannot|every\w*|each|all|any\w*|if|unless|whenever)\b"
    r"|n['’]t\b",
    re.IGNORECASE,
)


def held_out_sentences(corpus: Corpus, names: Sequence[str] = FILES) -> list[str]:
    paragraphs = (text for name in names for text in corpus.paragraphs(name, held_out=True))
    parts = (part for text in paragraphs for part in segment(RawText("", text, is_paragraph=True)))
    return list(dict.fromkeys(part.text for part in parts if isinstance(part, Segment)))


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpora")
    options.add_argument("--sentences", type=int, default=300)
    options.add_argument("--seed", type=int, default=0)
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    arguments = options.parse_args()
    corpus, chance = Corpus(arguments.corpora), random.Random(arguments.seed)
    texts = []
    for names in (FILES, ("wikitext.txt",)):  # Wikipedia's tokenised text only makes up the number
        found = [
            text
            for text in held_out_sentences(corpus, names)
            if _OPERATOR.search(text) and not _TOKENISED.search(text)
        ]
        texts += chance.sample(found, len(found))
    words = arrows = 0
    for number, sentence in enumerate(parse(texts[: arguments.sentences], model=arguments.model), 1):
        shown = []
        for token, mark in zip(sentence.tokens, polarize(sentence).marks, strict=True):
            is_counted = (token.pos or "").startswith(("NN", "VB")) and token.lemma != "be"
            has_arrow = is_counted and mark.polarity is not Polarity.UNKNOWN
            words, arrows = words + is_counted, arrows + has_arrow
            shown.append(token.text + mark.polarity.arrow * has_arrow)
        print(f"{number}\t{' '.join(shown)}")
    print(f"{arrows:,} of {words:,} nouns and verbs have an arrow")


if __name__ == "__main__":
    main()
