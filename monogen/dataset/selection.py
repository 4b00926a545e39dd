"""The one step that sees every sentence: it gathers candidates into pools, and takes a sample of each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import TYPE_CHECKING

from msgspec.structs import replace

from monogen.dataset.offers import LOW_SCORE, Batch, Member, Offer, Report
from monogen.dataset.quotas import Limit, Quotas
from monogen.dataset.recipe import Recipe
from monogen.dataset.splitting import Splitting
from monogen.dataset.tally import Tally
from monogen.pairs import ENTAILMENT, Split
from monogen.pairs.keys import Ledger

if TYPE_CHECKING:
    from monogen.dataset.weights import Balance, Limits

# The sentences with candidates in each pool. The first are small, so that the first pairs come soon.
POOLS = (4, 60, 1000)
_MOST_OFFERS, _MOST_CANDIDATES = 20_000, 30_000
# A candidate's odds before any balancing, in nats: at the least score, and for each point above that.
# One near the least score is taken mainly where it balances better ones.
_MERIT, _MERIT_OF_SCORE, _FULL_MERIT = -3.0, 18.0, 0.4
_MERIT_OF_FIRST = 1.0  # for a sentence's best candidate, so that many sentences are used
# Triplets and cloze items need a premise with an entailed hypothesis and another, so a good one with both
# goes first. Not under quotas: in the training mix it cost a tuned model 2 points on MED.
_MERIT_OF_CONTRAST, _MOST_ALONE = 10.0, 1.5
# A recipe that asks for depth wants a range of operators, or "not" would make half of the flips.
_MERIT_OF_RARE, _EVEN_OPERATORS = 2.5, 16
_LEAST_IN_NEED = 2.0  # so that a few sentences give what they have, and an exact quota is filled
_MERIT_OF_OWED, _SPARE = 12.0, 2  # for an operator's best candidates, twice as many as its count still wants
_OVERSHOOT = 1.15  # the weights aim past a target, and the sample stops at it
# A fill takes few pairs from each sentence, so that they are good ones, but enough to end before the last.
_LEAST_PACE, _HEAD_START, _FEWEST_TO_FILL = 0.4, 1.2, 400
TELLS_ITS_LABEL = "would give its label away"
ENOUGH_OF_ITS_LABEL = "enough of its label"  # the only balance that `balance: false` leaves


@dataclass(slots=True)
class Entrant:
    member: Member
    source: int  # its place among the pool's offers
    split: Split
    limits: list[Limit]
    taken: int = 0  # pairs
    refusal: str = ""


class Selection:
    """Takes offers in input order. Its choices depend on nothing else, however the offers are batched."""

    def __init__(self, recipe: Recipe, seed: int, excluded: Set[bytes] = frozenset()) -> None:
        self.tally, self.excluded = Tally(), excluded
        self.on_skipped: Callable[[Report], object] = lambda _: None
        self._recipe = recipe
        self._quotas = Quotas(recipe)
        self._splitting = Splitting(recipe, seed, excluded, self._quotas)
        self._sources = Ledger()
        self._offers: list[Offer] = []
        self._sentences = self._candidates = 0
        self._pace = self._paced = 0.0  # while filling: the pairs to take for each sentence, and so far
        # Small pools would fill one exact quota with pairs that leave no room for another.
        self._is_exact = bool(recipe.size and recipe.quotas)
        self._pools = len(POOLS) * self._is_exact

    @property
    def is_full(self) -> bool:
        return self._quotas.are_full or bool(self._pace and self.tally.pairs >= self._recipe.fill)

    @property
    def shortfall(self) -> int:
        """The pairs that the recipe's `fill` still wants."""
        return 0 if self.is_full else max(self._recipe.fill - self.tally.pairs, 0)

    def start_filling(self, sentences: int) -> None:
        """The offers that follow are for so many sentences, which are not counted as read."""
        self._pace = (
            self.shortfall if self._is_exact else max(_LEAST_PACE, _HEAD_START * self.shortfall / sentences)
        )
        self._pools = len(POOLS)

    def select(self, batch: Batch) -> Iterator[tuple[Split, bytes]]:
        """The pairs of each pool that the batch completes, each as its split and its line of JSON."""
        self.tally.malformed += len(batch.malformed)
        self.tally.dropped.update({} if self._pace else batch.dropped)
        for offer in batch.offers:
            offer.skipped = offer.skipped or self._objection_to_source(offer)
            self._offers.append(offer)
            if not offer.skipped:
                self._sources.set(offer.key)
                self._sentences += 1
                self._candidates += len(offer.members)
            is_large = len(self._offers) >= _MOST_OFFERS or self._candidates >= _MOST_CANDIDATES
            if (
                is_large
                or self._would_fill()
                or self._sentences in (0, POOLS[min(self._pools, len(POOLS) - 1)])
            ):
                yield from self.finish()

    def _would_fill(self) -> bool:
        """A larger pool would give a small fill only its few highest merits, and so no range."""
        is_paced = self._pace and not self._is_exact and len(self._offers) >= _FEWEST_TO_FILL
        return bool(is_paced) and self._pace * len(self._offers) >= self.shortfall > 0

    def finish(self) -> Iterator[tuple[Split, bytes]]:
        """The pairs of the pool as it stands."""
        offers, self._offers = self._offers, []
        if self._pace:
            self._paced += self._pace * len(offers)
            self._quotas.allow_filling(min(round(self._paced), self.tally.filled + self.shortfall))
        self._pools += bool(self._sentences)
        self._sentences = self._candidates = 0
        dropped: dict[int, Counter[str]] = defaultdict(Counter)
        lines: dict[int, list[tuple[Split, bytes]]] = defaultdict(list)
        if pool := self._admitted(offers, dropped):
            self._sample(pool, offers)
        for each in pool:
            lines[each.source] += self._written(each)
            dropped[each.source][each.refusal] += len(each.member.lines) - each.taken
        self._quotas.close_pool()
        self._splitting.close_pool()
        for place, offer in enumerate(() if self._pace else offers):
            self._count(offer, +dropped[place], bool(lines[place]))
        return (line for place in sorted(lines) for line in lines[place])

    def _objection_to_source(self, offer: Offer) -> str:
        if self.is_full:
            return "past the recipe's size"
        if offer.key in self.excluded:
            return "excluded"
        return "duplicate" if self._sources.get(offer.key) is not None else ""

    def _admitted(self, offers: list[Offer], dropped: dict[int, Counter[str]]) -> list[Entrant]:
        documents: dict[bytes, list[int]] = defaultdict(list)
        for place, offer in enumerate(offers):
            if not offer.skipped:
                documents[offer.document].append(place)
        pool = []
        for places in documents.values():
            split = self._splitting.split_of([offers[place] for place in places])
            for place, member in ((at, each) for at in places for each in offers[at].members):
                limits = list(self._quotas.limits_on(member, place, split))
                reason = self._quotas.objection(limits)
                if reason := reason or self._splitting.admit(member, offers[place].key, split):
                    dropped[place][reason] += len(member.lines)
                else:
                    pool.append(Entrant(member, place, split, limits))
        return pool

    def _sample(self, pool: list[Entrant], offers: list[Offer]) -> None:
        limits = {limit: None for each in pool for limit in each.limits}
        columns = {limit: column for column, limit in enumerate(limits)}
        members = [  # a holdout's test split is what it is
            replace(each.member, cues=()) if self._recipe.holdout and each.split == "test" else each.member
            for each in pool
        ]
        weights = self._balance.sample(
            members,
            [each.source for each in pool],
            merits := self._merits(pool),
            self._as_arrays(pool, columns),
            lambda row: self._take(pool[row], offers[pool[row].source]),
        )
        for_balance = TELLS_ITS_LABEL if self._recipe.is_balanced else ENOUGH_OF_ITS_LABEL
        for each, merit, for_cues in zip(pool, merits, weights.cue_prices.tolist(), strict=True):
            if not (each.taken or each.refusal):
                prices = {limit.reason: weights.limit_prices[columns[limit]] for limit in each.limits}
                prices[for_balance] = max(for_cues / len(each.member.lines), 1e-9)
                each.refusal = max(prices, key=prices.__getitem__) if merit > 0 else LOW_SCORE

    def _merits(self, pool: list[Entrant]) -> list[float]:
        best: dict[int, Entrant] = {}
        chosen, needed = Counter[str](), set[bytes]()
        for each in sorted(pool, key=lambda each: -each.member.score):
            best.setdefault(each.source, each)
            if chosen[operator := each.member.operator] < _SPARE * self._quotas.owed(operator):
                chosen[operator] += 1
                needed.add(each.member.key)
        answers = {_answer(each.member) for each in pool}
        rarity = _rarity(pool) if self._recipe.quotas.depth and not self._is_exact else {}
        merits, is_in_need = [], self._pools <= 1 or self._is_exact
        for each in pool:
            above = min(each.member.score - self._recipe.least_score(each.member.depth), _FULL_MERIT)
            merit = _MERIT + _MERIT_OF_SCORE * above + _MERIT_OF_FIRST * (best[each.source] is each)
            if merit > 0 and not (self._recipe.has_swaps or self._recipe.quotas):
                premise, is_entailed = _answer(each.member)
                is_contrasted = (premise, not is_entailed) in answers
                merit = merit + _MERIT_OF_CONTRAST if is_contrasted else min(merit, _MOST_ALONE)
            merit += sum(rarity.get(name, 0) for name in each.member.flips) / max(len(each.member.flips), 1)
            merit = max(merit, _LEAST_IN_NEED) if is_in_need else merit
            merits.append(each.member.score + merit + _MERIT_OF_OWED * (each.member.key in needed))
        return merits

    def _as_arrays(self, pool: list[Entrant], columns: dict[Limit, int]) -> "Limits":
        from monogen.dataset.weights import limits_of

        rooms = [
            self._quotas.room(each) * (_OVERSHOOT if each.is_target else 1) + 2 * each.is_target
            for each in columns
        ]
        uses = [
            (row, columns[limit], len(each.member.lines))
            for row, each in enumerate(pool)
            for limit in each.limits
        ]
        are_quotas = [each.is_target or (each.share > 0 and not each.is_cap) for each in columns]
        return limits_of(uses, [limit.share for limit in columns], rooms, are_quotas)

    def _take(self, entrant: Entrant, offer: Offer) -> bool:
        """The draw keeps to the shares, but a count is exact. Only a target parts a pair from its swap."""
        pairs = len(entrant.member.lines)
        for limit in entrant.limits:
            if not limit.share and (room := int(self._quotas.room(limit))) < pairs:
                pairs, entrant.refusal = room * limit.is_target, limit.reason
        if pairs:
            entrant.taken = pairs
            self._quotas.take(entrant.limits, pairs)
            self._splitting.take(entrant.member, offer, entrant.split)
        return bool(pairs)

    def _written(self, entrant: Entrant) -> list[tuple[Split, bytes]]:
        member, split = entrant.member, entrant.split
        for label in member.labels[: entrant.taken]:
            self.tally.pairs += 1
            self.tally.filled += bool(self._pace)
            self.tally.cells[split, member.phenomenon, label, member.depth] += 1
            self.tally.steps[split, member.steps] += 1
            self.tally.operators[split, member.operator] += 1
        # Inside a JSON string these quotes would be escaped, so the first match is the field.
        field = b'"split":"%s"' % split.encode()
        return [(split, line.replace(b'"split":"train"', field, 1)) for line in member.lines[: entrant.taken]]

    def _count(self, offer: Offer, dropped: Counter[str], is_used: bool) -> None:
        self.tally.dropped.update(dropped)
        if is_used:
            self.tally.used += 1
            return
        reason = offer.skipped or max(dropped, key=dropped.__getitem__)
        self.tally.skipped[reason] += 1
        self.tally.wanted.add(offer.lacks, offer.text)
        if offer.report:
            offer.report.reason = reason
            self.on_skipped(offer.report)

    @cached_property
    def _balance(self) -> "Balance":
        from monogen.dataset.weights import Balance  # scipy is slow to load, and the workers start first

        return Balance(self._recipe.label_shares)


def _rarity(pool: list[Entrant]) -> dict[str, float]:
    """The merit of each operator: less if it has more than an even share of the flips, and more if fewer."""
    flips = Counter(name for each in pool for name in each.member.flips)
    even = flips.total() / _EVEN_OPERATORS
    return {name: _MERIT_OF_RARE * min(log(even / count), 1) for name, count in flips.items()}


def _answer(member: Member) -> tuple[bytes, bool]:
    return member.sentences[0], member.labels[0] == ENTAILMENT
