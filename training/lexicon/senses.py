"""Makes senses.json.gz: sense counts from the PMB, and the weights of Lesk's features."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import log

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from monogen.ccg import Sentence
from monogen.lexicon.forms import WordForms
from monogen.lexicon.wordnet import load_wordnet
from monogen.lexicon.wordnet.lesk import Lesk, SenseCounts, cues_of, stems

FOLDS = 10
SILVER_WEIGHT = 0.2  # its senses are a tagger's, only partly corrected
_COMMON_STEMS = 3000
_RIDGE = 1.0

# A token, its lemma and part of speech, the number of its sense, and how far that is trusted.
Example = tuple[WordForms, int, tuple[str, str], int, float]


def train_senses(gold: list[Sentence], silver: list[Sentence]) -> SenseCounts:
    """The weights are fitted on each fold with counts from the other folds, as new text will meet them."""
    folds = [list(_examples(gold[fold::FOLDS], 1.0)) for fold in range(FOLDS)]
    extra, rarity = list(_examples(silver, SILVER_WEIGHT)), _rarity()
    choices = defaultdict(list)
    for held in folds:
        lesk = Lesk(_count([e for fold in (*folds, extra) if fold is not held for e in fold], rarity))
        for forms, index, (lemma, pos), number, _ in held:
            numbers = [candidate.number for candidate in lesk.candidates(lemma, pos)]
            if len(numbers) > 1 and number in numbers:
                choices[pos].append((list(lesk.features(forms, index, lemma, pos)), numbers.index(number)))
    counts = _count([example for fold in (*folds, extra) for example in fold], rarity)
    counts.weights = {pos: _fit(found) for pos, found in choices.items()}
    return counts


def _examples(sentences: Iterable[Sentence], weight: float) -> Iterator[Example]:
    wordnet = load_wordnet()
    for forms in map(WordForms, sentences):
        for index, token in enumerate(forms.tokens):
            if token.sense and (headword := forms.headword(index)):
                senses, sense = wordnet.senses(*headword), wordnet.canonical(token.sense)
                if sense in senses:
                    yield forms, index, headword, senses.index(sense) + 1, weight


def _count(examples: list[Example], rarity: dict[str, float]) -> SenseCounts:
    wordnet, counts = load_wordnet(), SenseCounts(rarity=rarity)
    by_lexname: defaultdict[str, Counter[str]] = defaultdict(Counter)
    expected: defaultdict[str, float] = defaultdict(float)
    for forms, index, (lemma, pos), number, weight in examples:
        senses, cues = wordnet.senses(lemma, pos), list(cues_of(forms, index))
        lexname = wordnet.synset(senses[number - 1]).lexname
        for cue in ("", *(cue for kind, cue in cues if kind != "word")):
            by_lexname[cue][lexname] += 1
        for sense in senses:
            expected[wordnet.synset(sense).lexname] += 1 / len(senses)
        if len(senses) > 1:
            word = f"{lemma}.{pos}"
            by_cue = counts.cues.setdefault(word, {})
            for tally in (
                counts.senses.setdefault(word, {}),
                *(by_cue.setdefault(cue, {}) for _, cue in cues),
            ):
                tally[number] = round(tally.get(number, 0) + weight, 1)
    overall = by_lexname.pop("")
    counts.lexnames = {cue: _lifts(seen, overall) for cue, seen in by_lexname.items() if seen.total() > 2}
    counts.lexnames[""] = {name: round(log((overall[name] + 5) / (n + 5)), 2) for name, n in expected.items()}
    return counts


def _lifts(seen: Counter[str], overall: Counter[str], smoothing: float = 5) -> dict[str, float]:
    """How much likelier each lexicographer file is after a cue. The empty name stands for those not seen."""
    total = seen.total() + smoothing
    lifts = {name: (n * overall.total() / overall[name] + smoothing) / total for name, n in seen.items()}
    return {name: round(log(lift), 2) for name, lift in {**lifts, "": smoothing / total}.items()}


def _rarity() -> dict[str, float]:
    entries = [stems((s.gloss, *s.words, *s.examples)) for s in load_wordnet().all_synsets()]
    frequency = Counter(stem for entry in entries for stem in sorted(entry))
    return {stem: round(log(len(entries) / n), 1) for stem, n in frequency.most_common(_COMMON_STEMS)}


def _fit(choices: list[tuple[list[list[float]], int]]) -> list[float]:
    """Conditional logistic regression, which no scikit-learn model does: each word has its own candidates."""
    width = len(choices[0][0][0])
    features = np.zeros((len(choices), max(len(rows) for rows, _ in choices), width))
    absent = np.full(features.shape[:2], -np.inf)
    for place, (rows, _) in enumerate(choices):
        features[place, : len(rows)], absent[place, : len(rows)] = rows, 0
    right = features[np.arange(len(choices)), [answer for _, answer in choices]].sum(axis=0)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = features @ weights + absent
        totals = logsumexp(scores, axis=1, keepdims=True)
        gradient = np.einsum("wc,wcf->f", np.exp(scores - totals), features) - right + _RIDGE * weights
        return totals.sum() - right @ weights + _RIDGE * weights @ weights / 2, gradient

    return [
        round(float(weight), 3) for weight in minimize(loss, np.zeros(width), jac=True, method="L-BFGS-B").x
    ]
