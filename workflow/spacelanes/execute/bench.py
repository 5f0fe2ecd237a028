"""The child's half of the executor: one lane's context, and the module now loaded."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from spacelanes.drivers.frontends import Frontend
from spacelanes.drivers.interface import Loader, Memory, Module
from spacelanes.drivers.lane import Lane
from spacelanes.drivers.loaders import open_loader
from spacelanes.matrix.comparison import guarded
from spacelanes.matrix.launch import GUARD_BYTES, Input, Launch, Output
from spacelanes.matrix.types import Array

T = TypeVar("T")


@dataclass(frozen=True)
class ReadBack:
    outputs: list[Array]  # each Output's bytes, guards included
    seconds: float


class Bench:
    def __init__(self, lane: Lane, cache: Path | None) -> None:
        self.lane = lane
        self.frontend = Frontend(lane, cache)
        self.module: Module | None = None
        self.code = ""  # what the module was loaded from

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
        return self.module.log

    def run(self, kernel: str, launches: Sequence[Launch]) -> list[ReadBack]:
        return [self._run(kernel, launch) for launch in launches]

    def _run(self, kernel: str, launch: Launch) -> ReadBack:
        assert self.module
        with ExitStack() as allocations:

            def upload(data: Array) -> Memory:
                memory = self.loader.upload(data)
                allocations.callback(memory.free)
                return memory

            memories, with_guards = {}, []
            for argument in launch.arguments:
                if isinstance(argument, Input):
                    memories[argument.name] = upload(argument.data)
                elif isinstance(argument, Output):
                    whole = upload(guarded(argument))
                    with_guards.append(whole)
                    memories[argument.name] = whole.part(GUARD_BYTES, argument.expected.nbytes)
            (seconds,) = self.module.launch(kernel, launch, memories)
            return ReadBack([memory.read() for memory in with_guards], seconds)


_bench: Bench  # this process's own


def set_up(lane: Lane, cache: Path | None) -> None:
    global _bench
    _bench = Bench(lane, cache)


def on_bench(function: Callable[..., T], *arguments: object) -> T:
    return function(_bench, *arguments)
