"""The phrases that a run of words is made of."""

from monogen.ccg import Node, Rule
from monogen.checker.side import Run


def pieces_of(tree: Node, run: Run) -> list[tuple[Node, Node]]:
    """The largest constituents that make up the run, without their punctuation, each with its parent."""
    units = run.side.units
    start = units[run.start - 1].last + 1 if run.start else 0
    end = units[run.end].first if run.end < len(units) else tree.end
    if start > run.tokens.start or end < run.tokens.stop:
        return []  # the run is part of a token
    pieces, pending = [], [(child, tree) for child in reversed(tree.children)]
    while pending:
        node, parent = pending.pop()
        if start <= node.start and node.end <= end:
            while node.rule in (Rule.LEFT_PUNCTUATION, Rule.RIGHT_PUNCTUATION):
                node = node.children[node.rule is Rule.LEFT_PUNCTUATION]
            if node.start < run.tokens.stop and run.tokens.start < node.end:
                pieces.append((node, parent))
        elif node.start < end and start < node.end:
            pending += [(child, node) for child in reversed(node.children)]
    return pieces
