"""The one step that sees every sentence: it drops duplicates, applies the caps and assigns splits."""

from collections.abc import Callable, Iterator, Set

from monogen.dataset.balance import Balance
from monogen.dataset.offers import Batch, Member, Offer, Report, Twins
from monogen.dataset.quotas import Quotas
from monogen.dataset.recipe import Recipe
from monogen.dataset.rounds import Rounds
from monogen.dataset.tally import Tally
from monogen.pairs import SPLITS, Split
from monogen.pairs.keys import Ledger, draw

_ROUNDS_A_GROUP = 2


class Selection:
    """Takes offers in input order. Its choices depend on nothing else, however the offers are batched."""

    def __init__(self, recipe: Recipe, seed: int, excluded: Set[bytes] = frozenset()) -> None:
        self.tally = Tally()
        self._recipe = recipe
        self._seed = seed
        self.excluded = excluded
        self._quotas = Quotas(recipe)
        self._sources = Ledger()
        self._edits = Ledger()
        self._splits = Ledger()  # of every sentence written, as a place in SPLITS
        self._uses = Ledger(value_bytes=4)  # pairs, by change
        self._balance = Balance(recipe.caps.untwinned)
        self._rounds = Rounds(recipe, self._quotas) if recipe.has_rounds else None
        self.on_skipped: Callable[[Report], object] = lambda _: None

    @property
    def is_full(self) -> bool:
        return self._quotas.are_full

    def select(self, batch: Batch) -> Iterator[tuple[Split, bytes]]:
        """The pairs to keep, each as its split and its line of JSON."""
        self.tally.malformed += len(batch.malformed)
        self._drop("not confirmed by --verify", batch.unconfirmed)
        for offer in batch.offers:
            if reason := offer.skipped or self._objection_to_source(offer):
                self._skip(offer, reason)
            else:
                self._sources.set(offer.key)
                yield from self._select_from(offer)

    def _objection_to_source(self, offer: Offer) -> str | None:
        if self.is_full:
            return "past the recipe's size"
        if offer.key in self.excluded:
            return "excluded"
        return "duplicate" if self._sources.get(offer.key) is not None else None

    def _skip(self, offer: Offer, reason: str) -> None:
        self.tally.skipped[reason] += 1
        if offer.report:
            offer.report.reason = reason
            self.on_skipped(offer.report)

    def _select_from(self, offer: Offer) -> list[tuple[Split, bytes]]:
        split, dropped = self._split_of(offer), self.tally.dropped.copy()
        lines = (
            self._in_rounds(offer, split, self._rounds) if self._rounds else self._with_swaps(offer, split)
        )
        if not lines:
            reasons = (self.tally.dropped - dropped).most_common(1)
            self._skip(offer, reasons[0][0] if reasons else "all its pairs dropped")
            return []
        self.tally.used += 1
        self._splits.set(offer.key, SPLITS.index(split))
        if split != "train":  # inside a JSON string these quotes would be escaped, so this is the field
            lines = [line.replace(b'"split":"train"', b'"split":"%s"' % split.encode()) for line in lines]
        return [(split, line) for line in lines]

    def _in_rounds(self, offer: Offer, split: Split, rounds: Rounds) -> list[bytes]:
        lines: list[bytes] = []
        taken: list[Member] = []
        for group in offer.groups:
            pool = self._admitted(group, split)
            # Long chains are scarce. The quotas for short ones can be spread over many sources.
            longest = max((member.steps for member in pool), default=1)
            for turn in range(max((longest - 1) ** 2, 1) if self._recipe.quotas else _ROUNDS_A_GROUP):
                if not self._within_caps(group, len(self._recipe.labels), len(lines)):
                    break
                members = rounds.chosen(pool, split, taken)
                if isinstance(members, str):
                    self._drop(members, 0 if turn else len(pool))
                    break
                lines += self._take(group, members, split)
                taken += members
                pool = [member for member in pool if self._edits.get(member.key) is None]
        return lines

    def _with_swaps(self, offer: Offer, split: Split) -> list[bytes]:
        lines: list[bytes] = []
        for group in offer.groups:
            members = self._admitted(group, split)
            if self._recipe.twins and not (self._recipe.holdout and split == "test"):
                chosen = self._balance.chosen(group.family, members, self.tally.pairs, is_first=not lines)
                self._drop("no twin", 2 * sum(not each.is_twin for each in members if each not in chosen))
                members = chosen
            if members and self._within_caps(group, 2 * len(members), len(lines)):
                lines += self._take(group, members, split)
        return lines

    def _split_of(self, offer: Offer) -> Split:
        if (earlier := self._splits.get(offer.key)) is not None:  # it was made from an earlier source
            return SPLITS[earlier]
        shares, chance = self._recipe.splits, draw(offer.key, self._seed, "split")
        members = (member for group in offer.groups for member in group.members)
        if self._recipe.holdout:
            held = [member for member in members if member.is_held_out and self._quotas.room(member, "test")]
            is_test = any(chance < shares.test or not member.is_twin for member in held)
        elif shares.test_per_phenomenon:
            is_test = any(self._quotas.room(member, "test") for member in members)
        else:
            is_test = chance < shares.test
        return "test" if is_test else "validation" if 1 - chance <= shares.validation else "train"

    def _admitted(self, group: Twins, split: Split) -> list[Member]:
        members: list[Member] = []
        for member in group.members:
            if objection := self._objection(member, split, members):
                self._drop(objection, len(member.lines))
            else:
                members.append(member)
        return members

    def _objection(self, member: Member, split: Split, siblings: list[Member]) -> str | None:
        # The key ignores the label, so two sentences never get a second label.
        if self._edits.get(member.key) is not None or any(member.key == other.key for other in siblings):
            return "duplicate"
        place = SPLITS.index(split)
        for sentence in member.sentences:
            if sentence in self.excluded:
                return "excluded"
            if self._splits.get(sentence) not in (None, place):
                return "a sentence is in another split"
        if self._recipe.holdout and (not member.is_held_out if split == "test" else member.is_test_only):
            return "on the wrong side of the holdout"
        return None

    def _within_caps(self, group: Twins, pairs: int, from_source: int) -> bool:
        caps = self._recipe.caps
        if from_source + pairs > caps.source:
            reason = "cap on one source"
        elif caps.substitution and (self._uses.get(group.change) or 0) + pairs > caps.substitution:
            reason = "cap on one substitution"
        else:
            return True
        self._drop(reason, pairs)
        return False

    def _take(self, group: Twins, members: list[Member], split: Split) -> list[bytes]:
        lines: list[bytes] = []
        for member in members:
            if not (room := self._quotas.room(member, split)):
                continue
            self._quotas.take(member, split, room)
            self._edits.set(member.key)
            for sentence in member.sentences:
                self._splits.set(sentence, SPLITS.index(split))
            self._balance.take(group.family, member)
            for label in member.labels[:room]:
                self.tally.cells[split, member.phenomenon, label, member.depth] += 1
                self.tally.steps[split, member.steps] += 1
                self.tally.operators[split, member.operator] += 1
            lines += member.lines[:room]
        self._drop("enough of its phenomenon", sum(len(each.lines) for each in members) - len(lines))
        self._uses.set(group.change, (self._uses.get(group.change) or 0) + len(lines))
        self.tally.pairs += len(lines)
        return lines

    def _drop(self, reason: str, pairs: int) -> None:
        if pairs:
            self.tally.dropped[reason] += pairs
