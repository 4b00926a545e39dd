"""Runs the example "Test a language model" of docs/examples.md, as it is written, on a text.

python -m benchmarks.language_model TEXT FOLDER
"""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("folder", type=Path, help="a new folder for the logs and the report")
    chosen = parser.parse_args()
    page = (Path(__file__).parents[1] / "docs/examples.md").read_text(encoding="utf-8")
    section = page.partition("## Test a language model")[2].partition("\n## ")[0]
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    chosen.folder.mkdir(parents=True)
    (chosen.folder / "news.txt").symlink_to(chosen.text.resolve())
    for code in re.findall(r"```sh\n(.*?)```", section, re.DOTALL):
        subprocess.run(["sh", "-ec", code], cwd=chosen.folder, env=environment, check=True)


if __name__ == "__main__":
    main()
