"""The same bytes however the work is shared out or interrupted, and no damage when it fails."""

import json
import os
import pickle
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import pytest

from monogen.checker import Checker
from monogen.dataset.candidates import Candidates
from monogen.dataset.destination import Destination
from monogen.dataset.journal import holds_results
from monogen.dataset.recipe import load_recipe
from monogen.polarity import load_operators
from monogen.settings import Settings
from monogen.system.errors import MonogenError
from tests.dataset.conftest import PLENTY
from tests.dataset.samples import contents, generate, start

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds workers in /proc")


def wait_for(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.02)
    raise TimeoutError


def workers_of(process):
    children = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(stat.read_text().rpartition(")")[2].split()[1]) == process.pid:
                children.append(int(stat.parent.name))
    return children


def as_in_a_terminal():
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored


@pytest.fixture
def stalled(large_input, tmp_path):
    """A run with two workers that has all but the end of its input, and an earlier dataset in its way."""
    out = tmp_path / "out.jsonl"
    out.write_text("earlier")
    arguments = ("-", "--from", "conll", "-o", out, "--workers", 2)
    environment = os.environ | {"PYTHONHASHSEED": "17"}
    with start(*arguments, stdin=subprocess.PIPE, env=environment, preexec_fn=as_in_a_terminal) as process:
        try:
            process.stdin.write(large_input.read_bytes() + b"\n" * (1 << 17))  # input is read in blocks
            process.stdin.flush()
            wait_for(lambda: len(workers_of(process)) == 2)
            yield process, out
        finally:
            process.kill()


def test_killed_workers_cost_no_pairs(stalled, large_output):
    process, out = stalled
    for worker in workers_of(process):
        os.kill(worker, signal.SIGKILL)
    process.communicate()
    assert process.returncode == 0
    assert out.read_bytes() == large_output
    assert contents(out.parent).keys() == {out.name}


def test_a_killed_run_resumes_to_the_same_bytes(stalled, large_input, large_output, monkeypatch):
    process, out = stalled
    with pytest.raises(MonogenError, match="another run is writing"):
        generate(large_input, "-o", out)
    process.kill()
    process.communicate()  # returns only when the workers have gone too
    assert out.read_text() == "earlier"

    with pytest.raises(MonogenError, match="another --seed"):
        generate(large_input, "-o", out, "--resume", "--seed", 1)
    changed = out.with_name("changed.conll")
    changed.write_text(large_input.read_text().replace("Ann", "Amy"))
    with pytest.raises(MonogenError, match="input has changed"):
        generate(changed, "-o", out, "--resume")

    with Destination(str(out)).journal.open("ab") as journal:
        journal.write(b"\x20\0\0\0\0\0\0\0half an entry")
    redone, work = [], Candidates.from_records
    monkeypatch.setattr(
        Candidates, "from_records", lambda self, chunk: redone.extend(chunk) or work(self, chunk)
    )
    generate(large_input, "-o", out, "--resume")
    assert out.read_bytes() == large_output
    assert 0 < len(redone) < 820
    assert contents(out.parent).keys() == {out.name, changed.name}


def test_ctrl_c_is_quiet_and_keeps_the_work(stalled):
    process, out = stalled
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate()
    assert process.returncode == 130
    assert b"Traceback" not in errors
    assert b"--resume" in errors
    assert out.read_text() == "earlier"
    assert holds_results(Destination(str(out)).journal)


def test_a_full_disk_is_one_line_and_the_run_resumes(tiny_input, tmp_path):
    out = tmp_path / "out"
    # The pairs must take more room than the journal, so that it is they that fill the disk.
    (recipe := tmp_path / "recipe.yaml").write_text(json.dumps(PLENTY))
    arguments = tiny_input, "--recipe", recipe, "-o", out
    generate(*arguments)
    complete = contents(out)
    (out / "train.jsonl").write_bytes(complete["train.jsonl"].splitlines()[0])
    earlier = contents(out)
    limit = (len(complete["train.jsonl"]) // 2,) * 2
    process = start(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit))
    assert process.communicate()[1].decode().splitlines() == [f"monogen: {out}: File too large"]
    assert process.returncode == 1
    assert contents(out).items() >= earlier.items()
    assert "no stopped run" not in generate(*arguments, "--resume").stderr
    assert contents(out) == complete


def test_a_closed_pipe_ends_the_run_in_silence(large_input, large_output):
    with start(large_input, "-o", "-", "--workers", 2) as process:
        assert large_output.startswith(process.stdout.read(100))
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_home_that_cannot_be_written_to(tiny_input, tmp_path):
    from monogen.lexicon.wordnet.cache import cache_folder

    (tmp_path / "home").touch()  # a file: not even root can make folders in it
    unset = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {
        "HOME": str(tmp_path / "home"),
        "MONOGEN_CACHE": str(cache_folder()),
        "PYTHONHASHSEED": "1",
    }
    process = start(tiny_input, "-o", "-", env=environment)
    assert process.communicate()[0] == generate(tiny_input, "-o", "-").stdout_bytes


def test_dask_gives_the_same_bytes_though_a_worker_dies(large_input, large_output, tmp_path):
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path)}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=2, **settings) as cluster,
        (tmp_path / "out.jsonl").open("wb") as out,
        start(large_input, "-o", "-", "--scheduler", cluster.scheduler_address, stdout=out) as process,
    ):
        busy = wait_for(
            lambda: [state for state in list(cluster.scheduler.workers.values()) if state.processing]
        )
        os.kill(cluster.workers[busy[0].name].pid, signal.SIGKILL)
        assert process.wait() == 0, process.stderr.read()
    assert (tmp_path / "out.jsonl").read_bytes() == large_output


def test_every_setting_can_travel_to_a_cluster(sentences, tmp_path):
    (tmp_path / "operators.yaml").write_text("operators:\n  odd:\n    words: [lots of]\n    noun: up\n")
    table = load_operators(tmp_path / "operators.yaml")
    candidates = Candidates(
        load_recipe(), 3, Settings(operators=table), judge=Checker(operators=table).label_pairs
    )
    function, task = pickle.loads(pickle.dumps((candidates.from_sentences, sentences[:3])))
    assert function(task) == candidates.from_sentences(sentences[:3])


def test_an_address_that_is_no_schedulers(tiny_input, tmp_path):
    pytest.importorskip("distributed")
    with pytest.raises(MonogenError, match="no Dask scheduler answers"):
        generate(tiny_input, "-o", tmp_path / "out", "--scheduler", "nonsense://")
    assert contents(tmp_path).keys() == {tiny_input.name}


def test_tls_and_a_relative_model_on_a_cluster(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    key, certificate = str(tmp_path / "key.pem"), str(tmp_path / "certificate.pem")
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    roles = {
        f"tls_{role}_{part}": file
        for role in ("client", "scheduler", "worker")
        for part, file in (("key", key), ("cert", certificate))
    }
    security = distributed.Security(tls_ca_file=certificate, require_encryption=True, **roles)
    shutil.copytree(files("monogen.resources") / "parsing", tmp_path / "model")
    (tmp_path / "one.txt").write_text("No dog barked.")
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path)}
    with distributed.LocalCluster(n_workers=1, protocol="tls", security=security, **settings) as cluster:

        def run(**tls):
            environment = os.environ | {f"DASK_DISTRIBUTED__COMM__TLS__{name}": tls[name] for name in tls}
            arguments = ("one.txt", "-o", "-", "--model", "model", "--scheduler", cluster.scheduler_address)
            return start(*arguments, cwd=tmp_path, env=environment).communicate()

        (line,) = run()[1].splitlines()
        assert b"needs TLS certificates: set DASK_DISTRIBUTED__COMM__TLS__CA_FILE" in line
        (line,) = run(CA_FILE="missing.pem", CLIENT__CERT=certificate)[1].splitlines()
        assert b"certificates cannot be used" in line
        written, _ = run(CA_FILE=certificate, CLIENT__CERT=certificate, CLIENT__KEY=key)
    assert written == generate(tmp_path / "one.txt", "-o", "-").stdout_bytes != b""
