"""From sentences to candidate pairs: the part of a run that workers share out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from random import Random
from typing import Protocol

import msgspec

from monogen import readers
from monogen.ccg import RawText, Sentence
from monogen.dataset.cues import counting_cues, cues_of
from monogen.dataset.holdout import HeldOut
from monogen.dataset.offers import LOW_SCORE, Batch, Member, Offer, Report
from monogen.dataset.recipe import Recipe
from monogen.dataset.score import score
from monogen.natlog import Objection, proof
from monogen.pairs import Pair, Replacement, Source, pair_id
from monogen.pairs.keys import digest, sentence_key
from monogen.polarity import load_operators
from monogen.rewrite import Candidate, EditKind, Options, Outcome, Rewriter, TwinKind
from monogen.rewrite.claims import in_passage
from monogen.settings import Settings
from monogen.system.errors import MonogenError


class Verdict(Protocol):
    @property
    def prediction(self) -> str: ...


# Labels each (premise, hypothesis), in order.
Judge = Callable[[Iterable[tuple[str, str]]], Iterable[Verdict]]

UNCONFIRMED = "not confirmed by --verify"

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Pair).decode


@dataclass(frozen=True)
class Candidates:
    """What a sentence gives depends only on that sentence and on these fields."""

    recipe: Recipe
    seed: int
    settings: Settings = field(default_factory=Settings)
    judge: Judge | None = None
    explains: bool = False  # whether each sentence brings a report

    def from_records(self, chunk: readers.Chunk) -> bytes:
        items, errors = readers.decode(chunk)
        batch = self._batch(items)
        batch.malformed = [(error.message, error.path, error.line) for error in errors]
        return batch.pack()

    def from_sentences(self, items: Sequence[Sentence | RawText]) -> bytes:
        return self._batch(items).pack()

    def _batch(self, items: Sequence[Sentence | RawText]) -> Batch:
        batch, dropped = Batch(), Counter[str]()
        for sentence in self.settings.parse(items, split=True):
            try:
                batch.offers.append(self._offer(sentence, self._outcome(sentence), dropped))
            except (MonogenError, OSError, MemoryError):
                raise
            except Exception as error:  # one sentence in millions must not cost the run
                batch.failures.append(f"sentence {sentence.id}: {error!r} on {sentence.text!r}")
                fault = Objection("fault in monogen", repr(error), "")
                batch.offers.append(self._offer(sentence, Outcome(objections=(fault,)), dropped))
        if self.judge:
            dropped[UNCONFIRMED] = _drop_unconfirmed(batch.offers, self.judge)
        batch.dropped = +dropped
        return batch

    def _outcome(self, sentence: Sentence) -> Outcome:
        if sentence.derivation and (name := self._objection(sentence)):
            return Outcome(objections=(Objection(name, "the recipe's rules for sentences leave it out", ""),))
        return self._rewriter.rewrite(sentence, Random(f"{self.seed} {sentence.text}"))

    def _offer(self, sentence: Sentence, outcome: Outcome, dropped: Counter[str]) -> Offer:
        report = None
        if self.explains:
            met = dict.fromkeys(outcome.objections)
            objections = [{"words": each.words, "name": each.name, "reason": each.reason} for each in met]
            report = Report(sentence.id, sentence.text, "", objections)
        if outcome.skipped:
            text = sentence.text if outcome.lacks else ""
            return Offer(b"", b"", [], outcome.skipped, report, outcome.lacks, text)
        columns = {name: _cell(value) for name, value in sentence.columns}
        source = Source(sentence.id, sentence.text, columns or None)
        members, passage = [], sentence.preceding[max(len(sentence.preceding) + 1 - self.recipe.context, 0) :]
        for group in outcome.groups:
            change = digest("\0".join(sorted(group.change)).encode())
            for edit in group.edits:
                edits = [edit, edit.swapped()] if self.recipe.has_swaps and not edit.claim else [edit]
                chance = score(edits, sentence.text)
                if chance < self.recipe.least_score(edit.mark.depth):
                    dropped[LOW_SCORE] += len(edits)
                else:
                    edits = [in_passage(edit, passage)] if edit.claim and passage else edits
                    context = passage if edits[0].text != edit.text else ()
                    members.append(self._member(edits, chance, source, change, context))
        key = sentence_key(sentence.text)
        document = digest(sentence.document.encode(errors="replace")) if sentence.document else key
        return Offer(key, document, members, "" if members else LOW_SCORE, report)

    def _objection(self, sentence: Sentence) -> str | None:
        rules = self.recipe.sentences
        if len(sentence.tokens) < rules.min_tokens:
            return "too short for the recipe"
        if rules.max_tokens and len(sentence.tokens) > rules.max_tokens:
            return "too long for the recipe"
        if (rules.semtags or rules.tagged_words) and not any(
            token.semtag in rules.semtags
            or token.text.lower() in rules.tagged_words.get(token.semtag or "", ())
            for token in sentence.tokens
        ):
            return "none of the recipe's semantic tags"
        return None

    def _member(
        self, edits: list[Candidate], chance: float, source: Source, change: bytes, context: Sequence[str]
    ) -> Member:
        pairs = [_pair(edit, source, chance) for edit in edits]
        edit, pair = edits[0], pairs[0]
        sentences = sentence_key(pair.premise), sentence_key(pair.hypothesis)
        operators = (step.operator.lower() for step in reversed(edit.mark.passes))
        names = (name for each in operators for name in (each, each.partition(" … ")[0]))  # "false … that"
        member = Member(
            key=digest(b"".join(sorted(sentences) if self.recipe.has_swaps else sentences)),
            sentences=(*sentences, *map(sentence_key, context)),
            lines=tuple(_encode(each) + b"\n" for each in pairs),
            labels=tuple(each.label for each in pairs),
            phenomenon=pair.phenomenon,
            change=change,
            depth=pair.depth,
            is_twin=bool(edit.twin),
            score=chance,
            steps=len(edit.links),
            operator=next((name for name in names if name in self.recipe.quotas.operators), ""),
            flips=pair.operators,
        )
        # Non-monotone pairs are all neutral, so their words have a cap in place of a balance.
        is_balanced = self.recipe.is_balanced and pair.phenomenon != "nonmonotone"
        if self.recipe.balance == "negatives":
            member.cues = tuple(map(counting_cues, edits))
        elif is_balanced or not pairs[1:]:
            member.cues = cues_of(edits, source.text, with_words=is_balanced)
        if held_out := self._held_out:
            member.is_held_out, member.is_test_only = held_out.is_tested_by(edit), held_out.shows_in(edit)
        return member

    @cached_property
    def _rewriter(self) -> Rewriter:
        options = Options(
            kinds=frozenset(map(EditKind, self.recipe.edits)),
            twins=frozenset(map(TwinKind, self.recipe.twins)),
            max_pairs=self.recipe.caps.source,
            max_depth=max(self.recipe.holdout.depth or 0, 1, *self.recipe.quotas.depths),
            is_pooled=not self.recipe.has_swaps,
            max_changes=self.recipe.chains,
            contradictions=self.recipe.contradictions,
            equivalents=self.recipe.equivalents,
            edits=self.recipe.claims < 1,
            claims=self.recipe.claims > 0,
        )
        return Rewriter(options, self.settings.operators, self.settings.vocabulary)

    @cached_property
    def _held_out(self) -> HeldOut | None:
        holdout = self.recipe.holdout
        return HeldOut(holdout, self.settings.operators or load_operators()) if holdout else None


def _cell(value: object) -> str | None:
    """One type for every row, which the card declares and `datasets` needs."""
    return value if isinstance(value, str | None) else _encode(value).decode()


def _pair(edit: Candidate, source: Source, its_score: float) -> Pair:
    premise, hypothesis, mark = edit.text, edit.result, edit.mark
    start, end, replacement = edit.difference
    return Pair(
        id=pair_id(premise, hypothesis),
        premise=premise,
        hypothesis=hypothesis,
        label=edit.label,
        phenomenon=edit.phenomenon,
        polarity=mark.polarity.value,
        operators=tuple(mark.operators),
        depth=mark.depth,
        split="train",
        edit=Replacement(edit.kind.value, premise[start:end], replacement, start, end),
        source=source,
        proof=proof(edit.links),
        score=its_score,
    )


def _is_confirmed(pair: Pair, verdict: Verdict) -> bool:
    """No proof exchanges roles, so such a pair need only be undisputed."""
    is_undisputed = pair.edit.kind == EditKind.ROLES and verdict.prediction == "unknown"
    return is_undisputed or verdict.prediction == pair.label


def _drop_unconfirmed(offers: list[Offer], judge: Judge) -> int:
    """Keeps the edits whose labels the judge confirms, and counts the pairs dropped."""
    pairs = [_decode(line) for offer in offers for member in offer.members for line in member.lines]
    verdicts = judge((pair.premise, pair.hypothesis) for pair in pairs)
    confirmations = starmap(_is_confirmed, zip(pairs, verdicts, strict=True))
    for offer in offers:
        offer.members = [each for each in offer.members if all([next(confirmations) for _ in each.lines])]  # noqa: C419
        offer.skipped = offer.skipped or ("" if offer.members else UNCONFIRMED)
    return len(pairs) - sum(len(member.lines) for offer in offers for member in offer.members)
