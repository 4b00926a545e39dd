"""The marked sentence that Python users get. Each method imports its own format, to keep start-up quick."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Self

from monogen.polarity import Operators
from monogen.polarity.marked import MarkedSentence

if TYPE_CHECKING:
    import networkx
    import nltk

    from monogen.render.spans import Span


@dataclass(frozen=True, slots=True, repr=False)
class DrawnSentence(MarkedSentence):
    """A marked sentence that displays itself in Jupyter, and converts itself to other formats."""

    _table: Operators | None = field(default=None, compare=False)  # the user's, if it made the marks

    @classmethod
    def of(cls, marked: MarkedSentence, operators: Operators | None = None) -> Self:
        return cls(**{name: getattr(marked, name) for name in _FIELDS}, _table=operators)

    def explain(self) -> str:
        """The sentence, a line a word with the chain that made its mark, and the entries that it lacks."""
        from monogen.render import text, view

        return text.draw(self, view.View(explain=True, operators=self._table))

    def find(self, where: str) -> list[Span]:
        """The words and phrases that meet conditions such as ``"category=noun depth>=2"``."""
        from monogen.render.query import parse_query

        return parse_query(where).find(self)

    def to_tree(self, *, width: int | None = None, colour: bool = False) -> str:
        """The derivation for a terminal of `width` columns."""
        from monogen.render import tree, view

        return tree.draw(self, view.View(width, colour))

    def to_svg(self, *, width: int | None = None) -> str:
        """An SVG document, in parts of at most `width` pixels."""
        from monogen.render import svg, view

        return svg.picture(self, view.View(width))

    def to_latex(self, *, width: int | None = None) -> str:
        """A LaTeX document, in parts of about `width` points."""
        from monogen.render import latex, view

        return "".join(latex.document([latex.draw(self, view.View(width))]))

    def to_html(self) -> str:
        """A self-contained page."""
        from monogen.render import html

        return "".join(html.document([html.draw(self)]))

    def to_networkx(self) -> networkx.DiGraph[int]:
        """The tree with nodes numbered from the root, 0, and edges from parent to child, left child first."""
        from monogen.render import graphs

        return graphs.to_networkx(self)

    def to_nltk(self) -> nltk.Tree:
        """The tree with labels such as ``np↓``, and the words as leaves."""
        from monogen.render import graphs

        return graphs.to_nltk(self)

    def __repr__(self) -> str:
        from monogen.render import text

        return f"<{type(self).__name__} {text.line(self)}>"

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_html_(self) -> str:
        # Inline, unlike the image that _repr_svg_ becomes, the picture shows its titles under the pointer.
        return f'<div style="overflow-x:auto">{self.to_svg()}</div>'

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.to_tree().rstrip())


_FIELDS = [each.name for each in fields(MarkedSentence)]
