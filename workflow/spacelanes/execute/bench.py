"""The child's half of the executor: one lane's context, and the module now loaded."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from spacelanes.drivers import jit_cache
from spacelanes.drivers.frontends import Frontend
from spacelanes.drivers.interface import Loader, Memory, Module
from spacelanes.drivers.lane import Lane
from spacelanes.drivers.loaders import open_loader
from spacelanes.execute.buffers import Arena, ReadBack, run_apart
from spacelanes.files import digest, write_atomically
from spacelanes.matrix.launch import Launch

T = TypeVar("T")


class Bench:
    """`cache` keeps the front end's PTX, and `builds` what NVIDIA's loaders make of it."""

    def __init__(self, lane: Lane, cache: Path | None, builds: Path | None = None) -> None:
        self.lane, self._builds = lane, builds
        self.frontend = Frontend(lane, cache)
        self.module: Module | None = None
        self.code = ""  # what the module was loaded from
        if builds:
            jit_cache.keep_in(builds / "jit")

    @cached_property
    def loader(self) -> Loader:
        return open_loader(self.lane)

    def open(self) -> None:
        _ = self.loader

    def precompile(self, source: str, options: Sequence[str]) -> None:
        self.frontend.compile(source, options)

    def translate(self, source: str, options: Sequence[str]) -> str:
        return self.frontend.translate(source, options)

    def load(self, source: str, options: Sequence[str]) -> str:
        """Replaces the module, and gives the loader's log."""
        if self.module:
            self.module.unload()
            self.module = None
        self.code = self.translate(source, options)
        if self.lane.builds_like_nvcl:  # which is then spared the same, slow build
            with self.frontend.noting_refusal(source, options):
                self.module = self.loader.load(source, options)
            self.frontend.keep(source, options, self.module.ptx())
        else:
            self.module = self.loader.load(self.code, options)
        if self._builds:  # a build from the driver's cache comes without its log
            first = self._builds / f"{digest(source, options)}.log"
            if first.exists():
                self.module.log = first.read_text(encoding="utf-8")
            else:
                write_atomically(first, self.module.log)
        return self.module.log

    def run(self, kernel: str, launches: Sequence[Launch], packed: bool = False) -> list[ReadBack]:
        """`packed` puts the arguments into one allocation."""
        run = self._arena.run if packed else partial(run_apart, self.loader)
        return [run(launch, partial(self._launch, kernel, launch)) for launch in launches]

    def _launch(self, kernel: str, launch: Launch, memories: Mapping[str, Memory]) -> float:
        assert self.module
        return self.module.launch(kernel, launch, memories)[0]

    @cached_property
    def _arena(self) -> Arena:
        return Arena(self.loader)


_bench: Bench  # this process's own


def set_up(lane: Lane, cache: Path | None, builds: Path | None) -> None:
    global _bench
    _bench = Bench(lane, cache, builds)


def on_bench(function: Callable[..., T], *arguments: object) -> T:
    return function(_bench, *arguments)
