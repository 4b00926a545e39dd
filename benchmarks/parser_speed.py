"""Text to polarity, beside the tagger and parser of spaCy's en_core_web_sm: by the clock, on one thread.

python -m benchmarks.parser_speed CORPORA [--spacy-model DIR]

Only held-out text is used, and no sentence twice. The two take turns, so a busy machine slows both alike.
"""

import argparse
import gc
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable

import spacy
from threadpoolctl import threadpool_limits

from benchmarks.parser_sample import held_out_sentences
from monogen.polarity import polarize
from monogen.readers.stream import parse
from monogen.system.parallel import collect_less_often
from training.corpus import Corpus

WARM_UP = 200
TURN = 256

Run = Callable[[list[str]], Iterable[object]]


def seconds(run: Run, texts: list[str]) -> float:
    start = time.perf_counter()
    for _ in run(texts):
        pass
    return time.perf_counter() - start


def compare(title: str, texts: list[str], runs: dict[str, Run]) -> None:
    for run in runs.values():
        seconds(run, texts[:WARM_UP])
    gc.collect()
    gc.freeze()  # or each would pay for searching the other's objects
    spent: Counter[str] = Counter()
    for start in range(WARM_UP, len(texts), TURN):
        spent.update({name: seconds(run, texts[start : start + TURN]) for name, run in runs.items()})
    rates = ", ".join(f"{name} {(len(texts) - WARM_UP) / spent[name]:,.0f}" for name in runs)
    print(f"{title}: {rates} sentences a second; {spent['spaCy'] / spent['monogen']:.2f} times as fast")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("corpora")
    options.add_argument("--spacy-model", default="en_core_web_sm")
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    arguments = options.parse_args()
    corpus = Corpus(arguments.corpora)
    peer = spacy.load(arguments.spacy_model, exclude=["ner", "lemmatizer", "attribute_ruler"])

    def ours(texts: list[str]) -> Iterable[object]:
        return map(polarize, parse(texts, model=arguments.model))

    def one_by_one(texts: list[str]) -> Iterable[object]:
        return (each for text in texts for each in ours([text]))

    real = held_out_sentences(corpus)
    short = list(dict.fromkeys(corpus.held_out_lines("pmb-2.1.0.txt")))
    wikipedia = held_out_sentences(corpus, ("wikitext.txt",))
    random.Random(0).shuffle(real)
    collect_less_often()  # as the commands do
    with threadpool_limits(1):
        compare("real/", real, {"monogen": ours, "spaCy": peer.pipe})
        compare("PMB text", short[:4000], {"monogen": ours, "spaCy": peer.pipe})
        ratio = seconds(one_by_one, short[4000:6000:2]) / seconds(ours, short[4001:6000:2])
        print(f"one sentence a call takes {ratio:.2f} times as long as a batch")
        cost = {}
        for length in (10, 40):
            texts = [
                text for text in wikipedia if abs(sum(map(str.isalnum, text.split())) - length) <= length / 5
            ]
            cost[length] = seconds(ours, texts) / len(texts)
        print(f"a sentence of 40 words costs {cost[40] / cost[10]:.1f} times one of 10")


if __name__ == "__main__":
    main()
