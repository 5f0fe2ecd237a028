"""A known bug, as its file describes it. docs/known-bugs.md has the keys."""

import re
import tomllib
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from spacelanes.errors import UsageError
from spacelanes.model.case import Case
from spacelanes.model.kernel_test import NAME, KernelTest, renamed
from spacelanes.model.launch import Argument, Image, Input, Launch, Local, Output, Value
from spacelanes.model.traits import Traits
from spacelanes.model.types import TYPES, Array, Type, padded
from spacelanes.paths import KERNELS
from spacelanes.runs.format import FINDING_KINDS, KNOWN_FAMILY

FOLDER = KERNELS / KNOWN_FAMILY


@dataclass(frozen=True)
class Component:
    key: str  # its folder
    name: str
    blame: str
    compilers: Sequence[str]  # whose code goes through it, as their front ends name them


@dataclass(frozen=True)
class Workaround:
    advice: str
    edits: Sequence[Sequence[str]]  # each a regular expression and its replacement
    prepend: str = ""  # a file of functions that the edits call
    # For kernels that the edits do not fit: a back end's, which takes out only the faulty pass.
    switch: str = ""

    def applied(self, source: str) -> str | None:
        """The source's kernel must be called `test`. None if no edit fits."""
        edited = source
        for old, new in self.edits:
            edited = re.sub(old, new, edited)
        if edited == source:
            return None
        first = _text(FOLDER / self.prepend) if self.prepend else ""
        return edited if first in edited else first + edited


@dataclass(frozen=True, eq=False)
class Bug:
    case: Case
    title: str
    rule: str
    workaround: Workaround
    arguments: Mapping[str, Mapping[str, Any]]
    marks: Sequence[str]  # regular expressions, all of which any kernel with this bug matches
    opencl: str = ""
    cuda: str = ""
    global_size: Sequence[int] = (1,)
    local_size: Sequence[int] = ()
    global_offset: Sequence[int] = ()
    needs: Sequence[str] = ()
    modern: bool = False
    kind: str = "violation"
    promised_from: Sequence[int] = ()  # the version of OpenCL below which it is only a note
    ends: Sequence[str] = ("wrong",)
    says: str = ""  # a regular expression for its first error
    emits: str = ""  # a regular expression for faulty code in its front end's listings
    cured_by: str = ""  # a back end's switch, under which any kernel with this bug passes
    cause: str = ""
    report: str = ""
    also: Sequence[str] = ()  # other components that have it

    def source(self, traits: Traits) -> str:
        """Empty if it has no form in that language."""
        return self.cuda if traits.dialect == "cuda" else self.opencl

    @cached_property
    def launch(self) -> Launch:
        arguments = tuple(_argument(name, **given) for name, given in self.arguments.items())
        size, offset = tuple(self.global_size), tuple(self.global_offset) or None
        return Launch(arguments, size, tuple(self.local_size) or size, offset)

    def kind_under(self, traits: Traits) -> str:
        is_early = traits.dialect == "opencl" and traits.version < tuple(self.promised_from)
        return "note" if is_early else self.kind

    def test(self, traits: Traits) -> KernelTest:
        source = self.source(traits)
        return KernelTest(
            self.case.name,
            self.case.symbol,
            renamed(source, NAME, self.case.symbol),
            [self.launch],
            options=(f"-cl-std={traits.standard}",) * (self.modern and traits.dialect == "opencl"),
            constants=[256] * len(re.findall(r"^(?:constant|__constant__) ", source, re.M)),
            solo=tuple(self.ends) != ("wrong",),  # it would take its batch down
            promised=self.kind_under(traits) != "note",
            prelude=() if traits.dialect == "cuda" else None,
        )

    def component(self, compilers: Set[str]) -> Component | None:
        """Of those that are known to have it, the first that these compilers' code goes through."""
        own = (components()[name] for name in (self.case.space, *self.also))
        return next((each for each in own if compilers & {*each.compilers}), None)

    def is_marked(self, source: str) -> bool:
        return all(re.search(mark, source) for mark in self.marks)


def _lanes(type_: Type, lanes: Sequence[float]) -> Array:
    return padded(np.array(lanes, type_.dtype).reshape(-1, type_.width))


def _argument(name: str, kind: str, type: str, lanes: Sequence[float], **more: Any) -> Argument:
    """An image's `type` is that of its texels."""
    own = TYPES[type]
    data, ctype = _lanes(own, list(lanes) * more.pop("times", 1)), more.pop("declared", own)
    if image := more.get("image"):
        more["image"] = Image(**image | {"shape": tuple(image["shape"])})
    if "before" in more:
        more["background"] = _lanes(own, more.pop("before"))
    if "mask" in more:
        more["mask"] = np.full(data.shape, more["mask"], own.unsigned.dtype)
    match kind:
        case "output":
            return Output(name, ctype, data, any_nan=own.is_float, **more)
        case "value":
            return Value(name, ctype, data, **more)
        case "local":
            return Local(name, ctype, data.nbytes)
        case "global" | "global_const" | "constant":
            return Input(name, ctype, data, kind, **more)
    raise ValueError(f"`{name}` is of no known kind")


def files() -> list[Path]:
    return sorted(FOLDER.glob("*/*.toml"))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


@cache
def components() -> dict[str, Component]:
    table = tomllib.loads(_text(FOLDER / "components.toml"))
    return {key: Component(key, **each) for key, each in table.items()}


def from_file(path: Path) -> Bug:
    try:
        keys = tomllib.loads(_text(path))
        keys["workaround"] = Workaround(**keys["workaround"])
        bug = Bug(Case(KNOWN_FAMILY, path.parent.name, path.stem), **keys)
        _check(bug)
    except KeyError as error:
        raise UsageError(f"{path}: {error} is missing, or is not known") from None
    except (TypeError, ValueError, OverflowError, OSError, re.error) as error:
        raise UsageError(f"{path}: {error}") from None
    return bug


def _check(bug: Bug) -> None:
    """Raises now what would otherwise end a run at its findings."""
    if bug.kind not in FINDING_KINDS:
        raise KeyError(bug.kind)
    if unknown := {bug.case.space, *bug.also} - components().keys():
        raise KeyError(min(unknown))
    if not bug.launch.outputs:
        raise ValueError("no argument is an output")
    for source in filter(None, (bug.opencl, bug.cuda)):
        if not (bug.is_marked(source) and bug.workaround.applied(source)):
            raise ValueError("its marks and its workaround's edits must fit its own kernel")
    re.compile(bug.says)
    re.compile(bug.emits)


@cache
def bug_of(case: Case) -> Bug:
    return from_file(FOLDER / case.space / f"{case.type}.toml")
