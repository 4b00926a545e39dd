"""Gives each document its split, and keeps every sentence and pair in one place only."""

from collections import Counter
from collections.abc import Sequence, Set

from monogen.dataset.offers import Member, Offer
from monogen.dataset.quotas import Quotas
from monogen.dataset.recipe import Recipe
from monogen.pairs import SPLITS, Split
from monogen.pairs.keys import Ledger, draw

ANOTHER_SPLIT = "a sentence is in another split"
_SPARE = 4  # candidates for each test pair that is wanted, since balancing drops many


class Splitting:
    def __init__(self, recipe: Recipe, seed: int, excluded: Set[bytes], quotas: Quotas) -> None:
        self._recipe, self._seed, self._excluded, self._quotas = recipe, seed, excluded, quotas
        self._written = Ledger()  # of each document and sentence, its place in SPLITS
        self._pairs = Ledger()
        # The same for the pool, whose candidates may yet be dropped.
        self._pooled: dict[bytes, Split] = {}
        self._pooled_pairs: set[bytes] = set()
        self._pooled_tests: Counter[str] = Counter()

    def split_of(self, offers: Sequence[Offer]) -> Split:
        """Of the pool's sentences from one document."""
        document = offers[0].document
        split = self._known(document) or self._known(offers[0].key) or self._drawn(offers)
        self._pooled[document] = split
        return split

    def _known(self, key: bytes) -> Split | None:
        return self._pooled.get(key) or (None if (place := self._written.get(key)) is None else SPLITS[place])

    def _drawn(self, offers: Sequence[Offer]) -> Split:
        shares, chance = self._recipe.splits, draw(offers[0].document, self._seed, "split")
        members = [member for offer in offers for member in offer.members]
        if shares.test_per_phenomenon:
            members = [member for member in members if self._is_wanted_for_test(member)]
        if self._recipe.holdout:
            is_test = any(chance < shares.test or not each.is_twin for each in members if each.is_held_out)
        else:
            is_test = bool(members) if shares.test_per_phenomenon else chance < shares.test
        return "test" if is_test else "validation" if 1 - chance <= shares.validation else "train"

    def _is_wanted_for_test(self, member: Member) -> bool:
        quotas = self._quotas
        wanted = quotas.room(quotas.test_limit(member.phenomenon)) * (
            _SPARE if self._recipe.is_balanced else 1
        )
        # A candidate that can never be taken would draw every document like its own into the test split.
        return self._pooled_tests[member.phenomenon] < wanted and not quotas.objection(
            quotas.limits_on(member, -1, "test")
        )

    def admit(self, member: Member, source: bytes, split: Split) -> str | None:
        """Why the candidate cannot join the pool, if it cannot."""
        # The key ignores the label, so two sentences never get a second label.
        if member.key in self._pooled_pairs or self._pairs.get(member.key) is not None:
            return "duplicate"
        sentences = (source, *member.sentences)
        if not self._excluded.isdisjoint(sentences):
            return "excluded"
        if any(self._known(sentence) not in (None, split) for sentence in sentences):
            return ANOTHER_SPLIT
        if self._recipe.holdout and (not member.is_held_out if split == "test" else member.is_test_only):
            return "on the wrong side of the holdout"
        self._pooled_pairs.add(member.key)
        self._pooled.update(dict.fromkeys(sentences, split))
        self._pooled_tests[member.phenomenon] += len(member.lines) * (split == "test")
        return None

    def take(self, member: Member, offer: Offer, split: Split) -> None:
        self._pairs.set(member.key)
        for key in {offer.document, offer.key, *member.sentences}:
            self._written.set(key, SPLITS.index(split))

    def close_pool(self) -> None:
        for pooled in (self._pooled, self._pooled_pairs, self._pooled_tests):
            pooled.clear()
