"""``nlp.add_pipe("monogen")`` sets ``token._.polarity`` to up, down, nonmonotone or unknown."""

from spacy.language import Language
from spacy.tokens import Doc, Token

from monogen.parsing.in_place import parse_in_place
from monogen.polarity import load_operators, polarize


class PolarityComponent:
    """Marks the pipeline's own sentences if it has set them, and otherwise splits the text itself."""

    def __init__(self, parser: str, model: str | None, operators: str | None) -> None:
        self.parser, self.model, self.operators_path = parser, model, operators
        self._operators = load_operators(operators)
        if not Token.has_extension("polarity"):
            Token.set_extension("polarity", default=None)

    def __reduce__(self) -> tuple[type, tuple[str, str | None, str | None]]:
        """For ``nlp.pipe(n_process=...)``."""
        return PolarityComponent, (self.parser, self.model, self.operators_path)

    def __call__(self, doc: Doc) -> Doc:
        text = doc.text
        starts = [span.start_char for span in doc.sents] if doc.has_annotation("SENT_START") else []
        # By character: the pipeline may cut words otherwise than monogen does.
        marks: list[str | None] = [None] * len(text)
        for sentence, places in parse_in_place(text, starts, parser=self.parser, model=self.model):
            for token, mark in zip(sentence.tokens, polarize(sentence, self._operators).marks, strict=True):
                for place in range(places[token.start], places[token.end - 1] + 1):
                    marks[place] = str(mark.polarity)
        for word in doc:
            if not word.is_space:
                word._.polarity = marks[word.idx] or "unknown"
        return doc


@Language.factory(
    "monogen",
    assigns=["token._.polarity"],
    default_config={"parser": "builtin", "model": None, "operators": None},
)
def make_component(
    nlp: Language, name: str, parser: str, model: str | None, operators: str | None
) -> PolarityComponent:
    return PolarityComponent(parser, model, operators)
