"""One-way pairs from a sentence to its claims: as they are, shortened, reworded, changed or denied."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from msgspec.structs import replace

from monogen.ccg import Sentence
from monogen.natlog import Analysis, Edit, EditKind, Link, conclusion, judge
from monogen.natlog.drawing import drawn_claims
from monogen.natlog.edit import MODIFIERS, Family
from monogen.natlog.edits.claims.exchanges import exchanges, other_figures
from monogen.natlog.edits.claims.force import force_edits
from monogen.natlog.edits.knowledge import selection
from monogen.natlog.edits.removals import removals
from monogen.polarity import Relation
from monogen.rewrite.chains import Chain
from monogen.rewrite.changes import changes
from monogen.rewrite.contrasts import denial, equivalents
from monogen.rewrite.records import Candidate, Group, Options, TwinKind
from monogen.rewrite.twins import Variant

_MOST_CLAIMS = 4
_MOST_OF_A_KIND = 2  # changes to one claim
_MOST_DELETIONS = 2
_FEWEST_DROPPED = 3  # tokens
_SHORT = 9  # tokens: a claim this short is not cut further
_SUBSTITUTIONS = frozenset({EditKind.HYPERNYM, EditKind.HYPONYM})
_DENYING = Options(twins=frozenset({TwinKind.NEGATION, TwinKind.DETERMINER}))


def claim_groups(source: Analysis, options: Options, rng: Random) -> Iterator[Group]:
    drawn = drawn_claims(source)
    found = [Candidate((link,), claim=link.kind) for link in drawn if link.kind is EditKind.UNASSERTED]
    asserted: list[Chain] = [(link,) for link in drawn if link.kind is not EditKind.UNASSERTED]
    rng.shuffle(asserted)
    for chain in asserted[:_MOST_CLAIMS] or [()]:  # a sentence of one clause is its own claim
        found += _from_claim(source, chain, options, rng)
    for each in {each.result: each for each in reversed(found)}.values():
        label = conclusion(each.links)
        if label and each.result != source.text and (options.contradictions or label != "contradiction"):
            yield Group((each,), (each.text, each.result))


def in_passage(pair: Candidate, preceding: tuple[str, ...]) -> Candidate:
    """With the sentences before its source in its premise, unless those might settle a neutral claim."""
    source = pair.links[0].before
    links = (
        *selection([*(Analysis(Sentence("", text, ())) for text in preceding), source], len(preceding)),
        *pair.links,
    )
    return replace(pair, links=links) if conclusion(links) == pair.label else pair


def _from_claim(source: Analysis, drawing: Chain, options: Options, rng: Random) -> Iterator[Candidate]:
    kind = drawing[0].kind if drawing else EditKind.CLAUSE
    shortened = _shortened(source, drawing)
    for chain in filter(None, (drawing, shortened)):
        if len(chain[-1].after.tokens) <= len(source.tokens) - _FEWEST_DROPPED:
            yield Candidate(chain, claim=kind)
    chain = shortened
    claim = chain[-1].after if chain else source
    changing = [
        force_edits(claim),
        exchanges(claim, source),
        other_figures(claim) if options.contradictions else iter(()),
    ]
    for edits in changing:
        for link in _some(claim, list(edits), rng):
            yield Candidate((*chain, link), claim=link.kind)
    if not chain:
        return
    for link in _reworded(claim, options, rng):
        yield Candidate((*chain, link), claim=EditKind.FORCE if link.yields is Relation.REVERSE else kind)
    for route in _denials(claim, rng) if options.contradictions else ():
        yield Candidate((*chain, *route), claim=EditKind.DENIAL)


def _shortened(source: Analysis, chain: Chain) -> Chain:
    """Less its longest phrases that may go."""
    for _ in range(_MOST_DELETIONS):
        claim = chain[-1].after if chain else source
        edits = [edit for edit in removals(claim) if edit.kind.family in (*MODIFIERS, Family.CONJUNCT)]
        edits = (
            sorted(edits, key=lambda edit: edit.span[0] - edit.span[1]) if len(claim.tokens) > _SHORT else []
        )
        links = (judge(claim, edit, with_fluency=True) for edit in edits if edit.span[1] - edit.span[0] > 1)
        if not (link := next((each for each in links if conclusion([each]) == "entailment"), None)):
            break
        chain = (*chain, link)
    return chain


def _some(claim: Analysis, edits: list[Edit], rng: Random) -> Iterator[Link]:
    links = (judge(claim, edit, with_fluency=True) for edit in rng.sample(edits, len(edits)))
    return islice((link for link in links if not link.objection), _MOST_OF_A_KIND)


def _reworded(claim: Analysis, options: Options, rng: Random) -> Iterator[Link]:
    """With a wider or narrower word, or in the other voice."""
    places = range(len(claim.tokens))
    edits = [change.edit(claim, places) for change in changes(claim, _SUBSTITUTIONS & options.kinds)]
    yield from _some(claim, list(filter(None, edits)), rng)
    for form in islice(equivalents(Variant(claim, places)), 1):
        yield from form.route or ()


def _denials(claim: Analysis, rng: Random) -> Iterator[Chain]:
    own = Variant(claim, range(len(claim.tokens)))
    routes = (denial(own, twin).route for twin in islice(own.twins(claim.syntax.root, _DENYING, rng), 2))
    return islice(filter(None, routes), 1)
