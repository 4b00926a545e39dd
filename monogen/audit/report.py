"""The audit of a set of pairs: every probe and count, as one JSON-ready record."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from monogen.audit.contents import contents
from monogen.audit.cues import cues, giveaways
from monogen.audit.folds import plan_for
from monogen.audit.probes import bayes_answers, confusion, logistic_answers
from monogen.audit.significance import BAYES_TOLERANCE, STRONG_TOLERANCE, against_majority
from monogen.audit.words import Vocabulary
from monogen.pairs import LabelledPair
from monogen.system.errors import MonogenError

MAX_LABELS = 20
STRONG_PROBE = "hypothesis_logistic"
# A label relates two sentences, so one sentence that tells it is a leak. The changed words may tell it
# rightly (an added "not" contradicts): that is a shortcut, and a fault only in a set meant to have none.
ONE_SENTENCE_PROBES = ("hypothesis_only", "premise_only", STRONG_PROBE)


def probe(
    everything: Sequence[LabelledPair],
    *,
    seed: int,
    quick: bool,
    links: bool,
    sample: int,
    workers: int | None,
) -> tuple[dict[str, Any], list[LabelledPair], list[LabelledPair]]:
    """The report, the easy pairs and the hard ones. `sample` bounds the pairs that the shallow model sees."""
    pairs = [pair for pair in everything if pair.label is not None]
    names = _label_names(pairs)
    labels = np.array([names.index(pair.label or "") for pair in pairs])
    plan = plan_for(pairs, seed)
    scored = plan.scored
    gold = labels[scored]
    hypotheses = [pair.hypothesis for pair in pairs]
    vocabulary = Vocabulary()
    views = vocabulary.views([pair.premise for pair in pairs], hypotheses)
    answers = {view: bayes_answers(terms, labels, plan) for view, terms in views.items()}
    probes = {
        view: {
            **against_majority(gold, answers[view], BAYES_TOLERANCE),
            "confusion": confusion(gold, answers[view], names),
            "giveaways": giveaways(terms, labels, vocabulary.names(view), names),
        }
        for view, terms in views.items()
    }
    shallow = None
    if not quick:
        from monogen.audit.shallow import shallow_model

        guesses = logistic_answers(hypotheses, labels, plan)
        probes[STRONG_PROBE] = {
            **against_majority(gold, guesses, STRONG_TOLERANCE),
            "confusion": confusion(gold, guesses, names),
        }
        shallow = shallow_model(pairs, labels, plan.sampled(sample, seed), links=links, workers=workers)
    is_easy = answers["hypothesis_only"] == gold
    easy, hard = ([pairs[row] for row in np.sort(scored[chosen])] for chosen in (is_easy, ~is_easy))
    report = {
        "pairs": len(pairs),
        "unlabelled": len(everything) - len(pairs),
        "method": plan.description,
        "scored": len(scored),
        "majority": probes["hypothesis_only"]["majority"],
        "majority_label": names[np.bincount(gold).argmax()],
        "probes": probes,
        **_flagged(probes, shallow),
        "cues": cues(pairs, labels, views, vocabulary),
        "subsets": {"easy": len(easy), "hard": len(hard)},
        "shallow": shallow,
        **contents(pairs),
        "vocabulary": _vocabulary(views["premise_only"], views["hypothesis_only"]),
    }
    return report, easy, hard


def _flagged(probes: dict[str, Any], shallow: dict[str, Any] | None) -> dict[str, list[str]]:
    biased = [name for name, score in probes.items() if score["biased"]]
    if shallow and shallow["without_negation"]["biased"]:
        biased.append("shallow_without_negation")
    return {
        "leaks": [name for name in biased if name in ONE_SENTENCE_PROBES],
        "shortcuts": [name for name in biased if name not in ONE_SENTENCE_PROBES],
        # Counting negative words is part of the logic, so a set without any fault may reward it.
        "warnings": ["shallow"] if shallow and shallow["biased"] else [],
    }


def _label_names(pairs: Sequence[LabelledPair]) -> list[str]:
    names = sorted({pair.label or "" for pair in pairs})
    if not names:
        raise MonogenError("no pair has a label: name the column that holds them with --label")
    if len(names) == 1:
        raise MonogenError(f"every pair is labelled {names[0]}: an audit needs two labels or more")
    if len(names) > MAX_LABELS:
        raise MonogenError(f"found {len(names)} different labels: name the right column with --label")
    return names


def _vocabulary(premises: csr_array, hypotheses: csr_array) -> dict[str, Any]:
    in_premises, in_hypotheses = premises.sum(axis=0, dtype=float), hypotheses.sum(axis=0, dtype=float)
    return {
        "words": len(in_premises),
        "used_once": int((in_premises + in_hypotheses == 1).sum()),
        "premise_length": in_premises.sum() / premises.shape[0],
        "hypothesis_length": in_hypotheses.sum() / hypotheses.shape[0],
    }
