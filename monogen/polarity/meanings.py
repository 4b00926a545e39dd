"""The lambda term of a word, made from its category and its operator entry.

Only polarity is wanted of a term, so it is never written out: applying it walks into each argument with
the context that the word puts it in.
"""

from abc import ABC, abstractmethod
from functools import partial

from msgspec.structs import replace

from monogen.ccg import Category, Node
from monogen.ccg.category import NP, VP
from monogen.polarity.context import (
    GENERIC,
    HOST,
    NO_SITE,
    SUBJECT,
    Arguments,
    Beneath,
    Context,
    Modifiers,
    Term,
)
from monogen.polarity.government import Government
from monogen.polarity.lexical import slot_name
from monogen.polarity.marks import MODIFIED, NARROWED, WEAKENED, Polarity, Step, mark_below
from monogen.polarity.operators import DOWNWARD, UPWARD, Effect, Effects
from monogen.polarity.words import ABSORBED, PLAIN, Word, silent_word
from monogen.syntax.slots import QUESTIONS, Slot, Takes

UNLISTED = "unlisted"  # the slot of a step that a word gets for taking a clause without an entry
AMOUNT = "amount"  # the slot of the step by which "a tenth of" blocks its scope
_FINITE = frozenset({"dcl", "q", "inv"})
# Looking a member up in its enum is slow.
_PP, _NOUN, _PREDICATE, _CLAUSE = Takes.PP, Takes.NOUN, Takes.PREDICATE, Takes.CLAUSE
_OTHER, _DOWN = Takes.OTHER, Polarity.DOWN


class Meanings(Government, ABC):
    @abstractmethod
    def evaluate(
        self, term: Term, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """Apply a term to all its arguments."""

    @abstractmethod
    def attribute(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """Apply a modifier of a noun, a noun phrase or a prepositional phrase."""

    @abstractmethod
    def adverbial(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """Apply a modifier of a verb phrase or a clause."""

    def apply_word(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        operator, frame = word.operator, word.frame
        if frame.modifier is not None:
            apply = self.adverbial if frame.category.name == "s" else self.attribute
            return apply(word, index, arguments, context, modifiers, site)
        if operator.noun or operator is ABSORBED:
            return self._quantifier(word, index, arguments, context, modifiers, site)
        if frame.category.name in ("n", "np"):
            return self._nominal(word, index, arguments, context, modifiers, site)
        if site >= HOST and word.is_preposition:
            word, inside, site = self.governed(word, index, arguments, context, site)
            return self.predicate(word, index, arguments, inside, modifiers, site).released(inside, context)
        return self.predicate(word, index, arguments, context, modifiers, site)

    def _quantifier(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """*every*, *nobody*, *'s*: whatever it takes, and what modifies it, is its restrictor."""
        frame, operator = word.frame, word.operator
        effects = self.effects(word, index, context, site) if operator.when or operator.sentence else operator
        self.land(word, index, context)
        for slot in frame.subjects:  # a possessor takes scope first
            context = self._argument(slot, arguments, context, (), NO_SITE)
        restrictors = frame.objects
        inside = self.under(context, word, index, "noun", effects.noun)
        if operator.partitive and "<definite>" in word.classes and self._is_one_thing(index + 1):
            inside = inside.under(self.blocked_by("part of one thing", index))
        self.modifier_marks[index] = inside.mark
        for slot in frame.complements:
            if slot.takes is Takes.VERB_PHRASE and operator is not ABSORBED:
                self._complement(word, index, effects, slot, arguments, inside)
            else:
                clause = inside.under(NARROWED).new_clause(restrictive=True)
                self._argument(slot, arguments, clause, (), NO_SITE)
        if operator is ABSORBED:
            for slot in restrictors:
                context = self._argument(
                    slot, arguments, context, modifiers if slot is restrictors[-1] else (), site
                )
        else:
            for slot in restrictors:
                last = modifiers if slot is restrictors[-1] else ()
                missing = self.gaps(slot.category) if slot.category.slash else ()
                noun = self.evaluate(arguments[slot.position], missing, inside, last, NO_SITE)
                if noun.mark.steps is not inside.mark.steps and self._may_count(word, index, site):
                    context = under_amount(context, noun)
        if modifiers and not restrictors:
            self.land_modifiers(modifiers, inside, NO_SITE)
        return self._scope(word, index, effects, context, site)

    def _may_count(self, determiner: Word, index: int, site: int) -> bool:
        """Phrases like "a share of" and "the highest share of" may count things. "Any share" names one."""
        reach = determiner.operator.reach
        if reach == "none":
            return bool(
                site & SUBJECT and index + 1 < len(self.words) and self.words[index + 1].operator.head
            )
        return reach in (None, "specific") and not determiner.operator.negative

    def _scope(self, word: Word, index: int, effects: Effects, context: Context, site: int) -> Context:
        if site & SUBJECT and "before not" in word.operator.when:
            context = replace(context, universal=index)
        effect = effects.scope or (effects.noun and "up")
        return context if effect == "morphism" else self.under(context, word, index, "scope", effect)

    def _nominal(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """A noun, a name or a pronoun. Quantifiers in its arguments and modifiers stay inside its phrase."""
        frame, operator = word.frame, word.operator
        effects = self.effects(word, index, context, site) if operator.when or operator.sentence else operator
        inside = scope = context
        for slot in frame.nominals:
            if slot.takes is not _NOUN:
                inside = self._object(word, index, effects, slot, arguments, inside, word.object_site)
                continue
            if frame.category.name == "np" and word.name is None:
                scope = inside = context.under(self.blocked_by("unlisted determiner", index))
            noun = self.under(inside, word, index, "head", effects.head)
            self._argument(slot, arguments, noun, modifiers, NO_SITE)
            modifiers = ()
        if inside.mark.steps is not scope.mark.steps and not self._is_relational(index):
            inside = scope.under(self.blocked_by("attachment", index))  # "a man in no hat" is still a man
        for slot in frame.complements:
            self._complement(word, index, effects, slot, arguments, inside)
        self.land(word, index, inside.under(NARROWED) if modifiers else inside)
        if word.may_refer and context.mark.steps and not frame.nominals and self.refers(index, word):
            context = context.under(self.blocked_by("appositive", index))
            self.modifier_marks[index] = context.mark
        if modifiers:
            self.land_modifiers(modifiers, context, HOST * (index + 1) if word.text else NO_SITE)
        if word.is_amount and self._is_relational(index):
            scope = scope.under(replace(self.blocked_by("amount", index), operator=word.lemma, slot=AMOUNT))
        return self.under(scope, word, index, "scope", effects.scope) if effects.scope else scope

    def _is_relational(self, index: int) -> bool:
        return index + 1 < len(self.words) and "<relational>" in self.words[index + 1].classes

    def refers(self, index: int, word: Word) -> bool:
        """Whether the word is a name or a pronoun, which nothing restricts."""
        if word.is_name or word.frame.category.name == "np":
            return bool(word.text)
        if index == 0 or ("<kind>" in word.classes and not self.words[index - 1].text[:1].isalnum()):
            return False  # a sentence or quotation starts with a capital anyway
        return self.tokens[index].text[:1].isupper() and "<common>" not in word.classes

    def predicate(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """A verb, adjective or preposition. Its noun phrases take scope over it in surface order."""
        frame, operator = word.frame, word.operator
        is_verb = frame.category.name == "s"
        object_site = word.object_site if is_verb else word.object_site | site % HOST
        if operator.clause:
            context = self.under(context, word, index, "clause", operator.clause).new_clause(restrictive=True)
        turned = self.turned(word, index, context) if word.subject or self.hindsight.turned else None
        # "A gun was banned" has the turned phrase as its subject, "wants a gun banned" as its object.
        turns_object = turned is not None and turned[0] != index and frame.controls_object
        for slot in frame.subjects:
            if slot.category.slash:
                context = self._argument(slot, arguments, context, (), word.subject_site)
            elif turned and not turns_object:
                context = self._turned(turned, arguments[slot.position], context, word.subject_site)
            else:
                context = self.evaluate(arguments[slot.position], (), context, (), word.subject_site)
        if word.claims_complement and is_verb:
            context = _without_unlisted_step(context)
        effects = self.effects(word, index, context, site) if operator.when or operator.sentence else operator
        for slot in frame.objects:
            if turns_object and turned and slot is frame.objects[0] and not slot.category.slash:
                context = self._turned((turned[0], "unknown"), arguments[slot.position], context, object_site)
            elif operator is PLAIN and slot.category is NP:
                context = self.evaluate(arguments[slot.position], (), context, (), object_site)
            else:
                context = self._object(word, index, effects, slot, arguments, context, object_site)
        return self._event(word, index, effects, arguments, context, modifiers, object_site)

    def _event(
        self,
        word: Word,
        index: int,
        effects: Effects,
        arguments: Arguments,
        context: Context,
        modifiers: Modifiers,
        site: int,
    ) -> Context:
        """What lies under a predicate's noun phrases: its modifiers, the word itself, and its complements."""
        frame = word.frame
        if complements := frame.complements:
            if frame.controls_object or frame.category.feature in _FINITE:
                context = context.controlled_by(index)
            if word.operator.auxiliary and "auxiliary" in frame.uses:
                return self._auxiliary(word, index, effects, arguments, context, modifiers)
        turns_object = effects.object not in UPWARD and frame.objects
        if (turns_object and effects.object != "unknown") or (
            complements and not _keeps(complements, effects)
        ):
            context, modifiers = self._land_later_modifiers(index, context, modifiers, site)
        elif turns_object and self._may_take_a_phrase(word, arguments[frame.objects[-1].position]):
            context, modifiers = self._land_later_modifiers(index, context, modifiers, site, of_nouns=True)
        if modifiers:
            beside = context.under(WEAKENED)
            host = HOST * (index + 1) if word.text else NO_SITE
            context = self.land_modifiers(modifiers, beside, site + host).lifted(beside, context)
        self.land(word, index, context.under(MODIFIED) if modifiers else context)
        taken = context
        for slot in complements:
            inside = self._complement(word, index, effects, slot, arguments, taken)
            if slot.takes is _PREDICATE:  # the clause of "It is not true that" is the adjective's
                taken = inside
        return self.under(context, word, index, "scope", effects.scope) if effects.scope else context

    def _may_take_a_phrase(self, verb: Word, phrase: Term) -> bool:
        """Whether what follows an unknown object may be part of it, and so unknown too."""
        if not isinstance(phrase, Node) or self.is_outscoped(verb, "object", phrase):
            return False
        return not self.refers(phrase.end - 1, self.words[phrase.end - 1])

    def _may_be_a_nouns(self, opener: int, verb: int) -> bool:
        """A phrase with an object, unless the verb's entry names its preposition: "replaced it with"."""
        word = self.words[opener]
        return bool(word.frame.objects) and word.lemma not in self.words[verb].entry.effects

    def _land_later_modifiers(
        self, index: int, context: Context, modifiers: Modifiers, site: int, *, of_nouns: bool = False
    ) -> tuple[Context, Modifiers]:
        """A modifier after "refused to sing" may belong to either verb, whatever the parser chose.

        `of_nouns` doubts only what a noun can take: "skipped lunch in a bar", but not "… yesterday".
        """
        unsure = context.under(self.blocked_by("attachment", index))
        self.modifier_marks[index] = unsure.mark
        if not modifiers:
            return context, ()
        later = tuple([modifier for modifier in modifiers if modifier[0] > index])
        if of_nouns:
            later = tuple([modifier for modifier in later if self._may_be_a_nouns(modifier[0], index)])
        context = self.land_modifiers(later, unsure, site).released(unsure, context)
        return context, tuple([modifier for modifier in modifiers if modifier not in later])

    def _auxiliary(
        self,
        word: Word,
        index: int,
        effects: Effects,
        arguments: Arguments,
        context: Context,
        modifiers: Modifiers,
    ) -> Context:
        """It and its verb phrase tell of one event, so its modifiers go on down."""
        path = context.mark.path
        precedes_not = bool(path) and path[-1].token == index + 1 and path[-1].effect is _DOWN
        if precedes_not:  # the "does" of "does not" means nothing, and by custom is marked as "not" is
            self.land(word, index, _with_path(context, tuple(s for s in path[:-1] if s.token != index)))
        else:
            self.land(word, index, context)
        if not (precedes_not and word.operator.over_not):
            context = self.under(context, word, index, "complement", effects.complement)
        context = self._argument(word.frame.complements[0], arguments, context, modifiers, NO_SITE)
        self.modifier_marks[index] = context.mark
        return context

    def _turned(self, by: tuple[int, Effect], phrase: Term, context: Context, site: int) -> Context:
        """Evaluate a subject whose verb does not simply speak of its members."""
        if isinstance(phrase, Beneath):
            is_sure = by[1] not in DOWNWARD
            return phrase.enter(
                self._turned(by if is_sure else (by[0], "down?"), phrase.subject, context, site)
            )
        verb, word = by[0], self.words[by[0]]
        is_free = self.is_counted(phrase) if word.is_of_kinds else self.is_outscoped(word, "object", phrase)
        effect = None if is_free else self.on_phrase(word, by[1], phrase)
        inside = self.under(context, word, verb, "subject", effect)
        site = site & ~GENERIC if effect in DOWNWARD else site
        return self.evaluate(phrase, (), inside, (), site).lifted(inside, context)

    def _has_company(self, index: int) -> bool:
        """Whether the next noun is a person or an animal, who takes part in the event."""
        noun = self.noun_from(index + 1, "pp")
        return noun is not None and "<company>" in noun.classes

    def _is_one_thing(self, start: int) -> bool:
        noun = self.noun_from(start)
        return noun is not None and noun.classes.isdisjoint(("<kind>", "<plural>"))

    def land_modifiers(self, modifiers: Modifiers, context: Context, site: int) -> Context:
        """Modifiers describe the event itself, so they land below every quantifier and negation."""
        for _, takes_scope, land in modifiers:
            if takes_scope:
                context = land(context, site)
        for _, takes_scope, land in modifiers:
            if not takes_scope:
                land(context, site)
        return context

    def _object(
        self,
        word: Word,
        index: int,
        effects: Effects,
        slot: Slot,
        arguments: Arguments,
        context: Context,
        site: int,
    ) -> Context:
        effect = effects.object
        if slot.takes is _PP and not word.turns_pp:
            return self._argument(
                slot, arguments, context, (), site + HOST * (index + 1) if word.text else site
            )
        if effect == "unknown" and self.is_outscoped(word, "object", arguments[slot.position]):
            effect = None
        if effect is None or effect == "morphism":
            scope = self._argument(slot, arguments, context, (), site)
            may_stay = word.operator.confines and scope.negated and scope.mark.steps is not context.mark.steps
            if may_stay and not self._has_company(index):
                return context.under(self.blocked_by("negative adjunct", index))
            return scope
        if effect in DOWNWARD and not word.is_preposition:
            effect, site = self.on_phrase(word, effect, arguments[slot.position]), NO_SITE
        inside = self.under(context, word, index, "object", effect)
        scope = self._argument(slot, arguments, inside, (), site)
        if effect in UPWARD:
            return scope.lifted(inside, context)
        return (
            scope.released(inside, context) if inside.mark.steps[-1].effect is Polarity.UNKNOWN else context
        )

    def _complement(
        self,
        word: Word,
        index: int,
        effects: Effects,
        slot: Slot,
        arguments: Arguments,
        context: Context,
    ) -> Context:
        effect = _effect_on(slot, effects)
        first = word.frame.complements[0]
        if slot is not first and (first.takes is _PREDICATE or effect in DOWNWARD):
            # "if" may take the main clause as a second argument, and flips only its first.
            effect = "morphism" if word.operator.condition or effects is ABSORBED else None
        if effect is None:
            step = Step(word.name or word.lemma, Polarity.UNKNOWN, index, UNLISTED)
            context = context.under(self.explained(step, word, slot_name(slot)))
        else:
            context = self.under(context, word, index, "complement", effect, slot_name(slot))
        if slot.category.feature in QUESTIONS or word.frame.category.feature == "qem":
            context = context.under(self.blocked_by("question", index))
        operator = word.operator
        if slot.takes is _CLAUSE or operator.restrictive:
            inherited = context.restrictive and word.frame.category.feature == "em"
            context = context.new_clause(restrictive=operator.restrictive or operator.condition or inherited)
        return self._argument(slot, arguments, context, (), NO_SITE)

    def _argument(
        self, slot: Slot, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        missing = self.gaps(slot.category) if slot.category.slash else ()
        return self.evaluate(arguments[slot.position], missing, context, modifiers, site)

    def gaps(self, category: Category) -> Arguments:
        """Variables for the arguments that a phrase lacks, such as the subject of an infinitive."""
        if category.shape is VP:
            return (self._variable,)
        gaps = []
        while category.slash:
            gaps.append(
                self._function_variable(category.argument) if category.argument.slash else self._variable
            )
            category = category.result
        return tuple(gaps)

    def _variable(self, arguments: Arguments, context: Context, modifiers: Modifiers, site: int) -> Context:
        return self.land_modifiers(modifiers, context, site) if modifiers else context

    def _function_variable(self, category: Category) -> Term:
        return partial(self.apply_word, silent_word(category, ABSORBED, None), 0)


def under_amount(context: Context, noun: Context) -> Context:
    """A determiner's scope is blocked too, if its noun is such as "tenth of the dogs"."""
    steps = noun.mark.steps
    return context.under(steps[-1]) if steps and steps[-1].slot == AMOUNT else context


def _keeps(slots: tuple[Slot, ...], effects: Effects) -> bool:
    first = _effect_on(slots[0], effects)
    return first is not None and first in UPWARD and (len(slots) == 1 or _keeps(slots[1:], effects))


def _effect_on(slot: Slot, effects: Effects) -> Effect | None:
    if slot.takes is _PREDICATE:
        return effects.predicate or effects.complement
    return effects.complement if slot.takes is not _OTHER or effects is ABSORBED else None


def _with_path(context: Context, path: tuple[Step, ...]) -> Context:
    return replace(context, mark=mark_below(path))


def _without_unlisted_step(context: Context) -> Context:
    steps, path = context.mark.steps, context.mark.path
    if not steps or steps[-1].slot != UNLISTED:
        return context
    return _with_path(context, tuple(step for step in path if step is not steps[-1]))
