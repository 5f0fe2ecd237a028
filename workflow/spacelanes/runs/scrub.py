"""Taking host names, paths, hardware ids and the names of users' kernels out of a run's text."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from spacelanes.runs.format import TABLES, TEXT, USER_FAMILY_PREFIX
from spacelanes.runs.store import Run
from spacelanes.runs.tables import map_distinct
from spacelanes.runs.text import natural_order

# Columns and keys that hold our own words. A host called `local` must not rewrite them.
_OUR_WORDS = {
    *("device_id", "route", "routes", "flags", "case", "cases", "skip", "family", "space", "type"),
    *("status", "pattern", "finding", "kind", "example", "shape", "level", "loads", "stores"),
    *("pointer_space", "ptx_version", "target", "jit_options", "assembler", "preset", "presets"),
}
_HARDWARE_KEY = re.compile(r"uuid|luid|pci|serial", re.IGNORECASE)
_HARDWARE_ID = re.compile(
    r"\b(?:(?:GPU-|MIG-)?[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}"
    r"|[0-9a-f]{4,8}:[0-9a-f]{2}:[0-9a-f]{2}\.[0-7])\b",
    re.IGNORECASE,
)
_USER_FAMILY = re.compile(rf"\b{USER_FAMILY_PREFIX}\w[\w-]*")
_LETTER = r"""[^\s/\\'"`:;,()<>\[\]{}|*=]"""
_PATH = re.compile(
    rf"""
    (?: (?<![\w/*?.!<>)\]}}-])       # not inside a word, a glob, a URL or a shebang line,
      | (?<=-[A-Z]) | (?<=file://)   # unless it follows an option such as -I,
      | (?<=\\n) | (?<=\dm)          # an escaped line feed or a terminal's colour,
      | (?=/(?:home|Users|tmp)/) )   # or can be nothing else
    (?: ~\w* | \.\. )?
    (?: / (?: [\w-]+ [ ] (?=\w) ){{0,3}} {_LETTER}+ /* (?=/) )+  # folders, which may hold spaces
    / ({_LETTER}*)
    """,
    re.VERBOSE,
)
_TELLING_FILE = re.compile(
    r"[\w+.-]+\.(?:so[\d.]*|bc|cl|cu|h|c|cpp|ptx|ll|py)\.?|clang[\d-]*|ptxas"
)


class Scrubber:
    def __init__(self, run: Run) -> None:
        hosts = {device["host"] for device in run.info["devices"]}
        hosts |= set(run.info["options"].get("nodes") or [])
        ordered = sorted(hosts - {""}, key=natural_order)
        self._aliases = {host: f"host{n}" for n, host in enumerate(ordered, 1)}
        short = {host.partition(".")[0]: alias for host, alias in self._aliases.items()}
        self._spellings = {k.lower(): v for k, v in (short | self._aliases).items()}
        names = _any_of(self._spellings)
        domain = r"(?:(?:\.[a-z][a-z0-9-]*){2,})?"
        self._host = re.compile(rf"(?<![a-z0-9])({names}){domain}(?![a-z0-9])", re.IGNORECASE)

        # Paths that the run itself names are known to the letter, whatever they hold.
        config = run.info["config"]
        given = [
            settings.get(key) or ""
            for settings in (run.info["options"], config, *config.get("route_table", {}).values())
            for key in ("icd", "baseline", "clang", "libclc")
        ]
        paths = {text for text in _strings(run.info) if text.startswith("/") and "\n" not in text}
        paths |= {text for text in given if "/" in text} | {str(run.path.resolve())}
        folders = {str(folder) for path in paths for folder in [Path(path), *Path(path).parents]}
        unusual = {f for f in folders if re.search(r"[^\w/.+-]", Path(f).name)}
        self._known = re.compile(_any_of(unusual | {path for path in given if "/" in path}))

    def text(self, text: str, hosts: bool = True) -> str:
        text = self._known.sub(lambda match: f"/PATH/{_file_name(Path(match[0]).name)}", text)
        text = _PATH.sub(lambda match: _file_name(match[1]), text)
        text = _HARDWARE_ID.sub("ID", text)
        text = _USER_FAMILY.sub(f"{USER_FAMILY_PREFIX}kernel", text) if hosts else text
        return self._host.sub(lambda m: self._spellings[m[1].lower()], text) if hosts else text

    def table(self, name: str, rows: pd.DataFrame) -> pd.DataFrame:
        columns = [c for c, dtype in TABLES[name].items() if dtype == TEXT and c not in _OUR_WORDS]
        scrubbed = {column: map_distinct(rows[column], self.text) for column in columns}
        scrubbed["host"] = map_distinct(
            rows["host"], lambda h: self._aliases.get(h) or self.text(h)
        )
        return rows.assign(**scrubbed)

    def value(self, value: Any, key: str = "") -> Any:
        """A part of run.json, scrubbed."""
        if isinstance(value, dict):
            return {
                self._aliases.get(k, k) if key in ("nodes", "hosts") else k: self.value(v, k)
                for k, v in value.items()
            }
        if _HARDWARE_KEY.search(key):
            return ""
        if isinstance(value, list):
            return [
                self.value(item, key)
                for item in value
                if not _USER_FAMILY.search(str(item)) or isinstance(item, dict)
            ]
        if not isinstance(value, str):
            return value
        if key in ("host", "nodes"):
            return self._aliases.get(value, "hosts" if value else "")
        return self.text(value, hosts=key not in _OUR_WORDS)


def _file_name(name: str) -> str:
    """What is left of a path: the name of a library or source file, but never of a folder."""
    return name if _TELLING_FILE.fullmatch(name) else "PATH"


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
