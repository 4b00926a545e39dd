import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def corpora():
    """The folder of real data that MONOGEN_CORPORA names. Tests that need it are skipped without it."""
    if not (folder := os.environ.get("MONOGEN_CORPORA")):
        pytest.skip("set MONOGEN_CORPORA to run the tests on real data")
    return Path(folder).resolve()
