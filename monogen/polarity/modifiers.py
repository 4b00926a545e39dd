"""The terms of modifiers, which pass themselves down to the word that they modify."""

from collections.abc import Callable

from msgspec.structs import replace

from monogen.ccg import Category, Node
from monogen.ccg.category import BACKWARD, FORWARD
from monogen.polarity.context import (
    FLOATED,
    HOST,
    NO_SITE,
    Arguments,
    Beneath,
    Context,
    Modifier,
    Modifiers,
    Term,
)
from monogen.polarity.marks import NARROWED, WEAKENED, Polarity, Step
from monogen.polarity.meanings import Meanings, under_amount
from monogen.polarity.operators import DOWNWARD, Effect
from monogen.polarity.words import ABSORBED, PLAIN, TRANSPARENT, Word
from monogen.syntax.slots import Takes, has_subject


class ModifierMeanings(Meanings):
    def attribute(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        frame, operator = word.frame, word.operator
        head, rest = arguments[frame.modified], arguments[frame.modified + 1 :]
        if frame.modified and (operator.noun or operator is ABSORBED) and not operator.restrictive:
            context = self.evaluate(head, rest, context, (), site)  # the "none" of "none of them"
            return self._quantifier(word, index, arguments, context, modifiers, site)
        if frame.modified or (
            frame.category.slash == BACKWARD and not (operator.noun or operator.scope or operator.head)
        ):
            # It goes down to the noun, so that "every dog" + "that barks" restricts "every".
            def land(inside: Context, at: int) -> Context:
                self._adjunct(word, index, arguments, inside.under(NARROWED), at - at % HOST)
                return inside

            site |= FLOATED if operator.floats else NO_SITE
            return self.evaluate(head, rest, context, ((index, False, land), *modifiers), site)
        if operator is PLAIN:
            path = context.mark.path
            inside = (
                context
                if path and (path[-1] is NARROWED or path[-1] is WEAKENED)
                else context.under(NARROWED)
            )
            self.land(word, index, inside)
            scope = self.evaluate(head, rest, inside, modifiers, site)
            return scope if inside is context else scope.lifted(inside, context)
        self.land(word, index, context)
        effects = self.effects(word, index, context, site)
        if effects.noun:
            inside = self.under(context, word, index, "noun", effects.noun)
            noun = self.evaluate(head, rest, inside, modifiers, NO_SITE)
            context = context if noun.mark.steps is inside.mark.steps else under_amount(context, noun)
            return self._scope(word, index, effects, context, site)
        if effects.head:
            inside = self.under(context, word, index, "head", effects.head)
            scope = self.evaluate(head, rest, inside, modifiers, site - site % HOST)
            return self._scope(word, index, effects, scope.lifted(inside, context), site)
        inside = self.under(
            context, word, index, "scope", scope_effect(frame.category.argument, effects.scope)
        )
        return self.evaluate(head, rest, inside, modifiers, site)

    def adverbial(
        self, word: Word, index: int, arguments: Arguments, context: Context, modifiers: Modifiers, site: int
    ) -> Context:
        frame, operator = word.frame, word.operator
        assert frame.modifier is not None
        head, rest = arguments[frame.modified], arguments[frame.modified + 1 :]
        is_fronted = frame.modifier.slash == FORWARD
        if operator.clause:
            context = self.under(context, word, index, "clause", operator.clause)
        if operator.floats and self._precedes_verb(frame.modifier, index):
            rest = (*rest[:-1], self._floated(rest[-1]))
        is_operator = operator.scope and not (operator.noun and frame.nominals)
        if is_operator or (operator is ABSORBED and not frame.modified):
            rest, context = self._under_adverb(word, index, frame.modifier, arguments, rest, context)
            return self.evaluate(head, rest, context, modifiers, site)
        if is_fronted and frame.modified and not has_subject(frame.modifier.argument):
            context, is_landed = self._after_fronted(word, index, arguments, context)
            if is_landed:
                return self.evaluate(head, rest, context, modifiers, site)
        elif word.is_condition:
            context = _under_condition(word, index, context)
        modifier = self._at_event(word, index, arguments, is_fronted)
        return self.evaluate(head, rest, context, (modifier, *modifiers), site)

    def _precedes_verb(self, modifier: Category, index: int) -> bool:
        """Later in the clause, as in "gave the boys a dollar each", it may count another phrase or none."""
        if not has_subject(modifier.argument):
            return False
        return (
            not modifier.argument.is_modifier if modifier.slash == FORWARD else self._follows_auxiliary(index)
        )

    def _floated(self, subject: Term) -> Term:
        return lambda given, at, more, site: self.evaluate(subject, given, at, more, site | FLOATED)

    def _under_adverb(
        self,
        word: Word,
        index: int,
        modifier: Category,
        arguments: Arguments,
        rest: Arguments,
        context: Context,
    ) -> tuple[Arguments, Context]:
        """The arguments and the context of what an operator such as "not" or "almost" modifies."""
        operator, modified, is_fronted = word.operator, modifier.argument, modifier.slash == FORWARD
        effect = scope_effect(modified, operator.scope)
        if not is_fronted and not has_subject(modified):  # the categories put the subject in its scope
            effect = _doubted(effect)
        elif operator.wide_scope and not (
            has_subject(modified) if is_fronted else self._follows_auxiliary(index)
        ):
            effect = _doubted(effect)  # "Tom arrived not a day later", "Not far off, a dog barked"

        def enter(outside: Context) -> Context:
            modal = self.words[index - 1]
            if operator.wide_scope and index and modal.operator.over_not:  # "must not" is not "need not"
                outside = self.under(outside, modal, index - 1, "complement", modal.operator.over_not)
            self._adjunct(word, index, arguments, outside, NO_SITE)
            return self.under(outside, word, index, "scope", effect)

        return self.below_subject(modified, rest, context, enter)

    def _after_fronted(
        self, word: Word, index: int, arguments: Arguments, context: Context
    ) -> tuple[Context, bool]:
        """The context of the clause after a fronted phrase, and whether the phrase lands only out here."""
        scope = self._adjunct(word, index, arguments, context, NO_SITE)
        if word.is_condition:
            return _under_condition(word, index, context), True
        if not word.frame.nominals:
            return context.under(WEAKENED), True
        if scope.mark.steps is not context.mark.steps:
            if scope.negated and self._is_inverted(arguments[word.frame.modified]):
                return scope, True  # "Under no circumstances may you"
            return context.under(self.blocked_by("fronted quantifier", index)), False  # "With no help, he"
        if scope is not context and scope.mark.passes != context.mark.passes:  # "On some days"
            return context.under(WEAKENED), False
        return context, False

    def _at_event(self, word: Word, index: int, arguments: Arguments, is_fronted: bool) -> Modifier:
        """An adverbial on its way down to the verb."""
        frame, operator = word.frame, word.operator

        def land(core: Context, object_site: int) -> Context:
            at = core
            if word.is_condition:  # it lies over its whole clause, wherever it is attached
                at, object_site = Context(core.clause, core.clause), NO_SITE
                if any(step.slot == "scope" for step in at.mark.steps):
                    at = at.under(self.blocked_by("attachment", index))
            elif (is_fronted or not frame.modified) and any(step.token > index for step in core.mark.steps):
                at = core.under(self.blocked_by("adverb before an operator", index))
            return self._adjunct(word, index, arguments, at, object_site).released(at, core)

        takes_scope = bool(frame.nominals or operator.head) and not (
            operator.object in DOWNWARD or word.is_condition
        )
        return index, takes_scope, land

    def _is_inverted(self, clause: Term) -> bool:
        if not isinstance(clause, Node):
            return False
        verb = next((word for word in self.words[clause.start : clause.end] if word.text != ","), None)
        return verb is not None and "inverted" in verb.frame.uses

    def _follows_auxiliary(self, index: int) -> bool:
        earlier = (word for word in reversed(self.words[:index]) if "adverb" not in word.frame.uses)
        verb = next(earlier, None)
        return verb is not None and not verb.classes.isdisjoint(("<auxiliary>", "<modal>"))

    def _adjunct(self, word: Word, index: int, arguments: Arguments, context: Context, site: int) -> Context:
        """Land a modifier with its own arguments, and return the context of what it modifies."""
        if word.operator.purpose:
            place = site // HOST - 1
            is_plain = self.is_plain_purpose(index, context, site)
            if not is_plain and 0 <= place < index and (host := self.words[place]).word_class == "nouns":
                inside = self.under(context, host, place, "complement", "unknown", "infinitive")
                word = replace(word, operator=TRANSPARENT)
                return self._adjunct(word, index, arguments, inside, site % HOST).released(inside, context)
            if not is_plain:
                word = replace(word, operator=replace(word.operator, complement="unknown"))
            site %= HOST
        elif site >= HOST:
            if word.is_preposition:
                word, inside, site = self.governed(word, index, arguments, context, site)
                if inside is not context:
                    return self._adjunct(word, index, arguments, inside, site).released(inside, context)
            site %= HOST
        frame = word.frame
        operator = word.operator
        effects = self.effects(word, index, context, site) if operator.when or operator.sentence else operator
        scope = context
        for slot in frame.nominals:
            if effects.noun and slot.takes is Takes.NOUN:  # "every day"
                self._argument(
                    slot, arguments, self.under(scope, word, index, "noun", effects.noun), (), NO_SITE
                )
                scope = self._scope(word, index, effects, scope, NO_SITE)
            else:
                scope = self._object(word, index, effects, slot, arguments, scope, site | word.object_site)
        self.land(word, index, context if effects.noun else scope)
        for slot in frame.complements:
            self._complement(word, index, effects, slot, arguments, scope.controlled_by(-1))
        return self.under(scope, word, index, "head", effects.head) if effects.head else scope

    def below_subject(
        self, category: Category, arguments: Arguments, context: Context, enter: Callable[[Context], Context]
    ) -> tuple[Arguments, Context]:
        """Put an operator between a phrase's subject and its verb, or over all of a phrase without one."""
        if not has_subject(category):
            return arguments, enter(context)
        return (*arguments[:-1], Beneath(self.evaluate, arguments[-1], enter)), context


def _under_condition(word: Word, index: int, context: Context) -> Context:
    """The main clause: "If it rains, Tom sings" does not contradict "…, Tom does not sing"."""
    return context.under(Step(word.name or "", Polarity.UP, index, "head"))


def scope_effect(modified: Category, effect: Effect | None) -> Effect | None:
    """An operator on a modifier ("not very big") does not reach the head, but the categories say it does."""
    return _doubted(effect) if modified.is_modifier else effect


def _doubted(effect: Effect | None) -> Effect | None:
    return "down?" if effect in DOWNWARD else effect
