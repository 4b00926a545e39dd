"""The lambda term of a word, made from its category and its operator entry.

Only polarity is wanted of a term, so it is never written out: applying it walks into each argument with
the context that the word puts it in.
"""

from abc import ABC, abstractmethod
from functools import partial, reduce

from msgspec.structs import replace

from monogen.ccg import Category
from monogen.ccg.category import VP
from monogen.polarity.context import NO_SITE, SUBJECT, Arguments, Context, Modifiers, Term
from monogen.polarity.frames import QUESTIONS, Role, Slot
from monogen.polarity.landing import Landings
from monogen.polarity.marks import UNMARKED, Mark, Polarity, Step
from monogen.polarity.operators import Effect, Effects
from monogen.polarity.words import ABSORBED, PLAIN, Word, silent_word

_BEFORE_NOUN = ("determiner", "predeterminer", "modifier")
UNLISTED = "unlisted"  # the slot of a step that a word gets for taking a clause without an entry


class Meanings(Landings, ABC):
    @abstractmethod
    def evaluate(
        self, term: Term, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """Apply a term to all its arguments."""

    @abstractmethod
    def apply_modifier(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """Apply a word whose category is that of a modifier."""

    def apply_word(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        operator, frame = word.operator, word.frame
        if frame.modifier is not None:
            return self.apply_modifier(word, index, arguments, context, modifiers, site)
        if operator.noun or operator is ABSORBED:
            return self._quantifier(word, index, arguments, context, modifiers, site)
        if frame.category.name in ("n", "np"):
            return self._nominal(word, index, arguments, context, modifiers, site)
        return self._predicate(word, index, arguments, context, modifiers, site)

    def _quantifier(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """*every*, *nobody*, *'s*: whatever it takes, and what modifies it, is its restrictor."""
        frame, operator = word.frame, word.operator
        effects = self.effects(word, index, context, site)
        self.land(word, index, context)
        for slot in frame.subjects:  # a possessor takes scope first
            context = self._argument(slot, arguments, context, (), NO_SITE)
        restrictors = frame.objects
        inside = self.under(context, word, index, "noun", effects.noun)
        if operator.partitive and "<definite>" in word.classes and self._is_one_thing(index + 1):
            inside = inside.under(self.blocked_by("part of one thing", index))
        self.modifier_marks[index] = inside.mark
        for slot in frame.complements:
            if slot.role is Role.VERB_PHRASE and operator is not ABSORBED:
                self._complement(word, index, effects, slot, arguments, inside)
            else:
                self._argument(slot, arguments, inside.new_clause(restrictive=True), (), NO_SITE)
        if operator is ABSORBED:
            for slot in restrictors:
                context = self._argument(
                    slot, arguments, context, modifiers if slot is restrictors[-1] else (), site
                )
        else:
            for slot in restrictors:
                self._argument(slot, arguments, inside, modifiers if slot is restrictors[-1] else (), NO_SITE)
        if modifiers and not restrictors:
            self.land_modifiers(modifiers, inside, NO_SITE)
        return self._scope(word, index, effects, context, site)

    def _scope(self, word: Word, index: int, effects: Effects, context: Context, site: int) -> Context:
        if site & SUBJECT and "before not" in word.operator.when:
            context = replace(context, universal=index)
        return self.under(context, word, index, "scope", effects.scope) if effects.scope else context

    def _nominal(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """A noun, a name or a pronoun. Quantifiers in its arguments and modifiers stay inside its phrase."""
        frame = word.frame
        effects = word.operator if word.operator is PLAIN else self.effects(word, index, context, site)
        inside = scope = context
        for slot in frame.nominals:
            if slot.role is not Role.NOUN:
                inside = self._object(word, index, effects, slot, arguments, inside, word.object_site)
                continue
            if frame.category.name == "np" and word.operator is PLAIN:
                scope = inside = context.under(self.blocked_by("unlisted determiner", index))
            noun = self.under(inside, word, index, "head", effects.head)
            self._argument(slot, arguments, noun, modifiers, NO_SITE)
            modifiers = ()
        if inside.mark is not scope.mark and not self._is_relational(index):
            inside = scope.under(self.blocked_by("attachment", index))  # "a man in no hat" is still a man
        for slot in frame.complements:
            self._complement(word, index, effects, slot, arguments, inside)
        self.land(word, index, inside)
        if context.mark.steps and not frame.nominals and self.refers(index, word):
            context = context.under(self.blocked_by("appositive", index))
            self.modifier_marks[index] = context.mark
        if modifiers:
            self.land_modifiers(modifiers, context, NO_SITE)
        return self.under(scope, word, index, "scope", effects.scope) if effects.scope else scope

    def _is_relational(self, index: int) -> bool:
        return any("<relational>" in word.classes for word in self.words[index + 1 : index + 2])

    def refers(self, index: int, word: Word) -> bool:
        """Whether the word is a name or a pronoun, which nothing restricts."""
        if word.is_name or word.frame.category.name == "np":
            return bool(word.text)
        return index > 0 and self.tokens[index].text[:1].isupper()

    def _predicate(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        """A verb, adjective or preposition. Its noun phrases take scope over it in surface order."""
        frame, operator = word.frame, word.operator
        is_preposition = frame.category.name != "s"
        object_site = word.object_site | (site if is_preposition else NO_SITE)
        effects: Effects = operator
        for slot in frame.subjects:
            context = self._argument(slot, arguments, context, (), word.subject_site)
        if operator is not PLAIN:
            if word.claims_complement and not is_preposition:
                context = _without_unlisted_step(context)
            effects = self.effects(word, index, context, site)
        for slot in frame.objects:
            context = self._object(word, index, effects, slot, arguments, context, object_site)
        if frame.complements and operator.auxiliary and "auxiliary" in frame.uses:
            self.land(word, index, _outside_own_negation(context, index))
            context = self._argument(frame.complements[0], arguments, context, modifiers, NO_SITE)
            self.modifier_marks[index] = context.mark
            return context
        turns_object = frame.objects and effects.object not in (None, "up")
        if turns_object or (
            frame.complements and any(_effect_on(s, effects) != "up" for s in frame.complements)
        ):
            # A modifier after "refused to sing" may belong to either verb, whatever the parser chose.
            unsure = context.under(self.blocked_by("attachment", index))
            self.modifier_marks[index] = unsure.mark
            scope = self.land_modifiers(modifiers, unsure, object_site)
            context = context if scope.mark is unsure.mark else scope
        elif modifiers:
            context = self.land_modifiers(modifiers, context, object_site)
        self.land(word, index, context)
        taken = context
        for slot in frame.complements:
            inside = self._complement(word, index, effects, slot, arguments, taken)
            if slot.role is Role.PREDICATE:  # the clause of "It is not true that" is the adjective's
                taken = inside
        return self.under(context, word, index, "scope", effects.scope) if effects.scope else context

    def _has_company(self, index: int) -> bool:
        """Whether the next noun is a person or an animal, who takes part in the event."""
        noun = self._noun_from(index + 1, skipping=(*_BEFORE_NOUN, "pp"))
        return noun is not None and "<company>" in noun.classes

    def _is_one_thing(self, start: int) -> bool:
        noun = self._noun_from(start, skipping=_BEFORE_NOUN)
        return noun is not None and noun.classes.isdisjoint(("<kind>", "<plural>"))

    def _noun_from(self, start: int, *, skipping: tuple[str, ...]) -> Word | None:
        later = (word for word in self.words[start:] if word.frame.category.name in ("n", "np"))
        return next((word for word in later if word.frame.uses.isdisjoint(skipping)), None)

    def land_modifiers(self, modifiers: Modifiers, context: Context, site: int) -> Context:
        """Modifiers describe the event itself, so they land below every quantifier and negation."""
        for takes_scope, land in modifiers:
            if takes_scope:
                context = land(context, site)
        for takes_scope, land in modifiers:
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
        if effects.object is None or effects.object == "up":
            scope = self._argument(slot, arguments, context, (), site)
            may_stay = word.operator.confines and scope.negated and scope.mark is not context.mark
            if may_stay and not self._has_company(index):
                return context.under(self.blocked_by("negative adjunct", index))
            return scope
        self._argument(slot, arguments, self.under(context, word, index, "object", effects.object), (), site)
        return context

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
        if slot is not first and first.role is not Role.PREDICATE and effect == "down":
            # "if" may take the main clause as a second argument, and flips only its first.
            effect = "up" if word.operator.condition else None
        if effect is None:
            unlisted = self.blocked_by("unlisted complement", index)
            context = context.under(replace(unlisted, operator=word.name or word.text, slot=UNLISTED))
        else:
            context = self.under(context, word, index, "complement", effect)
        if slot.category.feature in QUESTIONS or word.frame.category.feature == "qem":
            context = context.under(self.blocked_by("question", index))
        operator = word.operator
        if slot.role is Role.CLAUSE or operator.restrictive:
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


def _effect_on(slot: Slot, effects: Effects) -> Effect | None:
    if slot.role is Role.PREDICATE:
        return effects.predicate or effects.complement
    return effects.complement if slot.role is not Role.OTHER or effects is ABSORBED else None


def _with_steps(context: Context, steps: tuple[Step, ...]) -> Context:
    return replace(context, mark=reduce(Mark.under, steps, UNMARKED))


def _without_unlisted_step(context: Context) -> Context:
    steps = context.mark.steps
    return _with_steps(context, steps[:-1]) if steps and steps[-1].slot == UNLISTED else context


def _outside_own_negation(context: Context, index: int) -> Context:
    """The *does* of *does not* means nothing, and by custom is marked as *not* is."""
    steps = context.mark.steps
    follows = steps and steps[-1].token == index + 1 and steps[-1].effect is Polarity.DOWN
    return _with_steps(context, steps[:-1]) if follows else context
