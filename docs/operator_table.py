"""Writes the operator table into polarity.md: ``python -m docs.operator_table``."""

from pathlib import Path

from monogen.polarity import Operator, load_operators
from monogen.polarity.operators import Effects

PAGE = Path(__file__).with_name("polarity.md")
START = "<!-- Made from resources/polarity/operators.yaml by `python -m docs.operator_table`. -->\n"
SHOWN = 6  # spellings of an entry
ARROWS = {"up": "↑", "down": "↓", "nonmonotone": "=", "unknown": "?", "down?": "?", "nonmonotone?": "?"}


def with_table(page: str) -> str:
    table = load_operators()
    lines = ["| entry | words | effects | example | why unknown |", "|---|---|---|---|---|"]
    lines += [_row(name, operator) for name, operator in table.operators.items()]
    lines += [_row(f"{name} (`--strawson`)", operator) for name, operator in table.strawson.items()]
    lines += ["", "Unknown marks that no operator is responsible for:", "", "| name | why |", "|---|---|"]
    lines += [f"| {name} | {entry.reason} |" for name, entry in table.constructions.items() if entry.reason]
    return page[: page.index(START)] + START + "\n" + "\n".join(lines) + "\n"


def _row(name: str, operator: Operator) -> str:
    spellings = operator.verbs + operator.words
    words = (
        ", ".join(spellings[:SHOWN] + ("…",) * (len(spellings) > SHOWN)).replace("<", "‹").replace(">", "›")
    )
    words += f" … {operator.marker}" if operator.marker else ""
    situations = [f"{situation}: {_arrows(effects)}" for situation, effects in operator.when.items()]
    effects = "; ".join(filter(None, [_arrows(operator), *situations]))
    return f"| {name} | {words} | {effects} | {operator.example} | {operator.reason} |"


def _arrows(effects: Effects) -> str:
    return ", ".join(f"{slot} {ARROWS.get(effect, effect)}" for slot, effect in effects.stated().items())


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
