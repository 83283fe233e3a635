"""A real `cardshed serve`, in a process of its own."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx2


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "cardshed"), **settings):
        self.folder = folder
        self.command = command
        self.settings = {"pace": 0, "rate_limits": "off", **settings}
        self.port = 0
        self.log = folder / "server.log"

    def start(self):
        """After a stop, it comes back on the same port and with the same data."""
        environment = {f"CARDSHED_{name.upper()}": str(v) for name, v in self.settings.items()}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), "--data", self.folder / "data"],
                cwd=self.folder,
                env=os.environ | environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        announcement = self.process.stdout.readline()
        assert announcement.startswith("cardshed is at "), self.log.read_text()
        self.url = announcement.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        httpx2.get(f"{self.url}/healthz", timeout=120).raise_for_status()
        return self

    def query(self, sql):
        with closing(sqlite3.connect(self.folder / "data/cardshed.sqlite")) as database, database:
            return database.execute(sql).fetchall()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
