"""Finds again the steps that lead from a judged premise to its hypothesis."""

from collections.abc import Iterator
from random import Random

from monogen.ccg import Sentence
from monogen.checker.alignment import Side
from monogen.checker.search import Chain, Search
from monogen.natlog import Analysis
from monogen.readers.stream import parse
from monogen.rewrite import Candidate, Options, Rewriter
from training.score.judgements import Judgement

_CLAIMS = Rewriter(Options(edits=False, claims=True, contradictions=True))
_DRAWS = 4


def candidates(rows: list[Judgement]) -> Iterator[Candidate | None]:
    """None where today's rules give the pair no label."""
    sentences = parse(text for row in rows for text in (row.premise, row.hypothesis))
    for row, premise, hypothesis in zip(rows, sentences, sentences, strict=True):
        if row.is_claim:
            yield _claim(premise, row.hypothesis)
        elif premise.derivation and hypothesis.derivation:
            chain = Search().run(Chain(Side(Analysis(premise)), Side(Analysis(hypothesis))))
            yield Candidate(chain.links) if chain.links and chain.is_joined and chain.label else None
        else:
            yield None


def _claim(premise: Sentence, hypothesis: str) -> Candidate | None:
    """The generator draws only some of a sentence's claims at a time."""
    groups = (group for seed in range(_DRAWS) for group in _CLAIMS.rewrite(premise, Random(seed)).groups)
    return next((group.edits[0] for group in groups if group.edits[0].result == hypothesis), None)
