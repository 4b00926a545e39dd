"""The record of one evaluation: where each word landed, and the steps that operators put on the way."""

from collections.abc import Sequence

from monogen.ccg import Token
from monogen.polarity.context import BARE, BETWEEN_NOUNS, FLOATED, GENERIC_INDEFINITE, Context
from monogen.polarity.marks import Mark, Polarity, Step
from monogen.polarity.operators import Effect, Effects, Operators
from monogen.polarity.words import Word

_EFFECTS: dict[str, tuple[Polarity, Polarity]] = {
    "down": (Polarity.DOWN, Polarity.UP),
    "nonmonotone": (Polarity.NONMONOTONE, Polarity.UP),
    "unknown": (Polarity.UNKNOWN, Polarity.UP),
    "down?": (Polarity.UNKNOWN, Polarity.DOWN),
    "nonmonotone?": (Polarity.UNKNOWN, Polarity.NONMONOTONE),
}
_SITES = {"floated": FLOATED, "bare": BARE, "between nouns": BETWEEN_NOUNS}


class Landings:
    def __init__(
        self, table: Operators, tokens: Sequence[Token], words: list[Word], inverted: set[int]
    ) -> None:
        self.table = table
        self.tokens = tokens
        self.words = words
        self.marks: list[Mark | None] = [None] * len(words)
        self.modifier_marks: dict[int, Mark] = {}
        self.blockers: list[Step] = []  # steps that lie over the whole sentence
        self.inverted = inverted  # subjects that a later "not" may outscope

    def land(self, word: Word, index: int, context: Context) -> None:
        if not word.text:
            return
        if word.operator.own:
            context = self.under(context, word, index, "own", word.operator.own)
        mark, earlier = context.mark, self.marks[index]
        if earlier is None or mark.polarity is Polarity.UNKNOWN:
            self.marks[index] = mark
        elif earlier.polarity not in (mark.polarity, Polarity.UNKNOWN):
            self.marks[index] = earlier.under(self.blocked_by("shared word", index))

    def effects(self, word: Word, index: int, context: Context, site: int) -> Effects:
        """What the word does here: its entry's effects, changed by each situation that holds."""
        operator = word.operator
        effects: Effects = operator
        for situation, other in operator.when.items():
            match situation:
                case "negated":
                    holds = context.negated
                case "embedded":
                    holds = bool(context.mark.steps)
                case "generic":
                    holds = bool(site & GENERIC_INDEFINITE) and not context.restrictive
                case "before not":
                    holds = index in self.inverted
                case _:
                    holds = bool(site & _SITES[situation])
            if holds:
                effects = Effects(**(effects.stated() | other.stated()))
        if effects.sentence and effects.sentence != "up":
            self.blockers.append(_step(word, index, "sentence", effects.sentence))
        return effects

    def under(self, context: Context, word: Word, index: int, slot: str, effect: Effect | None) -> Context:
        if effect is None or effect == "up":
            return context
        operator = word.operator
        if operator.wide_scope and context.universal >= 0:
            self.inverted.add(context.universal)
        return context.under(_step(word, index, slot, effect), negative=operator.negative and slot != "noun")

    def blocked_by(self, construction: str, index: int, *, lean: Polarity = Polarity.UP) -> Step:
        return blocking_step(self.table, construction, index, lean=lean)


def blocking_step(table: Operators, construction: str, index: int, *, lean: Polarity = Polarity.UP) -> Step:
    """The unknown step of one of the table's constructions."""
    return Step(
        construction, Polarity.UNKNOWN, index, "construction", lean, table.constructions[construction].reason
    )


def _step(word: Word, index: int, slot: str, effect: Effect) -> Step:
    polarity, lean = _EFFECTS[effect]
    reason = word.operator.reason if polarity is Polarity.UNKNOWN else ""
    return Step(word.name or word.text, polarity, index, slot, lean, reason)
