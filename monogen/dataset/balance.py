"""Keeps each family of edits, and each changed word, as often upward as downward."""

from collections import Counter

from monogen.dataset.cues import CONTENT_WORD
from monogen.dataset.offers import Member
from monogen.dataset.quotas import SLACK

_LEAN = {"up": 2, "down": -2}  # in pairs


class Balance:
    """An edit with no natural twin is let in against a second twin of another edit of its family."""

    def __init__(self, untwinned_share: float) -> None:
        self._share = untwinned_share
        self._surplus: Counter[str] = Counter()  # of upward pairs over downward ones
        self._words: Counter[int] = Counter()  # how much oftener an entailment puts it in than takes it out

    def chosen(self, family: str, members: list[Member], pairs: int, *, is_first: bool) -> list[Member]:
        """Of one group. A sentence that has given nothing yet gets twice the room of one that has."""
        upward, downward = ([each for each in members if each.polarity == side] for side in _LEAN)
        couples = min(len(upward), len(downward))
        surplus, room = self._surplus[family], (SLACK + self._share * pairs / 2) / (1 if is_first else 2)
        left_out = []
        for member in upward[couples:] + downward[couples:]:
            lean = _LEAN[member.polarity]
            if surplus * lean / 2 < (0 if member.is_twin else room) and not self._tilts_a_word(member):
                surplus += lean
            else:
                left_out.append(member)
        return [member for member in members if member not in left_out]

    def take(self, family: str, member: Member) -> None:
        self._surplus[family] += _LEAN.get(member.polarity, 0)
        if len(member.lines) > 1:
            self._words.update(member.cues)

    def _tilts_a_word(self, member: Member) -> bool:
        most = CONTENT_WORD * (1 if member.is_twin else 2)
        return any(self._words[word] * value >= most * abs(value) for word, value in member.cues.items())
