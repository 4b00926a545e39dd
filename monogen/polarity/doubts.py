"""What follows for the marks where the parser is unsure what a phrase belongs to."""

from monogen.polarity.landing import blocking_step
from monogen.polarity.marked import MarkedSentence
from monogen.polarity.marks import Polarity
from monogen.polarity.operators import Operators


def with_doubts(marked: MarkedSentence, table: Operators) -> MarkedSentence:
    """A doubted phrase keeps its marks only if it would have them under each word that it may belong to."""
    sentence = marked.sentence
    marks, modifier_marks = list(marked.marks), list(marked.modifier_marks)
    for number, (start, end) in enumerate(sentence.doubts):
        heads = sentence.doubt_heads[number] if number < len(sentence.doubt_heads) else ()
        span = range(start, end)
        # Where the phrase would land, were it not for its own operators.
        places = [
            [step for step in marked.modifier_marks[head].steps if step.token not in span] for head in heads
        ]
        unsure = set() if places and all(place == places[0] for place in places) else set(span)
        if any(step.token in span and step.slot == "scope" for mark in marked.marks for step in mark.steps):
            # It holds an operator, whose reach is in doubt too.
            reached = {
                i
                for i, mark in enumerate(marked.marks)
                if i not in span and any(s.token in span for s in mark.steps)
            }
            unsure |= reached.union(heads) if reached else set()
        step = blocking_step(table, "unsure attachment", start)
        for each in (marks, modifier_marks):
            for index in unsure:
                if each[index].polarity is not Polarity.UNKNOWN:
                    each[index] = each[index].under(step)
    return MarkedSentence(sentence, tuple(marks), tuple(modifier_marks), marked.operator_names)
