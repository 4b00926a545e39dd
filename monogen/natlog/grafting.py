"""Applies an edit to a sentence and its derivation, so that every other attachment stays as it was."""

from msgspec.structs import replace

from monogen.ccg import Category, Node, Rule, Sentence, Token, binary, functor, leaf, unary
from monogen.ccg.category import BACKWARD, CONJ, FORWARD
from monogen.natlog.edit import Edit, Joined, Piece, Retyped, Word
from monogen.natlog.spelling import Spelled, spelled, unpaired
from monogen.syntax import NOWHERE


class Graft:
    """`sentence` is the result. `places` says where each old word now is, and `added` which are new."""

    def __init__(self, source: Sentence, edit: Edit) -> None:
        self._source = source
        self._words = dict(edit.words)
        derivation = self._apply(edit)
        if marks := unpaired(source, self._written):
            self._words.update(dict.fromkeys(marks))
            derivation = self._apply(edit)
        self.places = [NOWHERE] * len(source.tokens)
        self.added = [place for place, word in enumerate(self._written) if word.origin == NOWHERE]
        for place, word in enumerate(self._written):
            if word.origin != NOWHERE:
                self.places[word.origin] = place
        text, tokens = spelled(source, self._written)
        self.sentence = Sentence(source.id, text, tokens, derivation)
        if source.doubts:
            self._keep_doubts()

    def _apply(self, edit: Edit) -> Node:
        self._phrases = {id(node): piece for node, piece in edit.phrases}
        self._written: list[Spelled] = []
        derivation = self._source.derivation and self._copy(self._source.derivation)
        assert derivation is not None
        return derivation

    def _copy(self, piece: Piece) -> Node | None:
        if isinstance(piece, Node):
            if id(piece) in self._phrases:
                other = self._phrases.pop(id(piece))
                return None if other is None else self._copy(other)
            return self._copy_phrase(piece) if piece.children else self._copy_word(piece)
        if isinstance(piece, Word):
            assert piece.category is not None
            token = Token(piece.text, 0, 0, piece.category, piece.lemma, None, piece.sense, piece.pos)
            return self._write(token, piece.category, NOWHERE, piece.is_clitic)
        if isinstance(piece, Retyped):
            inner = self._copy(piece.piece)
            return inner and unary(piece.category, inner)
        assert isinstance(piece, Joined)
        left, right = self._copy(piece.left), self._copy(piece.right)
        if left and right:
            return binary(piece.category or _combined(left.category, right.category), left, right)
        return left or right

    def _copy_word(self, node: Node) -> Node | None:
        token, category = self._source.tokens[node.start], node.category
        if node.start in self._words:
            if (word := self._words[node.start]) is None:
                return None
            category = word.category or category
            is_form = word.lemma is None  # of the same word, which keeps its sense
            lemma, sense = (token.lemma, token.sense) if is_form else (word.lemma, word.sense)
            # A semantic tag tells the tense and the kind of operator, which may have changed.
            semtag = token.semtag if category.name == "n" else None
            token = Token(word.text, 0, 0, category, lemma, semtag, sense, word.pos or token.pos)
        return self._write(token, category, node.start, False)

    def _write(self, token: Token, category: Category, origin: int, is_clitic: bool) -> Node:
        self._written.append(Spelled(token, origin, is_clitic))
        return leaf(category, len(self._written) - 1)

    def _copy_phrase(self, node: Node) -> Node | None:
        children = node.children
        left = self._copy(children[0])
        if len(children) == 1:
            if left and left.category.shape is not children[0].category.shape:
                return left if left.category is node.category else unary(node.category, left)
            return left and Node(node.category, node.rule, left.start, left.end, (left,))
        right = self._copy(children[1])
        if left and right:
            was_left, was_right = children[0].category, children[1].category
            if left.category.shape is not was_left.shape or right.category.shape is not was_right.shape:
                return binary(node.category, left, right)  # by another rule, or by none that passes a mark
            return Node(node.category, node.rule, left.start, right.end, (left, right))
        kept = left or right
        is_function = node.rule is (Rule.FORWARD_APPLICATION if left else Rule.BACKWARD_APPLICATION)
        if (
            kept
            and is_function
            and (kept.category.argument.name == "pp" or kept.category.argument.feature == "adj")
        ):
            return self._retyped(kept, node.category)
        if kept and node.rule in (Rule.LEFT_TYPE_CHANGE, Rule.RIGHT_TYPE_CHANGE):
            return unary(node.category, kept)
        return kept

    def _retyped(self, node: Node, category: Category) -> Node:
        """A phrase that has lost an argument, with its head's category to match."""
        if not node.children:
            word = self._written[node.start]
            self._written[node.start] = replace(word, token=replace(word.token, category=category))
            return leaf(category, node.start)
        if len(node.children) == 1:
            return unary(category, node)
        left, right = node.children
        if right.category.is_modifier or right.category.is_punctuation:
            left = self._retyped(left, category)
        elif left.category.is_modifier or left.category.is_punctuation:
            right = self._retyped(right, category)
        elif node.rule is Rule.FORWARD_APPLICATION:
            left = self._retyped(left, functor(category, FORWARD, left.category.argument))
        else:
            return unary(category, node)
        return binary(category, left, right)

    def _keep_doubts(self) -> None:
        source, spans, heads = self._source, [], []
        for span, candidates in zip(source.doubts, source.doubt_heads, strict=True):
            if kept := [place for place in self.places[slice(*span)] if place != NOWHERE]:
                spans.append((min(kept), max(kept) + 1))
                heads.append(tuple(self.places[head] for head in candidates if self.places[head] != NOWHERE))
        self.sentence = replace(self.sentence, doubts=tuple(spans), doubt_heads=tuple(heads))


def _combined(left: Category, right: Category) -> Category:
    if left is CONJ:
        return functor(right, BACKWARD, right)
    if right.is_punctuation or (right.is_modifier and right.slash == BACKWARD and left.name == right.name):
        is_argument = left.slash == FORWARD and left.argument is right
        return left.result if is_argument else left
    if left.is_modifier and left.slash == FORWARD:
        return right
    return left.result if left.slash == FORWARD and left.argument.shape is right.shape else right.result
