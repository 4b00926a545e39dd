"""Tells an inverted condition or negation from a question, and from a clause that was parsed wrongly."""

from monogen.ccg import Node
from monogen.polarity.words import Word


def condition_ends_at_comma(derivation: Node, words: list[Word], index: int) -> bool:
    """Whether the clause of the *had* in "Had Tom sung, Mary would …" is all that stands before a comma."""
    for node in reversed(derivation.path_to(index)):
        if node.category.name == "s" and not node.category.slash:
            end = node.end - (words[node.end - 1].text == ",")
            texts = [word.text for word in words]
            return texts[end : end + 1] == [","] and "," not in texts[index:end] and end + 2 < len(words)
    return False


def follows_fronted_negative(words: list[Word]) -> bool:
    """Whether the first inverted verb is that of "Never had she …" or "In no event shall we …"."""
    verb = next((index for index, word in enumerate(words) if "inverted" in word.frame.uses), 0)
    return any(word.operator.negative for word in words[:verb])
