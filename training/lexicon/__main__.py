"""``make lexicon``: rebuilds the counted tables in resources/lexicon/."""

import argparse
from itertools import chain
from pathlib import Path

from training.corpus import Corpus
from training.lexicon import sentences
from training.lexicon.collocations import count_collocations
from training.lexicon.files import write_counts
from training.lexicon.senses import train_senses

arguments = argparse.ArgumentParser(description=__doc__)
arguments.add_argument("corpora", type=Corpus, help="the folder that holds pmb/ and text/")
arguments.add_argument("--parsed", type=Path, help="where to keep the parsed text")
arguments.add_argument("--only", choices=["senses", "collocations"])
options = arguments.parse_args()

gold, silver = sentences.gold(options.corpora, options.parsed), sentences.silver(options.corpora)
if options.only != "collocations":
    write_counts("senses.json.gz", train_senses(gold, silver))
if options.only != "senses":
    text = sentences.parsed_text(options.corpora, options.parsed) if options.parsed else ()
    write_counts("collocations.json.gz", count_collocations(sentences.unique(chain(gold, silver, text))))
