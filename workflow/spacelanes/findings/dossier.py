"""All that is known of a finding, whatever its source: its row of findings.csv, and its folder."""

import platform
import re
import shlex
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spacelanes import ptx
from spacelanes.backends.context import DriverError
from spacelanes.backends.setup import Setup
from spacelanes.execute.executor import build_seconds
from spacelanes.execute.outcome import Outcome
from spacelanes.execute.runner import Runner
from spacelanes.execute.session import Session
from spacelanes.files import write_atomically
from spacelanes.findings import logs, values
from spacelanes.findings.listings import SUFFIXES, Files, listings
from spacelanes.findings.nvcc import nvcc_line, with_main
from spacelanes.findings.script import Incident, Specimen, run_script, shows, write_script
from spacelanes.findings.templates import render
from spacelanes.findings.tracing.trace import Switch
from spacelanes.model import launch_file
from spacelanes.model.kernel_test import KernelTest, module_source
from spacelanes.model.launch import Launch
from spacelanes.ptx import diagnosis
from spacelanes.ptx.versions import parse_arch
from spacelanes.runs.text import printable

_SOURCE_CHARACTERS = 6000  # a longer kernel is left to its own file
_CHANGED_LINES = 12  # and a longer workaround
_IS_CODE = re.compile(r"[^`]*[*_<\[][^`]*")  # a title that Markdown would take for markup
_HOLDS = {
    **dict.fromkeys(["kernel.cl", "kernel.cu"], "the kernel"),
    "kernel.ptx": "the PTX that the loader was given",
    "kernel.ll": "the LLVM IR",
    "kernel.spvasm": "the SPIR-V, as text",
    "unlowered.ptx": "the front end's own PTX, before spacelanes lowered it",
    "layout.json": "where the lowered kernel takes its arguments",
    "launches.json": "every argument and expected value",
    "main.cu": "the kernel with a `main`, for `nvcc`",
    **dict.fromkeys(["workaround.cl", "workaround.cu"], "the changed kernel, which passed"),
    **dict.fromkeys(["passing.cl", "passing.cu"], "the nearest case that passes"),
    "cuda_equivalent.cu": "the case as CUDA C++",
}


class Fault(NamedTuple):
    """The part at fault."""

    blame: str  # front end, library, rewrite, loader, driver or undetermined
    component: str


class Workaround(NamedTuple):
    """A change that was run, and passed."""

    advice: str
    test: KernelTest | None = None  # None where only a switch changes


def _problems(setup: Setup, files: Files) -> Sequence[diagnosis.Problem]:
    """What our reader of PTX has to say, where the CUDA JIT says little."""
    if not ((arch := parse_arch(setup.device.arch)) and "kernel.ptx" in files):
        return []
    target = diagnosis.Target(arch, setup.device.ptx_isa)
    return diagnosis.check(files["kernel.ptx"].encode(), target, None).problems[:3]


def _processor() -> str:
    """A compiler for CPUs takes other paths for other instruction sets."""
    sets = np.show_config("dicts")["SIMD Extensions"]
    return ", ".join([platform.machine(), *sets.get("baseline", ()), *sets.get("found", ())])


def _ask_shared_limit(runner: Runner) -> int:
    return runner.context.shared_limit


def _shared_limit(session: Session, timeout: float) -> int:
    """The shared memory that a kernel can opt in to, where the rewrite's layout depends on it."""
    with suppress(DriverError):
        if session.setup.route.constants:
            return session.call(_ask_shared_limit, timeout=timeout)
    return session.setup.traits.max_local_bytes


@dataclass(eq=False)
class Dossier:
    """Texts are sentences of Markdown, with no last full stop."""

    id: str
    kind: str
    title: str
    fault: Fault
    setup: Setup
    test: KernelTest
    outcome: Outcome  # of `test` on `setup`
    example: str  # the case of the cell that it comes from
    members: Sequence[tuple[int, str]] = ()  # each cell's setup, by its index, and case
    rule: str = ""
    cause: str = ""  # what experiments have shown, beyond `switches`
    workaround: Workaround | None = None
    switches: Sequence[Switch] = ()
    witnesses: Sequence[tuple[str, str]] = ()  # other implementations, and its status on each
    boundary: str = ""  # what else fails, and what passes
    summary: str = ""  # if it says more than the title
    remarks: Sequence[str] = ()  # paragraphs for the top of the report
    others: Sequence[str] = ()  # titles of other spellings
    pattern: str = ""
    known: str = ""  # the case of the known bug that it is
    company: Sequence[KernelTest] = ()  # if it fails only in a batch: that, with `test` in it
    # By their files' stem: more kernels to list, each as that setup compiles it.
    beside: Mapping[str, tuple[Setup, KernelTest]] = field(default_factory=dict)

    def row(self) -> dict[str, object]:
        """Its columns of findings.csv, but for `reproduced`."""
        return {
            "finding": self.id,
            "kind": self.kind,
            "summary": f"{self.summary or self.title}.",
            "blame": self.fault.blame,
            "cells": len(self.members),
            "pattern": self.pattern,
            "boundary": self.boundary,
            "rule": self.rule,
            "workaround": f"{self.workaround.advice}." if self.workaround else "",
            "example": self.example,
            "route": self.setup.route.name,
            "flags": self.setup.flags.name,
            "host": self.setup.device.host,
            "device_id": self.setup.device.device_id,
            "title": self.title,
            "component": self.fault.component,
            "known": self.known,
        }

    def write(self, folder: Path, timeout: float, cache: Path | None = None) -> bool:
        """Whether its reproducer showed the fault. Close your sessions on a GPU first.

        `cache` has the code that another machine compiled.
        """
        setup, outcome, specimen = self.setup, self.outcome, self._specimen()
        incident = Incident(self.id, self.kind, outcome.status, outcome.code, outcome.varies)
        seconds = build_seconds(timeout, specimen.module) + timeout * (outcome.status != "hang")
        try:
            files, shared_limit = self._files(specimen, timeout, cache)
            script = write_script(incident, setup, specimen, files, seconds, shared_limit)
            for name, text in (files | {"reproduce.py": script}).items():
                write_atomically(folder / name, text)
            status, printed = run_script(folder / "reproduce.py", seconds)
            reproduced = shows(incident, setup, status, printed)
            write_atomically(folder / "report.md", self._report(files, reproduced, printed))
        except (OSError, DriverError):  # such as a full disk, or a device that has gone
            return False
        return reproduced

    def _files(self, specimen: Specimen, timeout: float, cache: Path | None) -> tuple[Files, int]:
        setup, dialect = self.setup, self.setup.traits.dialect
        # A context is for the PTX that only a driver's own build gives, and for the shared limit.
        asks_driver = setup.device.kind == "gpu" and bool(setup.is_native or setup.route.constants)
        with Session(setup, cache, context=asks_driver) as session:
            files = listings(session, "kernel", specimen.module, timeout)
            shared_limit = _shared_limit(session, timeout)
            for stem, (own, test) in self.beside.items():
                with Session(own, context=False) as other:
                    files |= listings(session if own is setup else other, stem, [test], timeout)
        files["launches.json"] = launch_file.as_json(self.test.launches)
        if self.workaround and (changed := self.workaround.test):
            files[f"workaround.{SUFFIXES[dialect]}"] = module_source([changed], dialect)
        if setup.route.constants and "kernel.ptx" in files:
            lowered = ptx.lower(files["kernel.ptx"], setup.route.constants)
            files["layout.json"] = lowered.layout.to_json()
        if dialect == "cuda" and (main := with_main(setup, specimen, files["kernel.cu"])):
            files["main.cu"] = main
        return files, shared_limit

    @property
    def _launch(self) -> Launch:
        """The one that fails."""
        label = self.outcome.mismatch and self.outcome.mismatch.label
        launches = self.test.launches
        return next((each for each in launches if each.label == label), launches[0])

    def _specimen(self) -> Specimen:
        module = list(self.company) or [self.test]
        if mismatch := self.outcome.mismatch:  # the script tells outputs apart by their identity
            own = (each for each in self._launch.outputs if each.name == mismatch.output.name)
            mismatch = replace(mismatch, output=next(own))
        last = [each.name for each in module].index(self.test.name)
        return Specimen([*module[:last], self.test], module, mismatch)

    def _report(self, files: Files, reproduced: bool, printed: str) -> str:
        setup, mismatch = self.setup, self.outcome.mismatch
        name = f"kernel.{SUFFIXES[setup.traits.dialect]}"
        source = self.test.source if self.company else files[name]
        changed = files.get(name.replace("kernel", "workaround"), "").strip()
        text = render(
            "report.md.j2",
            it=self,
            heading=f"`{self.title}`" if _IS_CODE.fullmatch(self.title) else self.title,
            setup=setup,
            processor=_processor(),
            options=shlex.join([*setup.frontend.options(setup), *self.test.options]),
            language=setup.frontend.language(setup, self.test.options),
            name=name,
            source=source.strip() * (len(source) <= _SOURCE_CHARACTERS),
            changed=changed * (changed.count("\n") < _CHANGED_LINES),
            launch=self._launch,
            arguments=values.arguments(self._launch),
            wrong=list(values.wrong(mismatch)) if mismatch else [],
            said=logs.telling_part(self.outcome.detail),
            command=shlex.join(setup.frontend.command(setup, self.test.options)),
            back_end=shlex.join(setup.frontend.back_end_command(setup)) * ("kernel.ll" in files),
            nvcc=nvcc_line(setup) * ("main.cu" in files),
            problems=_problems(setup, files) if self.kind == "incompatible" else [],
            contents={name: text for name, text in _HOLDS.items() if name in files},
            reproduced=reproduced,
            printed=logs.last_part(printed),
        )
        return "\n".join(map(printable, text.splitlines())) + "\n"
