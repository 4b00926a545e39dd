"""The claims that a sentence asserts, as `monogen claims` gives them."""

from typing import Any

import msgspec

from monogen.ccg import Sentence
from monogen.natlog import Analysis, EditKind, proof
from monogen.natlog.drawing import drawn_claims
from monogen.natlog.edits.claims import claim_edits
from monogen.pairs import ProofStep, Source
from monogen.polarity import Relation
from monogen.rewrite.screening import objection_to_sentence, prepared
from monogen.settings import Settings
from monogen.syntax import Role


class Claim(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A short sentence that its source entails."""

    source: Source
    text: str
    proof: tuple[ProofStep, ...]  # empty if the source is its own claim
    passage: str = ""  # the source with the sentences before it, if those were asked for

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON holds it."""
        record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return record


def asserted_claims(sentence: Sentence, settings: Settings, context: int = 1) -> list[Claim]:
    analysis = Analysis(prepared(sentence), settings.operators, settings.vocabulary)
    if objection_to_sentence(analysis):
        return []
    source = Source(sentence.id, analysis.text)  # the text that the proofs' offsets are in
    passage = " ".join((*sentence.preceding[1 - context :], analysis.text)) if context > 1 else ""
    own = [Claim(source, analysis.text, (), passage)] if _is_own_claim(analysis) else []
    links = (link for link in drawn_claims(analysis) if link.yields is Relation.FORWARD)
    return own + [Claim(source, link.after.text, proof([link]), passage) for link in links]


def _is_own_claim(analysis: Analysis) -> bool:
    """Whether the claim of its main clause, which comes first, keeps every word."""
    main = next(claim_edits(analysis), None)
    if main is None or main.kind is not EditKind.CLAUSE:
        return False
    return all(word or analysis.syntax.roles[index] is Role.LOOSE for index, word in main.words)
