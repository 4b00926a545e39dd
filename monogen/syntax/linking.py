"""Reads who depends on whom off a derivation, by giving each word its arguments."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from monogen.ccg import Category, Node, Rule, Token, functor
from monogen.ccg.category import FORWARD
from monogen.syntax.functions import Function, Valency, is_tagged_verb, valency_of
from monogen.syntax.reduction import TYPE_CHANGES, Applied, reduced, retyped_phrase
from monogen.syntax.roles import NOWHERE, Role, Span, function_words

# A number is a gap: it stands for the word there, which has its place elsewhere.
Term: TypeAlias = Node | Applied | int | Callable[[], int]
Arguments: TypeAlias = tuple[Term, ...]

# Looking a member up in its enum is slow.
_HEAD, _HELPER, _COORDINATOR = Function.HEAD, Function.HELPER, Function.COORDINATOR
_SUBJECT, _OBJECT = Role.SUBJECT, Role.OBJECT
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
        head, arguments = reduced(term, arguments)
        if not isinstance(head, Node):
            return head if isinstance(head, int) else int(head())
        rule, children = head.rule, head.children
        if not children:
            return self._word(head.start, head.category, arguments)
        if rule is Rule.LEFT_PUNCTUATION:
            return self._head(children[1], arguments)
        if len(arguments) >= head.category.arity:
            if rule in TYPE_CHANGES:
                return self._retyped(head.category, retyped_phrase(head), arguments)
            if rule is Rule.CONJUNCTION:
                return self._coordinate(children[0].end - 1, arguments[0], children[1], arguments[1:])
        first, *_ = [self._head(child, _gaps(child.category, NOWHERE)) for child in children]
        return first

    def _link(self, dependent: int, governor: int, role: Role) -> None:
        is_free = dependent != NOWHERE and self.governors[dependent] == NOWHERE
        above = governor
        while is_free and above not in (NOWHERE, dependent):  # a wrong parse may put a word under itself
            above = self.governors[above]
        if is_free and governor != NOWHERE and above == NOWHERE:
            self.governors[dependent], self.roles[dependent] = governor, role

    def _word(self, index: int, category: Category, arguments: Arguments) -> int:
        if not category.slash or len(arguments) < category.arity:
            return index
        valency = valency_of(category, self.words[index], is_tagged_verb(self.tokens[index]))
        rest = arguments[len(valency.own) :]
        if valency.function is _COORDINATOR:
            return self._coordinate(index, rest[0], arguments[0], rest[1:])
        if valency.function is _HEAD or valency.function is _HELPER:
            if valency.function is _HEAD:
                self._take(index, valency, arguments, NOWHERE)
            else:
                index = self._help(index, valency, arguments)
            return self._head(rest[0], (lambda: index, *rest[1:])) if valency.is_raised else index
        target = self._head(rest[0], rest[1:] or valency.missing)
        if valency.is_on_modifier:
            host = self._modifier
            self._take(index, valency, arguments, NOWHERE)
            self._link(index, host, valency.role)
            self._modifier = host
        elif valency.function is Function.RELATIVE:
            clause = self._head(arguments[len(valency.own) - 1], _gaps(valency.own[-1][1], target))
            if len(valency.own) > 1:  # "whose dog"
                self._link(self._head(arguments[0], _gaps(valency.own[0][1], NOWHERE)), clause, Role.MARKER)
            self._link(index, clause, Role.MARKER)
            self._link(clause, target, Role.RELATIVE)
            self._modifier = clause
        else:
            self._take(index, valency, arguments, self.subjects.get(target, NOWHERE))
            self._link(index, target, valency.role)
            self._modifier = index
        return target

    def _take(self, index: int, valency: Valency, arguments: Arguments, controller: int) -> None:
        """Subject and objects come first, since an infinitive understands one of them as its subject."""
        taken = list(zip(valency.own, arguments, strict=False))[::-1]
        for is_clause in (False, True):
            for (role, category), term in taken:
                if (category.name == "s") is not is_clause:
                    continue
                head = self._head(term, _gaps(category, controller) if category.slash else ())
                if role is _SUBJECT or role is _OBJECT:
                    (self.subjects if role is _SUBJECT else self.objects)[index] = controller = head
                if not isinstance(term, int):
                    self._link(head, index, role)

    def _help(self, index: int, valency: Valency, arguments: Arguments) -> int:
        taken = list(zip(valency.own, arguments, strict=False))
        (_, category), term = next(each for each in taken if each[0][1].name != "np")
        others = [other for (_, its), other in taken if its.name == "np"]
        if valency.role is Role.DETERMINER:
            head = self._head(term, _gaps(category, NOWHERE))
            for other in others:
                self._link(possessor := self._head(other, ()), head, Role.POSSESSOR)
                self._link(index, possessor, Role.MARKER)
        else:
            head = self._head(term, tuple(others) or _gaps(category, NOWHERE))
        self._link(index, head, valency.role)
        return head

    def _retyped(self, category: Category, child: Node, arguments: Arguments) -> int:
        if category.shape is child.category.shape:
            return self._head(child, arguments)
        valency = valency_of(functor(category, FORWARD, child.category), "", False)
        if valency.function is not Function.MODIFIER or len(valency.own) != 1:
            return self._head(child, _gaps(child.category, NOWHERE))
        target = self._head(arguments[0], arguments[1:])
        understood = self.subjects.get(target, NOWHERE) if valency.role is Role.ADJUNCT else target
        self._modifier = self._head(child, _gaps(child.category, understood))
        self._link(self._modifier, target, valency.role)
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
