"""From the sentences of a premise and a hypothesis to a verdict."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from monogen.checker.alignment import Side
from monogen.checker.guess import are_likely, is_one_likely_change, leftover
from monogen.checker.search import Chain, Search
from monogen.checker.verdict import UNEXPLAINED, UNKNOWN, Verdict
from monogen.natlog import Link, conclusion, judge, proof
from monogen.natlog.drawing import drawn_claims
from monogen.natlog.edits.knowledge import consequences, selection
from monogen.natlog.openings import opening_claim
from monogen.natlog.spelling import CLOSERS
from monogen.pairs import ENTAILMENT, NEUTRAL, ProofStep
from monogen.readers.prose.cleaning import original_span

MOST_SENTENCES = 10  # of the premise, from which a search starts
MOST_STARTS = 30  # those, and what follows from them
MOST_CLAIMS = 3  # tried if none of those gives a proof
_NO_VERDICT = Verdict(UNKNOWN, NEUTRAL, ())


def prove(texts: tuple[str, str], premises: Sequence[Side], hypotheses: Sequence[Side]) -> Verdict:
    """A hypothesis of several sentences may have one that the premise does not."""
    known = {side.said for side in premises}
    news = [side for side in hypotheses if side.said not in known] or hypotheses[:1]
    if (
        len(news) != 1
        or not premises
        or not all(side.keys and side.analysis.sentence.derivation for side in (*premises, *news))
    ):
        return _NO_VERDICT
    chains, starts = [], []
    for start in _starts(premises, news[0]):
        starts.append(start)
        chains.append(chain := Search().run(start))
        if chain.is_proof or len(chains) == MOST_STARTS:
            break
    if not chain.is_proof:
        chain = max(chains, key=lambda each: (each.is_joined, -len(each.links)))
        chain = _by_a_claim(starts[: min(len(premises), MOST_SENTENCES)], chain)
    # Another sentence of the premise may settle what one leaves open.
    if chain.is_joined and chain.label and (chain.is_proof or len(premises) == 1):
        guess = ENTAILMENT if chain.label == ENTAILMENT else NEUTRAL
        return Verdict(chain.label, guess, _record(chain.links, texts))
    return _guessed(starts[0], chain, texts)


def _by_a_claim(sentences: Sequence[Chain], whole: Chain) -> Chain:
    """A proof from a claim of one of the sentences. Else the first chain with a label, `whole` included."""
    if opening := next(_openings(sentences), None):
        return opening
    chains = [whole]
    for start in _claim_starts(sentences):
        chains.append(Search().run(start))
        if chains[-1].is_proof:
            return chains[-1]
    return next((chain for chain in chains if chain.is_joined and chain.label), whole)


def _openings(sentences: Sequence[Chain]) -> Iterator[Chain]:
    """Proofs of a hypothesis that is, word for word, the first clause of a sentence."""
    for sentence in sentences:
        left, right = sentence.left, sentence.right
        own, wanted = [*left.keys], [*right.keys.values()]
        if len(own) > len(wanted) and [left.keys[index] for index in own[: len(wanted)]] == wanted:
            cut = own[len(wanted) - 1] + 1
            while left.analysis.syntax.word(cut) in CLOSERS.values():
                cut += 1
            if link := opening_claim(left.analysis, right.analysis, cut):
                yield Chain(right, right, (*sentence.before, link))


def _claim_starts(sentences: Sequence[Chain]) -> list[Chain]:
    """Those with all the words that their sentence shares with the hypothesis, the most like it first."""
    hypothesis = sentences[0].right
    wanted, starts = _lemmas(hypothesis), []
    for sentence in sentences:
        shared = wanted & _lemmas(sentence.left)
        for link in drawn_claims(sentence.left.analysis, wanted) if shared else ():
            start = Chain(Side(link.after), hypothesis, (*sentence.before, link))
            if start.is_joined or (start.label == ENTAILMENT and shared <= _lemmas(start.left)):
                starts.append(start)
    starts.sort(
        key=lambda start: (not start.is_joined, len(wanted - _lemmas(start.left)), len(start.left.content))
    )
    return starts[:MOST_CLAIMS]


def _lemmas(side: Side) -> set[str]:
    return {*side.content.values()}


def _guessed(start: Chain, chain: Chain, texts: tuple[str, str]) -> Verdict:
    links, is_likely = chain.links, are_likely(chain.links)
    if not chain.is_joined:
        link, is_rest_likely = leftover(chain)
        links, is_likely = (*chain.before, link, *chain.after), is_likely and is_rest_likely
    is_likely = is_likely or is_one_likely_change(start.alignment)
    return Verdict(UNKNOWN, ENTAILMENT if is_likely else NEUTRAL, _record(links, texts))


def _starts(premises: Sequence[Side], hypothesis: Side) -> Iterator[Chain]:
    """The sentences of the premise that are most like the hypothesis, and then what the others make of it."""
    analyses = [side.analysis for side in premises]
    wanted = _lemmas(hypothesis)
    places = sorted(range(len(premises)), key=lambda place: -len(wanted & _lemmas(premises[place])))
    starts = [Chain(premises[i], hypothesis, selection(analyses, i)) for i in places[:MOST_SENTENCES]]
    yield from starts
    seen = {side.said for side in premises}
    for start in starts if len(premises) > 1 else ():
        for edit in consequences(start.left.analysis, analyses):
            link = judge(start.left.analysis, edit)
            if conclusion([link]) == ENTAILMENT and (side := Side(link.after)).said not in seen:
                seen.add(side.said)
                starts.append(Chain(side, hypothesis, (*start.before, link)))
                yield starts[-1]


def _record(links: Sequence[Link], texts: tuple[str, str]) -> tuple[ProofStep, ...]:
    """With the offsets of the premise as it was given, and the hypothesis as the last result."""
    steps = []
    for link, step in zip(links, proof(links), strict=True):
        start, end = original_span(texts[0], links[0].before.text, step.start, step.end)
        is_own = links[0].before.text[step.start : step.end] == step.from_
        steps.append(
            replace(
                step,
                from_=texts[0][start:end] if is_own else step.from_,
                start=start,
                end=end,
                relation=UNEXPLAINED if step.kind == "other" else step.relation,
                result=texts[1] if link is links[-1] else step.result,
            )
        )
    return tuple(steps)
