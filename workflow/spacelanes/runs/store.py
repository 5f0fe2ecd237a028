"""Saving and loading a run: its tables as typed frames, and run.json as a dict."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd

from spacelanes.files import write_atomically
from spacelanes.runs.format import FLAG, FORMAT, INFO_FILE, TABLES, TEXT
from spacelanes.runs.text import from_field, to_field


@dataclass(eq=False)
class Run:
    """A run's folder, its run.json, and its tables. docs/format.md describes each column."""

    path: Path
    info: dict[str, Any] = field(repr=False)
    conformance: pd.DataFrame = field(repr=False)
    bandwidth: pd.DataFrame = field(repr=False)
    sweep: pd.DataFrame = field(repr=False)
    loader: pd.DataFrame = field(repr=False)
    findings: pd.DataFrame = field(repr=False)

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        return {name: getattr(self, name) for name in TABLES}


def table(name: str, rows: Iterable[Mapping[str, Any]] = ()) -> pd.DataFrame:
    """The table `name` with its columns and dtypes. Missing keys become empty fields."""
    columns = TABLES[name]
    frame = pd.DataFrame(list(rows), columns=list(columns), dtype=object)
    for column, dtype in columns.items():
        values = frame[column]
        empty = {TEXT: "", FLAG: False}.get(dtype)
        present = values.notna() & (values != "")
        frame[column] = values.where(present, empty).astype(dtype)
    return frame


def save(run: Run, folder: Path) -> None:
    for name, frame in run.tables.items():
        frame = frame[list(TABLES[name])].copy()
        for column, dtype in TABLES[name].items():
            if dtype == TEXT:
                frame[column] = frame[column].map({t: to_field(t) for t in frame[column].unique()})
        write_atomically(folder / f"{name}.csv", frame.to_csv(index=False))
    rows = {name: len(frame) for name, frame in run.tables.items()}
    info = {"format": FORMAT, **run.info, "rows": rows}
    write_atomically(folder / INFO_FILE, json.dumps(info, indent=1) + "\n")


def load(path: str | Path) -> Run:
    folder = Path(path)
    tables = {}
    for name, columns in TABLES.items():
        text = [column for column, dtype in columns.items() if dtype == TEXT]
        empty = {column: [""] for column in columns if column not in text}
        frame = pd.read_csv(
            folder / f"{name}.csv", dtype=columns, keep_default_na=False, na_values=empty
        )
        for column in text:
            frame[column] = frame[column].map(from_field).astype(TEXT)
        tables[name] = frame
    return Run(folder, json.loads((folder / INFO_FILE).read_text()), **tables)
