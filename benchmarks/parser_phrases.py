"""Gold phrases of the English Web Treebank that the parser finds from raw text, with and without doubt.

python -m benchmarks.parser_phrases CORPORA [--spacy-model DIR]

A gold phrase is the span of a subject, object, oblique, nominal modifier or clause of two or more words, less
its outer punctuation, in a sentence of 6 to 40 words. It is found if it is a phrase or token of the output.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from monogen.ccg import RawText, Sentence
from monogen.readers.stream import parse
from training.corpus import Corpus
from training.tagger.running_text import treebank

RELATIONS = {"nsubj", "obj", "obl", "nmod", "acl", "acl:relcl", "advcl", "ccomp"}
SHORTEST, LONGEST = 6, 40

Span = tuple[int, int]


def trimmed(text: str, start: int, end: int) -> Span:
    """In letters and digits, counted back from the end: cleaning may drop a list's number or a mark."""
    return -sum(map(str.isalnum, text[start:])), -sum(map(str.isalnum, text[end:]))


def length(gold: RawText) -> int:
    return sum(arc.relation != "punct" for arc in gold.tree)


def gold_phrases(gold: RawText) -> Iterator[Span]:
    below: list[list[int]] = [[] for _ in gold.tree]
    for index, arc in enumerate(gold.tree):
        word = index
        while arc.relation != "punct":
            below[word].append(index)
            if word == (word := gold.tree[word].head):
                break
    for arc, words in zip(gold.tree, below, strict=True):
        if arc.relation in RELATIONS and len(words) > 1:
            yield trimmed(gold.text, gold.tree[words[0]].start, gold.tree[words[-1]].end)


def characters(sentence: Sentence, start: int, end: int) -> Span:
    return trimmed(sentence.text, sentence.tokens[start].start, sentence.tokens[end - 1].end)


def our_phrases(sentence: Sentence) -> set[Span]:
    nodes = sentence.derivation.walk() if sentence.derivation else ()
    return {characters(sentence, node.start, node.end) for node in nodes}


def is_doubted(sentence: Sentence, phrase: Span) -> bool:
    """Whether a doubt touches the phrase's extent: it holds some of a doubt's heads and not all, or lies in a
    doubt that names none."""
    for (start, end), heads in zip(sentence.doubts, sentence.doubt_heads, strict=True):
        first, last = characters(sentence, start, end)
        inside = {phrase[0] <= characters(sentence, head, head + 1)[0] < phrase[1] for head in heads}
        if len(inside) == 2 or (not heads and first < phrase[1] and phrase[0] < last):
            return True
    return False


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpora")
    options.add_argument(
        "--part", choices=("dev", "tuning"), default="dev", help="choose thresholds on tuning"
    )
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    options.add_argument("--spacy-model", help="en_core_web_sm, or its folder")
    arguments = options.parse_args()
    golds = [gold for gold in treebank(Corpus(arguments.corpora), arguments.part) if length(gold) <= LONGEST]
    counts: Counter[str] = Counter()
    for gold, ours in zip(golds, parse((gold.text for gold in golds), model=arguments.model), strict=True):
        counts.update(sentences=1, derived=ours.derivation is not None, fitted=() not in ours.doubt_heads)
        if length(gold) >= SHORTEST:
            found = our_phrases(ours)
            for phrase in gold_phrases(gold):
                kind = "doubted" if is_doubted(ours, phrase) else "sure"
                counts.update(
                    {"phrases": 1, "found": phrase in found, kind: 1, f"{kind} found": phrase in found}
                )
    rows = [
        ("gold phrases found", "found", "phrases"),
        ("  where no doubt touches them", "sure found", "sure"),
        ("  where one does", "doubted found", "doubted"),
        (f"sentences of up to {LONGEST} words with a derivation", "derived", "sentences"),
        ("  and with no phrase that could go anywhere", "fitted", "sentences"),
    ]
    if arguments.spacy_model:
        import spacy

        golds = [gold for gold in golds if length(gold) >= SHORTEST]
        peer = spacy.load(arguments.spacy_model, exclude=["ner", "lemmatizer"])
        for gold, doc in zip(golds, peer.pipe(gold.text for gold in golds), strict=True):
            found = {trimmed(gold.text, t.left_edge.idx, t.right_edge.idx + len(t.right_edge)) for t in doc}
            counts["spacy"] += sum(phrase in found for phrase in gold_phrases(gold))
        rows.append(("gold phrases found by spaCy", "spacy", "phrases"))
    for label, part, whole in rows:
        print(f"{counts[part] / max(counts[whole], 1):7.2%} of {counts[whole]:>5,}  {label}")


if __name__ == "__main__":
    main()
