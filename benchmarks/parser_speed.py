"""Text to polarity, beside the tagger and parser of spaCy's en_core_web_sm: CPU time on one thread.

python -m benchmarks.parser_speed CORPORA/text/tatoeba.txt [--spacy-model DIR]
"""

import argparse
import gc
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import spacy
from threadpoolctl import threadpool_limits

from monogen.parallel import collect_less_often
from monogen.parsing import parse
from monogen.polarity import polarize
from training.corpus import is_held_out

WARM_UP = 200
ODD_SPELLING = "Either/or."  # loads monogen's tokenizer: neither side is timed while it loads


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("text", type=Path, help="one sentence a line; only its held-out tenth is used")
    options.add_argument("--spacy-model", default="en_core_web_sm")
    options.add_argument("--model", help="a folder that `make tagger` wrote")
    options.add_argument("--sentences", type=int, default=7000)
    arguments = options.parse_args()
    lines = dict.fromkeys(filter(is_held_out, arguments.text.read_text(encoding="utf-8").splitlines()))
    texts = list(lines)[: WARM_UP + arguments.sentences]
    peer = spacy.load(arguments.spacy_model, exclude=["ner", "lemmatizer", "attribute_ruler"])
    runs: dict[str, Callable[[list[str]], Iterable[object]]] = {
        "monogen": lambda some: map(polarize, parse(some, model=arguments.model)),
        "spaCy": peer.pipe,
    }
    collect_less_often()  # as the commands do
    rates = {}
    with threadpool_limits(1):
        for name, run in runs.items():
            sum(1 for _ in run([*texts[:WARM_UP], ODD_SPELLING]))
            gc.collect()
            gc.freeze()  # or each would pay for searching the other's objects
            start = time.process_time()
            count = sum(1 for _ in run(texts[WARM_UP:]))
            rates[name] = count / (time.process_time() - start)
            print(f"{name:8} {rates[name]:8,.0f} sentences a second over {count:,}")
    print(f"monogen is {rates['monogen'] / rates['spaCy']:.2f} times as fast")


if __name__ == "__main__":
    main()
