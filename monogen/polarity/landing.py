"""The record of one evaluation: where each word landed, and the steps that operators put on the way."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from monogen.ccg import Token
from monogen.lexicon.entries.lookup import listed_lemma
from monogen.lexicon.tables import word_list
from monogen.polarity.context import BARE, BETWEEN_NOUNS, FLOATED, GENERIC_INDEFINITE, Context
from monogen.polarity.lexical import is_passive
from monogen.polarity.marks import Lack, Mark, Polarity, Step
from monogen.polarity.operators import Effect, Effects, Operators, Situation
from monogen.polarity.signatures import Signature
from monogen.polarity.words import Word

_UP, _UNKNOWN = Polarity.UP, Polarity.UNKNOWN
# An effect's polarity, its lean and its signature.
_EFFECTS: dict[str, tuple[Polarity, Polarity, Signature]] = {
    **{signature.value: (signature.polarity, Polarity.UP, signature) for signature in Signature},
    "down?": (_UNKNOWN, Polarity.DOWN, Signature.UNKNOWN),
    "nonmonotone?": (_UNKNOWN, Polarity.NONMONOTONE, Signature.UNKNOWN),
}
_SITES = {"floated": FLOATED, "bare": BARE, "between nouns": BETWEEN_NOUNS}
_BEFORE_NOUN = ("determiner", "predeterminer", "modifier")


class Hindsight(msgspec.Struct):
    """What later words turn out to do to a subject. If there is any, the sentence is evaluated again."""

    outscoped: set[int] = set()  # subjects that a later "not" may take scope over
    # By the verb that takes a subject: the later word that turns it, as "banned" does, and its effect.
    turned: dict[int, tuple[int, Effect]] = {}


class Landings:
    def __init__(
        self, table: Operators, tokens: Sequence[Token], words: list[Word], hindsight: Hindsight
    ) -> None:
        self.table = table
        self.tokens = tokens
        self.words = words
        self.marks: list[Mark | None] = [None] * len(words)
        self.modifier_marks: dict[int, Mark] = {}
        self.blockers: list[Step] = []  # steps that lie over the whole sentence
        self.hindsight = hindsight

    def land(self, word: Word, index: int, context: Context) -> None:
        if not word.text:
            return
        if word.operator.own:
            context = self.under(context, word, index, "own", word.operator.own)
        mark, earlier = context.mark, self.marks[index]
        if earlier is None or mark.polarity is _UNKNOWN:
            self.marks[index] = mark
        elif earlier.polarity is mark.polarity:
            self.marks[index] = earlier.agreed_with(mark)
        elif earlier.polarity is not _UNKNOWN:
            self.marks[index] = earlier.under(self.blocked_by("shared word", index))

    def effects(self, word: Word, index: int, context: Context, site: int) -> Effects:
        """What the word does here: its entry's effects, changed by each situation that holds."""
        operator = word.operator
        effects: Effects = operator
        for situation, other in operator.when.items():
            if site & bit if (bit := _SITES.get(situation)) else self._holds(situation, index, context, site):
                effects = effects.overruled_by(other)
        if effects.sentence and effects.sentence != "up":
            self.blockers.append(
                self.under(Context(), word, index, "sentence", effects.sentence).mark.path[0]
            )
        return effects

    def _holds(self, situation: Situation, index: int, context: Context, site: int) -> bool:
        match situation:
            case "one referent":
                return not context.mark.steps and self._is_singular(index)
            case "generic":
                return bool(site & GENERIC_INDEFINITE) and not context.restrictive
            case "negated":
                return context.negated
            case "embedded":
                return bool(context.mark.steps)
            case "flipped":
                return any(
                    step.effect is not _UNKNOWN or step.lean is not Polarity.UP for step in context.mark.steps
                )
            case "before not":
                return index in self.hindsight.outscoped
            case "plural":
                noun = self.noun_from(index + 1)
                return noun is not None and "<plural>" in noun.classes
        return self._may_be_either_any(context)

    def _is_singular(self, determiner: int) -> bool:
        """Whether its noun names one thing, which a wider noun may name as well: "the red car", "the car"."""
        plural_determiners = word_list("plural determiners")
        for index in range(determiner, len(self.words)):
            word = self.words[index]
            if word.text in plural_determiners:
                return False
            if index > determiner and _is_head_noun(word):
                if "clause" in word.entry.effects and self._has_a_clause(index):
                    return False  # another clause makes another claim
                return not _is_plural(word.text, "<plural>" in word.classes, self.tokens[index].pos)
        return False

    def _has_a_clause(self, noun: int) -> bool:
        """Whether a "that" comes before the next finite verb: "the claim by a doctor that"."""
        for word in self.words[noun + 1 :]:
            if "complementizer" in word.frame.uses:
                return True
            if word.frame.category.feature == "dcl":
                break
        return False

    def _may_be_either_any(self, context: Context) -> bool:
        """Whether *any* could mean *some* or *every*: "unless any dog barks", "if you can pick any card"."""
        if not context.mark.steps:
            return any(self.words[step.token].is_condition for step in context.mark.passes)
        inner = context.mark.path[len(context.clause.path) :]
        return not context.negated and any(
            "<modal>" in self.words[s.token].classes for s in inner if s.operator
        )

    def noun_from(self, start: int, *skipping: str) -> Word | None:
        """The next noun that is not a modifier, nor has any of these uses."""
        nouns = filter(_is_head_noun, self.words[start:])
        return next((word for word in nouns if word.frame.uses.isdisjoint(skipping)), None)

    def under(
        self, context: Context, word: Word, index: int, slot: str, effect: Effect | None, through: str = ""
    ) -> Context:
        """`through` is the slot of the word's lexical entry, where that has another name."""
        if effect is None or effect == "morphism":
            return context
        polarity, lean, signature = _EFFECTS[effect]
        name, operator = word.name or word.lemma, word.operator
        if polarity is _UNKNOWN:
            step = Step(name, polarity, index, slot, lean, operator.reason)
            if not operator.reason:
                step = self.explained(step, word, through or slot)
        else:
            step = Step(name, polarity, index, slot, lean, "", signature)
            if polarity is _UP:
                return context.under(step)
        if operator.wide_scope and context.universal >= 0:
            self.hindsight.outscoped.add(context.universal)
        return context.under(step, operator.negative and slot not in ("noun", "subject"))

    def explained(self, step: Step, word: Word, slot: str) -> Step:
        """An unknown step that the word's lexical entry is behind, with its reason."""
        if word.word_class == "adverbs":
            slot = "scope"
        elif slot == "subject":
            slot = "" if "object" in word.entry.effects or not is_passive(word) else "object"
        if step.lean is Polarity.DOWN and step.slot in ("object", "subject", "pp"):
            construction = "particular"
        elif step.slot == "subject" and not slot:
            construction = "of the whole"
        elif not (slot and word.word_class and word.text):
            construction = "change of type"
        else:
            construction = "unsafe" if slot in word.entry.effects else "unlisted"
        lemma = word.lemma or word.name or ""
        phrase = self.table.slots.get(slot, f'phrase with "{slot}"')
        reason = self.table.constructions[construction].reason.format(word=lemma, slot=phrase)
        lack = Lack(word.word_class, lemma, slot) if word.word_class and construction == "unlisted" else None
        return replace(step, reason=reason, lack=lack)

    def blocked_by(self, construction: str, index: int) -> Step:
        return blocking_step(self.table, construction, index)


def _is_head_noun(word: Word) -> bool:
    return word.frame.category.name in ("n", "np") and word.frame.uses.isdisjoint(_BEFORE_NOUN)


@lru_cache(maxsize=1 << 14)
def _is_plural(noun: str, looks_plural: bool, tag: str | None) -> bool:
    """An entry tells "bus" from "cars". For a noun without one, the spelling must do."""
    last = noun.rpartition(" ")[2]
    if tag in word_list("penn tags of plurals") or last in word_list("plurals"):
        return True
    lemma = listed_lemma(last, "nouns")
    return lemma != last if lemma else looks_plural


@lru_cache(maxsize=1 << 12)
def blocking_step(table: Operators, construction: str, index: int) -> Step:
    """The unknown step of one of the table's constructions."""
    return Step(construction, _UNKNOWN, index, "construction", _UP, table.constructions[construction].reason)
