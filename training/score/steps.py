"""Finds again the steps that lead from a judged premise to its hypothesis."""

from collections.abc import Iterator

from monogen.checker.alignment import Side
from monogen.checker.search import Chain, Search
from monogen.natlog import Analysis
from monogen.readers.stream import parse
from monogen.rewrite import Candidate
from training.score.judgements import Judgement


def candidates(rows: list[Judgement]) -> Iterator[Candidate | None]:
    """None where today's rules give the pair no label."""
    sentences = parse(text for row in rows for text in (row.premise, row.hypothesis))
    for premise, hypothesis in zip(sentences, sentences, strict=True):
        if premise.derivation and hypothesis.derivation:
            chain = Search().run(Chain(Side(Analysis(premise)), Side(Analysis(hypothesis))))
            yield Candidate(chain.links) if chain.links and chain.is_joined and chain.label else None
        else:
            yield None
