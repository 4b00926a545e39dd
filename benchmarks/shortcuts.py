"""Whether a dataset's labels can be guessed from one sentence, and how its yield holds up, at each size.

python -m benchmarks.shortcuts CORPORA [--recipe NAME]... [--size N]...

For each size, the probes learn from a run on that many sentences and are scored on a separate run,
on 10,000 others.
Half of the sentences are everyday ones, and half are news, contracts, abstracts, Wikipedia and web text.
"""

import argparse
from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

import monogen
from monogen.audit.folds import Plan
from monogen.audit.probes import bayes_answers, logistic_answers
from monogen.audit.words import Vocabulary, words
from monogen.ccg import RawText
from monogen.dataset.recipe import load_recipe
from monogen.pairs import LABELS, Pair
from monogen.readers.prose.segmenting import segment
from training.corpus import Corpus
from training.lexicon.sentences import edited_prose, mixed_prose

SCORED = 10_000


def sentences(corpus: Corpus, count: int) -> list[str]:
    abstracts = (RawText("", text, True) for text in corpus.paragraphs("biomedical.txt"))
    prose = [*edited_prose(corpus), *mixed_prose(corpus), *abstracts]
    rng = Random(0)
    rng.shuffle(prose)
    real = list(islice((each.text for raw in prose for each in segment(raw)), count // 2))
    found = real + rng.sample(list(corpus.training_lines()), count - len(real))
    return rng.sample(found, count)


def gains(learned: list[Pair], scored: list[Pair]) -> dict[str, float]:
    """Each probe's accuracy less the majority's, in points."""
    pairs = learned + scored
    labels = np.array([LABELS.index(pair.label) for pair in pairs])
    plan = Plan([(np.arange(len(learned)), np.arange(len(learned), len(pairs)))], "")
    premises, hypotheses = [pair.premise for pair in pairs], [pair.hypothesis for pair in pairs]
    views, gold = Vocabulary().views(premises, hypotheses), labels[plan.scored]
    answers = {
        "Bayes on the premise": bayes_answers(views["premise_only"], labels, plan),
        "Bayes on the hypothesis": bayes_answers(views["hypothesis_only"], labels, plan),
        "regression on the hypothesis": logistic_answers(hypotheses, labels, plan),
    }
    return {
        name: 100 * ((each == gold).sum() - np.bincount(gold).max()) / len(gold)
        for name, each in answers.items()
    }


def length_rule(pairs: list[Pair]) -> float:
    """The accuracy of "the hypothesis is entailed just if it is the shorter", where the lengths differ."""
    gaps = [(len(words(pair.premise)) - len(words(pair.hypothesis)), pair.label) for pair in pairs]
    return float(np.mean([(gap > 0) == (label == "entailment") for gap, label in gaps if gap]))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora")
    arguments.add_argument("--recipe", action="append")
    arguments.add_argument("--size", type=int, action="append")
    options = arguments.parse_args()
    sizes = options.size or [500, 5000, 50_000]
    texts = sentences(Corpus(options.corpora), max(sizes) + SCORED)
    for recipe in options.recipe or ["default", "three-way", "training"]:
        unfilled = replace(load_recipe(recipe), fill=0)  # or both runs would hold the same filling pairs
        scored = list(monogen.generate(texts[:SCORED], recipe=unfilled, workers=None))
        for size in sizes:
            pairs = list(monogen.generate(texts[SCORED : SCORED + size], recipe=unfilled, workers=None))
            probes = ", ".join(f"{name} {gain:+.1f}" for name, gain in gains(pairs, scored).items())
            print(
                f"{recipe}, {size:,} sentences: {len(pairs) / size:.2f} pairs each, "
                f"length rule {length_rule(pairs):.1%}, {probes} (on {len(scored):,} pairs)",
                flush=True,
            )


if __name__ == "__main__":
    main()
