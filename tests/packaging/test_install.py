import subprocess
import sys
from pathlib import Path

import httpx2

from tests.servers import Server
from tests.solo.test_step import saved

ROOT = Path(__file__).parents[2]


def test_installed_from_git_it_serves_the_app_from_any_folder(tmp_path):
    """pip builds the wheel from a clean clone of HEAD, so this covers the wheel too."""
    target = tmp_path / "installed"
    install = ["pip", "install", "--quiet", "--no-deps", "--target", target, f"git+{ROOT.as_uri()}"]
    subprocess.run([sys.executable, "-m", *install], check=True)
    where = f"import cardshed; assert cardshed.__file__.startswith({str(target)!r})"
    without_node = ("env", "PATH=", f"PYTHONPATH={target}", sys.executable)
    subprocess.run([*without_node, "-c", where], cwd=tmp_path, check=True)

    with Server(tmp_path, command=(*without_node, "-m", "cardshed")) as server:
        assert '<div id="app">' in httpx2.get(server.url).text
        licences = httpx2.get(f"{server.url}/licences.txt").text
        assert all(name in licences for name in ("pyodide", "preact", "fraunces", "figtree"))
        request = {"saved": saved(), "step": "deal"}
        assert httpx2.post(f"{server.url}/api/solo", json=request, timeout=60).json()["view"]
