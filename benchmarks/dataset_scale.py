"""What generation costs in the workers and in the parent, and how the parent's memory grows.

    python -m benchmarks.dataset_scale INPUT [--pairs 3000000]

Makes the input's candidates once. Selection then takes them again and again, each time under new keys as if
they were new sentences, until it has kept that many pairs.
"""

import argparse
import resource
import time
from itertools import count

from monogen.dataset.build import Inputs
from monogen.dataset.candidates import Candidates
from monogen.dataset.offers import Batch
from monogen.dataset.recipe import load_recipe
from monogen.dataset.selection import Selection
from monogen.pairs.keys import digest
from monogen.system.parallel import collect_less_often, use_one_thread


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def disguised(packed: bytes, salt: bytes) -> bytes:
    batch = Batch.unpack(packed)
    for offer in batch.offers:
        offer.key = digest(offer.key + salt)
        for group in offer.groups:
            group.change = digest(group.change + salt)
            for member in group.members:
                member.key = digest(member.key + salt)
                member.sentences = digest(member.sentences[0] + salt), digest(member.sentences[1] + salt)
    return batch.pack()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input")
    parser.add_argument("--pairs", type=int, default=3_000_000)
    arguments = parser.parse_args()
    use_one_thread()
    collect_less_often()
    candidates = Candidates(load_recipe(), seed=0)

    started = time.process_time()
    first, *chunks = Inputs([arguments.input]).chunks()
    reading = time.process_time() - started
    candidates.from_records(first)  # loads the models
    started = time.process_time()
    results = list(map(candidates.from_records, chunks))
    working = time.process_time() - started
    sentences = sum(Batch.unpack(result).read for result in results)
    worker_peak = peak_megabytes()

    selection, selecting, written = Selection(candidates.recipe, seed=0), 0.0, 0
    for lap in count():
        for result in results:
            packed = disguised(result, b"%d" % lap)
            started = time.process_time()
            written += sum(len(line) for _, line in selection.select(Batch.unpack(packed)))
            selecting += time.process_time() - started
        if selection.tally.pairs >= arguments.pairs or not selection.tally.pairs:
            break

    read, pairs = selection.tally.read, selection.tally.pairs
    print(f"{sentences:,} sentences; selection took {read:,} and kept {pairs:,} pairs")
    print(f"worker: {1e6 * working / sentences:,.0f} µs of CPU a sentence; peak {worker_peak:,.0f} MB")
    print(f"parent: {1e6 * (reading / sentences + selecting / read):,.0f} µs of CPU a sentence; ", end="")
    print(f"selection added {peak_megabytes() - worker_peak:,.0f} MB")
    print(f"a sentence: {pairs / read:.2f} pairs, {written / read:,.0f} bytes of JSONL, ", end="")
    print(f"{sum(map(len, results)) / sentences:,.0f} bytes of journal")


if __name__ == "__main__":
    main()
