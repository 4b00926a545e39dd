"""An audit's report as one HTML page that needs no other file."""

from base64 import b64encode
from importlib.resources import files

from jinja2 import Environment

from monogen.audit.findings import findings
from monogen.audit.plots import Bar, bar_chart
from monogen.audit.summary import MODEL_NAMES, Report, finding, models, tables


def page(report: Report, name: str) -> str:
    scores = [
        Bar(
            MODEL_NAMES[model],
            score["accuracy"],
            score["interval"],
            score["majority"],
            bool(finding(report, model)),
        )
        for model, score in models(report).items()
    ]
    plots = {"Probes": bar_chart(scores, "accuracy (%)", mark="majority class")}
    if shallow := report["shallow"]:
        costs = [Bar(row["feature"], row["cost"]) for row in shallow["ablation"]]
        plots["Shallow features"] = bar_chart(costs, "points of accuracy lost without the feature")
    for title in ("Labels", "Phenomena"):
        if shares := [Bar(key, count / report["pairs"]) for key, count in report[title.lower()].items()]:
            plots[title] = bar_chart(shares[:20], "share of the pairs (%)")
    sections = [
        (
            table,
            next(
                (b64encode(svg).decode() for start, svg in plots.items() if table.title.startswith(start)), ""
            ),
        )
        for table in tables(report)
    ]
    template = files("monogen.resources").joinpath("audit/page.html").read_text("utf-8")
    return (
        Environment(autoescape=True, trim_blocks=True)
        .from_string(template)
        .render(name=name, findings=findings(report), sections=sections)
    )
