"""Puts drawn sentences through monogen, and holds its marks against the models."""

import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from tests.model_checker import trees
from tests.model_checker.grammar import MAX_DEPTH, draw
from tests.model_checker.search import broken_laws, search

BATCH = 500
ROUNDS = 1000
# A wrong arrow on a non-monotone word shows only in some of the models in which the word matters.
ENOUGH = 16
LAWS = {
    **{law: {law} for law in ("additive", "multiplicative", "anti-additive", "anti-multiplicative")},
    "morphism": {"additive", "multiplicative"},
    "anti-morphism": {"anti-additive", "anti-multiplicative"},
}


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    # "wrong", "wrong signature", "unknown", "unwitnessed" (a = without both counter-models) or "unread"
    faults: list[tuple[str, str]] = field(default_factory=list)

    def add(self, kind, details):
        self.counts[kind] += 1
        self.faults.append((kind, details))


def _checked(tree):
    return [leaf for leaf in tree.leaves() if leaf.meaning]


def _marks_of(words, marked):
    """Readers may join or split tokens, so words are found by their spelling, in order."""
    remaining = zip(marked.tokens, marked.marks, strict=True)
    return [
        next((mark for token, mark in remaining if token.text.lower() == each.text), None) for each in words
    ]


def _marked(sentences, numbers, printer, path, operators):
    from monogen.polarity import polarize
    from monogen.readers import read

    path.write_text("".join(map(printer, [each.tree for each in sentences], numbers)), encoding="utf-8")
    return [polarize(sentence, operators) for sentence in read(path, strict=True)]


def check(count, *, seed=0, operators=None, max_depth=MAX_DEPTH):
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        for start in range(1, count + 1, BATCH):
            numbers = range(start, min(start + BATCH, count + 1))
            pmb, bank = (
                [draw(seed, n, pmb=flag, max_depth=max_depth) for n in numbers] for flag in (True, False)
            )
            from_pmb = _marked(pmb, numbers, trees.prolog, Path(folder, "drawn.parse.tags"), operators)
            from_bank = _marked(bank, numbers, trees.auto, Path(folder, "drawn.auto"), operators)
            for number, sentence, *marked in zip(numbers, pmb, from_pmb, from_bank, strict=True):
                _judge(sentence, dict(zip(("PMB", "CCGbank"), marked, strict=True)), seed, number, report)
    return report


def _judge(sentence, analyses, seed, number, report):
    words = _checked(sentence.tree)
    marks = {convention: _marks_of(words, marked) for convention, marked in analyses.items()}
    doubted = {
        word.meaning
        for found in marks.values()
        for word, mark in zip(words, found, strict=True)
        if mark and mark.polarity == "nonmonotone"
    }
    evidence = search(
        sentence.meaning,
        [word.meaning for word in words],
        random.Random(f"{seed} {number} models"),
        satisfied=lambda word, found: all(found) or (word not in doubted and sum(found) >= ENOUGH),
        rounds=ROUNDS,
    )
    report.counts["sentences"] += 1
    for convention, found in marks.items():
        for word, mark in zip(words, found, strict=True):
            fault = _fault(word, mark, evidence[word.meaning], report.counts)
            if not fault and (laws := LAWS.get(mark.signature)):
                report.counts["signatures with a law to keep"] += 1
                rng = random.Random(f"{seed} {number} laws")
                fault = laws & broken_laws(sentence.meaning, word.meaning, rng) and "wrong signature"
            if fault:
                steps = mark.operators if mark else []
                report.add(fault, f"{convention} {number}, {word.text!r} {steps}: {analyses[convention]}")


def _fault(word, mark, evidence, counts):
    if mark is None:
        return "unread"
    polarity = str(mark.polarity)
    if polarity == "unknown":
        if word.pos.startswith(("NN", "VB")):
            return "unknown"
        counts["other words left unknown"] += 1
        return None
    counts[f"marked {polarity}"] += 1
    if polarity == "nonmonotone":
        return None if all(evidence) else "unwitnessed"
    counts["arrows under four flips or more"] += mark.depth >= 4
    counts["arrows that no model put to the test"] += not any(evidence)
    return "wrong" if (evidence.lost if polarity == "up" else evidence.gained) else None


def true_marks(number, *, seed=0, max_depth=MAX_DEPTH):
    """A sentence as plain text, with the marks that the models give its words on the drawn reading."""
    sentence = draw(seed, number, pmb=True, max_depth=max_depth)
    text, places = trees.spelled(sentence.tree)
    evidence = search(
        sentence.meaning,
        [word.meaning for word in _checked(sentence.tree)],
        random.Random(f"{seed} {number} models"),
        satisfied=lambda word, found: all(found) or sum(found) >= 10 * ENOUGH,
        rounds=ROUNDS,
    )
    words = [
        {"text": text[start:end], "start": start, "end": end, "pos": word.pos, "polarity": _polarity(found)}
        for word, start, end in places
        if any(found := evidence.get(word.meaning, ()))
    ]
    return {"text": text, "words": words}


def _polarity(evidence):
    return "nonmonotone" if all(evidence) else "up" if evidence.gained else "down"
