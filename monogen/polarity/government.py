"""What a verb, adjective or noun does to the phrases that are not simply its arguments."""

from msgspec.structs import replace

from monogen.ccg import Node
from monogen.polarity.context import GENERIC, HOST, Arguments, Context, Term
from monogen.polarity.landing import Landings
from monogen.polarity.lexical import effect_of, is_factive
from monogen.polarity.operators import DOWNWARD, UPWARD, Effect
from monogen.polarity.words import ABSORBED, TRANSPARENT, Word

_RIVAL_REACH = 8  # words between a preposition and another that it may belong to
_NOT_OF_EACH = frozenset({"kind", "quantity", "collective", "choice"})  # flags of verbs


class Government(Landings):
    def governed(
        self, word: Word, index: int, arguments: Arguments, context: Context, site: int
    ) -> tuple[Word, Context, int]:
        """A preposition, its context and its site, as the entry of the word that it belongs to has them."""
        place, site = site // HOST - 1, site % HOST
        host, preposition = self.words[place], word.lemma
        if word.claims_complement or word.operator.ungoverned:
            return word, context, site
        if self._has_rival(preposition, index, place):
            return word, context.under(self.blocked_by("attachment", index)), site
        if host.governs is None:
            return word, context, site
        effects = host.governs.effects
        if "alone" in host.governs and "place" in word.entry and preposition not in effects:
            site &= ~GENERIC  # "can't stand dogs" is about the kind, and "stand beneath a tree" is not
        if preposition not in effects and effects.get("pp") == "up" and "pp" not in host.governs.implications:
            return word, context, site
        if word.frame.objects and self.is_outscoped(host, preposition, arguments[0]):
            return word, context, site
        is_own_operator = word.operator.words and word.operator.object  # "without" keeps its meaning
        slot = preposition if preposition in effects and not is_own_operator else "pp"
        effect: Effect | None = effect_of(host.governs, slot) or "unknown"
        if slot != "pp" and not word.operator.words:  # the preposition has no meaning of its own here
            word = replace(word, operator=TRANSPARENT)
        if effect in UPWARD and not (context.mark.steps and is_factive(host.governs, slot)):
            return word, context, site
        if effect not in DOWNWARD:
            effect = "unknown" if effect in UPWARD else effect
        elif slot == "pp":  # which need not be the phrase that the entry means
            effect = "down?"
        else:
            site &= ~GENERIC
            effect = self.on_phrase(host, effect, arguments[0]) if word.frame.objects else effect
        host = replace(host, operator=replace(TRANSPARENT, negative=effect in DOWNWARD))
        return word, self.under(context, host, place, "pp", effect, preposition), site

    def _has_rival(self, preposition: str, index: int, host: int) -> bool:
        """Parsers hang the "from" of "shields skin from sun" on either word, whatever the entries say."""
        place = index
        for word in reversed(self.words[index - _RIVAL_REACH if index > _RIVAL_REACH else 0 : index]):
            place -= 1
            if place != host and preposition in word.guards:
                return host < 0 or preposition not in self.words[host].guards
            if word.text == preposition or "verb" in word.frame.uses:
                break
        return False

    def is_plain_purpose(self, index: int, context: Context, site: int) -> bool:
        """Whether "to buy a car" only says what an act was for. In "must be 18 to buy a car" it does not."""
        place = site // HOST - 1
        host = self.words[place].governs if 0 <= place < index else None
        if host is None or self._has_rival("infinitive", index, place):
            return False
        if self.words[place].word_class == "nouns":
            return host.effects.get("infinitive") == "up" and not self._is_required(place, context)
        if "choice" in host:
            return False
        if (
            host.effects.get("infinitive", "up" if "agentive" in host and not context.mark.steps else "")
            != "up"
        ):
            return False
        return context.negated or self._has_only_free_modals(context)

    def _has_only_free_modals(self, context: Context) -> bool:
        modals = (s for s in context.mark.path[len(context.clause.path) :] if s.slot == "complement")
        return all("<free modal>" in self.words[step.token].classes for step in modals)

    def _is_required(self, noun: int, context: Context) -> bool:
        """In "needs a contract to sell a car", the infinitive may say what the noun is needed for."""
        verb = next((word for word in reversed(self.words[:noun]) if "verb" in word.frame.uses), None)
        return bool(verb and "choice" in verb.entry) or not self._has_only_free_modals(context)

    def on_phrase(self, word: Word, effect: Effect, phrase: Term) -> Effect | None:
        """A verb flips "guns" and "any gun". "All guns" outscopes it, and "a gun" or "two guns" may."""
        if effect not in DOWNWARD:
            return effect
        if not isinstance(phrase, Node):
            return "down?"
        operators = (word.operator for word in self.words[phrase.start : phrase.end])
        reaches = [operator.reach for operator in operators if operator.noun and operator.reach != "none"]
        if reaches == ["wide"] and self._starts_with_quantifier(phrase):
            return None
        first = self.words[phrase.start]
        if first.operator.reach == "none" or (
            first.is_name and first.is_noun
        ):  # "banned Tom" is about Tom alone
            return "down?"
        takes_any = (
            word.operator.words or word.operator.verbs or (word.governs and "nonspecific" in word.governs)
        )
        narrow = ("narrow", "specific") if takes_any else ("narrow",)
        return effect if all(reach in narrow for reach in reaches) else "down?"

    def is_outscoped(self, word: Word, slot: str, phrase: Term) -> bool:
        """Whether "every coin" or "no coin" takes scope over a verb that would leave it unknown."""
        found = word.entry
        if word.word_class != "verbs" or word.operator.verbs or not isinstance(phrase, Node):
            return False
        effect = found.effects.get(slot, "unknown") if slot == "object" else found.effect_through(slot)
        if effect != "unknown" or not found.flags.isdisjoint(_NOT_OF_EACH):
            return False
        words = self.words[phrase.start : phrase.end]
        first = next((each.operator for each in words if each.operator is not ABSORBED), ABSORBED)
        return first.noun == "anti-additive" and not any(map(_adds_a_phrase, words))

    def is_counted(self, phrase: Term) -> bool:
        """Whether it is a name or starts with a quantifier, and is not bare or definite."""
        if not isinstance(phrase, Node):
            return False
        if phrase.end == phrase.start + 1 and self.words[phrase.start].is_name:
            return True
        operators = (word.operator for word in self.words[phrase.start : phrase.end])
        first = next((operator for operator in operators if operator is not ABSORBED), ABSORBED)
        return first.noun is not None and first.reach != "none"

    def _starts_with_quantifier(self, phrase: Node) -> bool:
        first = self.words[phrase.start].operator
        return first is ABSORBED or first.reach == "wide"

    def turned(self, word: Word, index: int, context: Context) -> tuple[int, Effect] | None:
        """The word that turns this verb's subject, and its effect. A participle tells its auxiliary."""
        if not word.subject or index in self.hindsight.turned:
            return self.hindsight.turned.get(index)
        controller = context.controller
        if word.frame.category.feature == "dcl":
            return index, word.subject
        if controller >= 0:
            is_direct = self.words[controller].operator.auxiliary and not any(
                step.token > controller for step in context.mark.path
            )
            is_sure = word.subject not in DOWNWARD or (is_direct and not context.negated)
            self.hindsight.turned.setdefault(controller, (index, word.subject if is_sure else "down?"))
        return None


def _adds_a_phrase(word: Word) -> bool:
    """The cat of "every dog and a cat", or of "every boy's cat", does not take scope with "every"."""
    return "coordinator" in word.frame.uses or bool(word.operator.noun and word.frame.subjects)
