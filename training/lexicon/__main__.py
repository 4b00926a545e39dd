"""``make lexicon``: rebuilds the tables in resources/lexicon/ that are counted, not vetted."""

import argparse
from itertools import chain
from pathlib import Path

from training.corpus import Corpus
from training.lexicon import sentences
from training.lexicon.collocations import count_collocations
from training.lexicon.files import write_counts
from training.lexicon.inflections import write_forms
from training.lexicon.senses import train_senses

TABLES = ("forms", "senses", "collocations")

arguments = argparse.ArgumentParser(description=__doc__)
arguments.add_argument("corpora", type=Corpus, help="the folder that holds pmb/ and text/")
arguments.add_argument(
    "--parsed", type=Path, default=Path("build/parsed.jsonl"), help="keeps the parsed text"
)
arguments.add_argument("--only", nargs="+", choices=TABLES, default=TABLES)
options = arguments.parse_args()
corpus = options.corpora

if "forms" in options.only:
    write_forms()
if "senses" in options.only:
    write_counts("senses.json.gz", train_senses(sentences.gold(corpus), sentences.silver(corpus)))
if "collocations" in options.only:
    text = chain(
        sentences.gold(corpus), sentences.silver(corpus), sentences.parsed_text(corpus, options.parsed)
    )
    write_counts("collocations.json.gz", count_collocations(sentences.unique(text)))
