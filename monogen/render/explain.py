"""Why a word has its mark."""

from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Mark, Polarity, Step


def why(marked: MarkedSentence, mark: Mark) -> str:
    """The chain that made a mark, from the outside in: ``↓ by "no", then ↑ by "without"``."""
    if marked.sentence.derivation is None:
        return "? as the sentence could not be analysed"
    if not mark.steps:
        return f"{mark.polarity.arrow} as no operator flips or blocks it"
    links: list[str] = []
    polarity = Polarity.UP
    for index, step in enumerate(mark.steps):
        if polarity is Polarity.UNKNOWN:  # nothing further in can change it
            further = dict.fromkeys(_name(marked, inner) for inner in mark.steps[index:])
            return f"{', then '.join(links)}; also under {', '.join(further)}"
        before, polarity = polarity, polarity.then(step.effect)
        name = _name(marked, step)
        link = f"still {polarity.arrow} under {name}" if polarity is before else f"{polarity.arrow} by {name}"
        links.append(f"{link} ({step.reason})" if step.reason else link)
    return ", then ".join(links)


def _name(marked: MarkedSentence, step: Step) -> str:
    """An operator is quoted; a construction, such as a question, is not."""
    is_quoted = step.operator in marked.operator_names or step.operator == word_behind(marked, step)
    return f'"{step.operator}"' if is_quoted else step.operator


def is_spoken(marked: MarkedSentence, operator: str) -> bool:
    """Whether the name of an operator stands for words of this sentence, and not for a construction."""
    words = "".join(f"{token.text.lower()} " for token in marked.tokens)
    return operator in marked.operator_names or f" {operator} " in f" {words}"


def word_behind(marked: MarkedSentence, step: Step) -> str | None:
    """The word that took this step, in lower case. What blocks a whole sentence has none."""
    return marked.tokens[step.token].text.lower() if step.token >= 0 else None
