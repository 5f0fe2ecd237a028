"""Tells builds of a driver or compiler apart by their files, since versions stay the same."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from spacelanes.files import digest


def loaded_libraries() -> set[str]:
    """The shared libraries in this process now, less Python's own modules."""
    paths = {Path(mapping.path) for mapping in psutil.Process().memory_maps()}
    return {
        str(path)
        for path in paths
        if ".so" in path.suffixes and not {"cpython", "abi3"} & _tags(path) and path.is_file()
    }


def _tags(path: Path) -> set[str]:
    return {suffix[1:].partition("-")[0] for suffix in path.suffixes}


def _hash(path: str) -> str:
    with Path(path).open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def identity(paths: Iterable[str]) -> str:
    """A hash of the files' contents, wherever they lie."""
    with ThreadPoolExecutor() as pool:
        return digest(sorted(pool.map(_hash, paths)))
