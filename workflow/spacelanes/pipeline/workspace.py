"""A run's `work/` folder: finished units, and what the steps hand to each other."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacelanes.files import write_atomically
from spacelanes.runs.format import WORK


@dataclass(frozen=True)
class Workspace:
    run: Path

    @property
    def work(self) -> Path:
        return self.run / WORK

    @property
    def compiled(self) -> Path:
        """The cache of the front ends' PTX."""
        return self.work / "compiled"

    @property
    def staged(self) -> Path:
        """The next run, until it is whole."""
        return self.work / "staged"

    def path(self, name: str) -> Path:
        return self.work / f"{name}.json"

    def read(self, name: str) -> Any:
        return json.loads(self.path(name).read_text(encoding="utf-8"))

    def write(self, name: str, value: object) -> None:
        write_atomically(self.path(name), json.dumps(value))

    def clear(self, *folders: str) -> None:
        for folder in folders:
            shutil.rmtree(self.work / folder, ignore_errors=True)
