"""``monogen serve``."""

import sys
from importlib.util import find_spec
from typing import Annotated

from typer import Argument, Option

from monogen.cli import options, pair_options
from monogen.system.errors import missing_extra

PORT = 8642


def serve(
    datasets: Annotated[
        list[str] | None,
        Argument(metavar="[PAIRS]...", help="Files or folders of pairs to browse.", show_default=False),
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = PORT,
    browser: Annotated[bool, Option(help="Open the page in a browser, when run at a terminal.")] = True,
    premise: pair_options.PremiseColumn = None,
    hypothesis: pair_options.HypothesisColumn = None,
    label: pair_options.LabelColumn = None,
    labels: pair_options.LabelNames = None,
    encoding: options.Encoding = None,
    operators: options.OperatorsFile = None,
    taxonomy: options.Taxonomies = None,
    skos_broader: options.SkosBroader = False,
    lexicon: options.Lexicon = None,
    parser: options.Parser = "builtin",
    model: options.Model = None,
) -> None:
    """Open a local page that draws trees, shows proofs and browses datasets."""
    if find_spec("flask") is None:
        raise missing_extra("serve", "monogen serve")
    from monogen.system.parallel import use_one_thread

    use_one_thread()
    from monogen.pairs import Columns
    from monogen.serve import app, server, shelf, workbench
    from monogen.settings import Settings

    with server.listen(port) as listener:
        pairs = shelf.Shelf(datasets or [], Columns(premise, hypothesis, label, labels, encoding))
        bench = workbench.Workbench(
            Settings.load(
                parser=parser,
                model=model,
                operators=operators,
                taxonomy=taxonomy,
                lexicon=lexicon,
                skos_broader=skos_broader,
            )
        )
        bench.warm_up()
        running = server.serve_on(listener, app.create_app(bench, pairs))
        address = f"http://{server.HOST}:{running.port}/"
        print(address, flush=True)
        print("Press Ctrl-C to stop.", file=sys.stderr)
        if browser and sys.stdout.isatty():
            _open_browser(address)
        running.serve_forever()


def _open_browser(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until the page has loaded.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
