"""Units: the pieces of work that are kept, each under a hash of all that decides its results."""

from dataclasses import dataclass
from typing import Any, Literal

from spacelanes.drivers.interface import MACHINE
from spacelanes.pipeline.workspace import Workspace

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class Unit:
    kind: Literal["check", "measure", "loader"]
    lane: int
    key: str
    cases: list[str]

    def save(self, workspace: Workspace, **tables: Rows | list[str]) -> None:
        workspace.write(f"shards/{self.key}", tables)

    def results(self, workspace: Workspace) -> dict[str, Any]:
        """Its rows by table, and its `warnings`."""
        tables: dict[str, Any] = workspace.read(f"shards/{self.key}")
        return tables

    def is_done(self, workspace: Workspace) -> bool:
        """False if it is missing or cut short, or if the machine let it down."""
        try:
            tables = self.results(workspace)
        except (FileNotFoundError, ValueError):
            return False
        if self.kind == "loader":
            return bool(tables["loader"])
        tables.pop("warnings", None)
        return not any(row.get("code") == MACHINE for rows in tables.values() for row in rows)
