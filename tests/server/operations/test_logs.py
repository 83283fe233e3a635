import json
import subprocess
import sys

FAILING = """
import logging, structlog
from cardshed.server.operations import logs

logs.configure("info")
try:
    raise ValueError("AS " + "KD")
except ValueError:
    structlog.get_logger("cardshed.anything").exception("ours")
    logging.getLogger("uvicorn.error").exception("a library's")
"""


def test_an_exception_is_logged_without_what_it_quotes():
    log = subprocess.run([sys.executable, "-c", FAILING], capture_output=True, text=True).stderr
    assert [json.loads(line)["exception"] for line in log.splitlines()] == ["ValueError"] * 2
    assert "KD" not in log
