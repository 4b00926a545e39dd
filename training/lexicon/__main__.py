"""``make lexicon``: rebuilds the tables in resources/lexicon/ that are counted, not vetted."""

import argparse
from pathlib import Path

from monogen.system.parallel import collect_less_often
from training.corpus import Corpus
from training.lexicon import sentences
from training.lexicon.collocations import write_collocations
from training.lexicon.files import write_counts
from training.lexicon.inflections import write_forms
from training.lexicon.senses import train_senses

TABLES = ("forms", "senses", "collocations")

arguments = argparse.ArgumentParser(description=__doc__)
arguments.add_argument("corpora", type=Corpus, help="the folder that holds pmb/, text/ and real/")
arguments.add_argument("--parsed", type=Path, default=Path("build/parsed"), help="keeps the parsed text")
arguments.add_argument("--only", nargs="+", choices=TABLES, default=TABLES)
options = arguments.parse_args()
corpus = options.corpora

collect_less_often()
if "forms" in options.only:
    write_forms()
if "senses" in options.only:
    write_counts("wordnet/senses.json.gz", train_senses(sentences.gold(corpus), sentences.silver(corpus)))
if "collocations" in options.only:
    write_collocations(corpus, options.parsed)
