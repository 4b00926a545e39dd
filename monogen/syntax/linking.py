"""Reads who depends on whom off a derivation, by giving each word its arguments."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from monogen.ccg import Category, Node, Rule, Token, functor
from monogen.ccg.category import FORWARD
from monogen.ccg.rules import BACKWARD_RULES, FORWARD_RULES, composition_degree
from monogen.syntax.roles import NOWHERE, Role, Span, function_words
from monogen.syntax.slots import Function, Slots, is_tagged_verb, slots_of

# A number is a gap: it stands for the word there, which has its place elsewhere.
Term: TypeAlias = Node | int | Callable[["Arguments"], int]
Arguments: TypeAlias = tuple[Term, ...]

# Looking a member up in its enum is slow.
_WORD, _FORWARD, _BACKWARD = Rule.WORD, Rule.FORWARD_APPLICATION, Rule.BACKWARD_APPLICATION
_HEAD, _HELPER, _COORDINATOR = Function.HEAD, Function.HELPER, Function.COORDINATOR
_SUBJECT, _OBJECT, _RIGHT_PUNCTUATION = Role.SUBJECT, Role.OBJECT, Rule.RIGHT_PUNCTUATION
# Conjuncts share their arguments, so nested coordination would read them again and again.
_MOST_COORDINATIONS = 500


class Links:
    def __init__(self, tokens: Sequence[Token], words: Sequence[str], derivation: Node | None) -> None:
        self.tokens, self.words = tokens, words
        self.governors = [NOWHERE] * len(words)
        self.roles = [Role.LOOSE] * len(words)
        self.subjects: dict[int, int] = {}
        self.objects: dict[int, int] = {}
        # By separator: the two heads, and the two spans where the tree shows them.
        self.joins: dict[int, tuple[int, int, Span | None, Span | None]] = {}
        self._coordinations = 0
        self._modifier = NOWHERE  # the head of the modifier that was read last
        self.root = self._head(derivation, _gaps(derivation.category, NOWHERE)) if derivation else NOWHERE
        if self.root != NOWHERE:
            self.governors[self.root], self.roles[self.root] = NOWHERE, Role.ROOT

    def _head(self, term: Term, arguments: Arguments) -> int:
        """The head of the term once it has all its arguments."""
        while isinstance(term, Node):
            rule, children = term.rule, term.children
            if rule is _WORD:
                return self._word(term.start, term.category, arguments)
            if rule is _FORWARD:
                term, arguments = children[0], children[1:] + arguments
            elif rule is _BACKWARD:
                term, arguments = children[1], children[:1] + arguments
            elif rule is _RIGHT_PUNCTUATION:
                term = children[0]
            elif rule is Rule.LEFT_PUNCTUATION:
                term = children[1]
            elif rule is Rule.UNKNOWN or len(arguments) < term.category.arity:
                heads = [self._head(child, _gaps(child.category, NOWHERE)) for child in children]
                return heads[0] if heads else term.start
            elif rule in FORWARD_RULES or rule in BACKWARD_RULES:
                function, partner = children if rule in FORWARD_RULES else children[::-1]
                degree = composition_degree(term.category, function.category)
                term, arguments = function, (self._applied(partner, arguments[:degree]), *arguments[degree:])
            elif rule is Rule.TYPE_RAISING:
                term, arguments = arguments[0], (children[0], *arguments[1:])
            elif rule is Rule.CONJUNCTION:
                return self._coordinate(children[0].end - 1, arguments[0], children[1], arguments[1:])
            else:
                return self._retyped(term.category, children[rule is Rule.LEFT_TYPE_CHANGE], arguments)
        return term if isinstance(term, int) else term(arguments)

    def _applied(self, function: Term, given: Arguments) -> Term:
        return lambda more: self._head(function, given + more)

    def _link(self, dependent: int, governor: int, role: Role) -> None:
        is_free = dependent != NOWHERE and self.governors[dependent] == NOWHERE
        if is_free and governor not in (NOWHERE, dependent):
            self.governors[dependent], self.roles[dependent] = governor, role

    def _word(self, index: int, category: Category, arguments: Arguments) -> int:
        if not category.slash or len(arguments) < category.arity:
            return index
        slots = slots_of(category, self.words[index], is_tagged_verb(self.tokens[index]))
        rest = arguments[len(slots.own) :]
        if slots.function is _COORDINATOR:
            return self._coordinate(index, rest[0], arguments[0], rest[1:])
        if slots.function is _HEAD or slots.function is _HELPER:
            if slots.function is _HEAD:
                self._take(index, slots, arguments, NOWHERE)
            else:
                index = self._help(index, slots, arguments)
            return self._head(rest[0], (lambda _: index, *rest[1:])) if slots.is_raised else index
        target = self._head(rest[0], rest[1:] or slots.missing)
        if slots.is_on_modifier:
            host = self._modifier
            self._take(index, slots, arguments, NOWHERE)
            self._link(index, host, slots.role)
            self._modifier = host
        elif slots.function is Function.RELATIVE:
            clause = self._head(arguments[len(slots.own) - 1], _gaps(slots.own[-1][1], target))
            if len(slots.own) > 1:  # "whose dog"
                self._link(self._head(arguments[0], _gaps(slots.own[0][1], NOWHERE)), clause, Role.MARKER)
            self._link(index, clause, Role.MARKER)
            self._link(clause, target, Role.RELATIVE)
            self._modifier = clause
        else:
            self._take(index, slots, arguments, self.subjects.get(target, NOWHERE))
            self._link(index, target, slots.role)
            self._modifier = index
        return target

    def _take(self, index: int, slots: Slots, arguments: Arguments, controller: int) -> None:
        """Subject and objects come first, since an infinitive understands one of them as its subject."""
        taken = list(zip(slots.own, arguments, strict=False))[::-1]
        for is_clause in (False, True):
            for (role, category), term in taken:
                if (category.name == "s") is not is_clause:
                    continue
                head = self._head(term, _gaps(category, controller) if category.slash else ())
                if role is _SUBJECT or role is _OBJECT:
                    (self.subjects if role is _SUBJECT else self.objects)[index] = controller = head
                if not isinstance(term, int):
                    self._link(head, index, role)

    def _help(self, index: int, slots: Slots, arguments: Arguments) -> int:
        taken = list(zip(slots.own, arguments, strict=False))
        (_, category), term = next(each for each in taken if each[0][1].name != "np")
        others = [other for (_, its), other in taken if its.name == "np"]
        if slots.role is Role.DETERMINER:
            head = self._head(term, _gaps(category, NOWHERE))
            for other in others:
                self._link(possessor := self._head(other, ()), head, Role.POSSESSOR)
                self._link(index, possessor, Role.MARKER)
        else:
            head = self._head(term, tuple(others) or _gaps(category, NOWHERE))
        self._link(index, head, slots.role)
        return head

    def _retyped(self, category: Category, child: Node, arguments: Arguments) -> int:
        if category.shape is child.category.shape:
            return self._head(child, arguments)
        slots = slots_of(functor(category, FORWARD, child.category), "", False)
        if slots.function is not Function.MODIFIER or len(slots.own) != 1:
            return self._head(child, _gaps(child.category, NOWHERE))
        target = self._head(arguments[0], arguments[1:])
        understood = self.subjects.get(target, NOWHERE) if slots.role is Role.ADJUNCT else target
        self._modifier = self._head(child, _gaps(child.category, understood))
        self._link(self._modifier, target, slots.role)
        return target

    def _coordinate(self, separator: int, left: Term, right: Term, shared: Arguments) -> int:
        self._coordinations += 1
        head = first = self._head(left, shared)
        if self._coordinations > _MOST_COORDINATIONS:
            return head
        modifier = self._modifier
        second = self._head(right, shared)
        if second == first and modifier not in (NOWHERE, self._modifier):  # "black and white dog"
            first, second, self._modifier = modifier, self._modifier, modifier
            self.governors[second] = NOWHERE
        # In "A, and B" the comma may join what "and" has already joined.
        if isinstance(right, Node) and self.words[right.start] in function_words("coordinators"):
            separator = right.start
        self._link(second, first, Role.CONJUNCT)
        if self.words[separator][-1:].isalpha() or self.words[separator] == "&":
            self._link(separator, second, Role.COORDINATOR)
        spans = [(term.start, term.end) if isinstance(term, Node) else None for term in (left, right)]
        self.joins[separator] = first, second, spans[0], spans[1]
        return head


def _gaps(category: Category, understood: int) -> Arguments:
    """The arguments that a phrase lacks. The first noun phrase among them is `understood`."""
    gaps = []
    while category.slash:
        is_noun_phrase = category.argument.name == "np"
        gaps.append(understood if is_noun_phrase else NOWHERE)
        category, understood = category.result, NOWHERE if is_noun_phrase else understood
    return tuple(gaps)
