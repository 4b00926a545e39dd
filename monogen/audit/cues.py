"""Cues: things that anybody can see in a pair, and that go with one label."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array, hstack
from scipy.special import bdtrc

from monogen.audit.significance import ALPHA, Integers
from monogen.audit.words import Vocabulary, negation_words
from monogen.pairs import LabelledPair

CUES = 3  # of one sentence, and as many of both
_EXAMPLES = 2
_GIVEAWAYS = 10
_CANDIDATES = 200  # the strongest, among which unlike cues are sought
_SHORT_SENTENCE = 5  # tokens
_ALIKE = 0.6  # the share of their pairs that two words must have in common to be named together
_NEGATIVE_AT_TIMES = {"few"}  # not after "a", which a bag of words cannot see
_EASILY_READ = 90  # characters of an example's two sentences

Flags = NDArray[np.bool_]


class _Tell(NamedTuple):
    column: int
    label: int
    pairs: int
    share: float
    z: float


def giveaways(
    terms: csr_array, labels: Integers, words: Sequence[str], names: Sequence[str]
) -> dict[str, list[dict[str, Any]]]:
    """For each label, the words that tell it, the strongest first."""
    tells = _tells(terms.sign(), labels)
    return {
        name: [
            {"word": words[tell.column], "pairs": tell.pairs, "share": tell.share, "z": tell.z}
            for tell in tells
            if tell.label == label
        ][:_GIVEAWAYS]
        for label, name in enumerate(names)
    }


def cues(
    pairs: Sequence[LabelledPair], labels: Integers, views: Mapping[str, csr_array], vocabulary: Vocabulary
) -> list[dict[str, Any]]:
    """The few cues that matter. Of two that pick out much the same pairs, only the stronger is given."""
    in_one, in_both = _shapes(views, vocabulary.names("premise_only"))
    found = []
    for sees, shapes, seen in (
        ("one sentence", in_one, ("hypothesis_only", "premise_only")),
        ("both sentences", in_both, ("edit_only",)),
    ):
        shape_columns = csr_array(np.column_stack(list(shapes.values())), dtype=np.float32)
        table = hstack([shape_columns, *(views[view] for view in seen)], format="csc").sign()
        terms = [("", shape) for shape in shapes]
        terms += [(view, term) for view in seen for term in vocabulary.names(view)]
        tells = _tells(table, labels)[:_CANDIDATES]
        for tell, rows in _unlike(tells, table):
            view, agreeing = terms[tell.column][0], rows[labels[rows] == tell.label]
            peers = (other for other in tells if view and terms[other.column][0] == view and other != tell)
            alike = [describe(*terms[peer.column]) for peer in peers if _meet(rows, _rows(peer, table))]
            found.append(
                {
                    "cue": describe(*terms[tell.column]),
                    "sees": sees,
                    "label": pairs[agreeing[0]].label,
                    "pairs": tell.pairs,
                    "share": tell.share,
                    "overall": float((labels == tell.label).mean()),
                    "alike": alike[:CUES],
                    "examples": _examples(pairs, agreeing),
                }
            )
    return found


def describe(view: str, term: str) -> str:
    """A term of one of the vocabulary's views, in words. A term of no view is in words already."""
    if not view:
        return term
    if view == "edit_only":
        return f"“{term[1:]}” {'added' if term[0] == '+' else 'removed'}"
    return f"“{term}” in the {view.removesuffix('_only')}"


def _tells(present: csr_array | csc_array, labels: Integers) -> list[_Tell]:
    """The columns whose pairs have a label at least halfway from its overall share to always, by z-score.

    Among thousands of words some do so by chance, so the test allows for their number (Bonferroni).
    """
    counts = present.T @ np.eye(labels.max() + 1)[labels]
    totals, prior = counts.sum(axis=1).astype(int), np.bincount(labels) / len(labels)
    column, label = np.nonzero((counts > 0) & (counts >= np.outer(totals, (1 + prior) / 2)))
    count, total, chance = counts[column, label], totals[column], prior[label]
    z = (count - total * chance) / np.sqrt(total * chance * (1 - chance))
    is_real = bdtrc(count - 1, total, chance) * np.count_nonzero(totals > 1) * len(prior) < ALPHA
    return [
        _Tell(int(column[at]), int(label[at]), int(total[at]), float(count[at] / total[at]), float(z[at]))
        for at in np.argsort(-z, kind="stable")
        if is_real[at]
    ]


def _unlike(tells: Sequence[_Tell], table: csc_array) -> Iterator[tuple[_Tell, Integers]]:
    covered, given = np.zeros(table.shape[0], bool), 0
    for tell in tells:
        rows = _rows(tell, table)
        if covered[rows].mean() < 0.5 and given < CUES:
            covered[rows], given = True, given + 1
            yield tell, rows


def _rows(tell: _Tell, table: csc_array) -> Integers:
    return np.asarray(table.indices[table.indptr[tell.column] : table.indptr[tell.column + 1]])


def _meet(one: Integers, other: Integers) -> bool:
    fewer, more = sorted((len(one), len(other)))
    return fewer >= _ALIKE * more and len(np.intersect1d(one, other)) >= _ALIKE * more


def _shapes(
    views: Mapping[str, csr_array], words: Sequence[str]
) -> tuple[dict[str, Flags], dict[str, Flags]]:
    """Cues that are no single word: those in one sentence, and those in how the two differ."""
    negatives = negation_words() - _NEGATIVE_AT_TIMES
    is_negative = np.array([word in negatives for word in words], np.float32)
    premise, hypothesis, edit = views["premise_only"], views["hypothesis_only"], views["edit_only"]
    negated, negates = premise @ is_negative > 0, hypothesis @ is_negative > 0
    removed, added = (edit[:, sign::2].sum(axis=1) for sign in (0, 1))
    length = hypothesis.sum(axis=1)
    in_one = {
        "a negative word in the hypothesis": negates,
        "a negative word in the premise": negated,
        f"a hypothesis of at most {_SHORT_SENTENCE} tokens": length <= _SHORT_SENTENCE,
    }
    negations = {
        "a negative word in only one sentence": negated != negates,
        "a negative word in the hypothesis but not the premise": negates & ~negated,
        "a negative word in the premise but not the hypothesis": negated & ~negates,
        "a negative word in both sentences": negated & negates,
        "no negative word": ~negated & ~negates,
    }
    changes = {
        "the hypothesis only adds words": (added > 0) & (removed == 0),
        "the hypothesis only drops words": (added == 0) & (removed > 0),
        "the hypothesis is longer": added > removed,
        "the hypothesis is shorter": added < removed,
        "at most two of the hypothesis's words are new": added <= 2,
        "over a third of the hypothesis's words are new": 3 * added > length,
    }
    both = {
        f"{one}, and {other}": negations[one] & changes[other] for one, other in product(negations, changes)
    }
    return in_one, negations | changes | both


def _examples(pairs: Sequence[LabelledPair], rows: Integers) -> list[dict[str, str]]:
    """From different parts of the file, as neighbours tend to be alike, and short if there is a choice."""

    def excess(pair: LabelledPair) -> int:
        return max(len(pair.premise) + len(pair.hypothesis), _EASILY_READ)

    parts = (part[:50] for part in np.array_split(rows, _EXAMPLES) if len(part))
    chosen = (min((pairs[row] for row in part), key=excess) for part in parts)
    return [{"premise": pair.premise, "hypothesis": pair.hypothesis} for pair in chosen]
