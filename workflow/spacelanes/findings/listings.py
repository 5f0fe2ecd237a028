"""The sources, PTX and LLVM IR that go with a finding."""

from collections.abc import Callable, Sequence

from spacelanes.drivers import clang, nvrtc
from spacelanes.drivers.interface import DriverError
from spacelanes.errors import UsageError
from spacelanes.execute.bench import Bench
from spacelanes.execute.executor import build_seconds
from spacelanes.execute.session import Session
from spacelanes.findings.finding import Finding
from spacelanes.findings.type_classes import distance
from spacelanes.matrix.case import Case
from spacelanes.matrix.family import Family
from spacelanes.matrix.trial import Trial, make_trial, module_source

Files = dict[str, str]


def _frontend_ptx(bench: Bench, source: str, options: Sequence[str]) -> str:
    if bench.lane.route.frontend != "platform":
        return bench.frontend.compile(source, options)
    bench.load(source, options)
    return bench.module.ptx() if bench.module else ""


def _llvm_ir(bench: Bench, source: str, options: Sequence[str]) -> str:
    assert bench.lane.tool
    words = [*bench.lane.flags.clang, *options, "-emit-llvm"]
    return clang.compile_to_ptx(bench.lane.tool, source, words)


def _nvrtc_ptx(bench: Bench, source: str, _: Sequence[str]) -> str:
    return nvrtc.compile_to_ptx(nvrtc.find(bench.lane.device), source, bench.lane.flags.nvrtc)


def nearest_passing(finding: Finding) -> Case | None:
    family, space, type_ = finding.example.case
    verdicts = finding.evidence.tested([finding.example.view], [family])
    spaces = [*finding.boundary.right_spaces[:1], space]
    return min(
        (case for case, right in verdicts.items() if right),
        key=lambda case: (
            distance(case.type, type_) + (case.space != space) + 2 * (case.space not in spaces),
            case,
        ),
        default=None,
    )


class Listings:
    """Compiles in the session's child. What does not compile is left out."""

    def __init__(self, session: Session, timeout: float) -> None:
        self._session, self._timeout, self._lane = session, timeout, session.lane
        self.suffix = "cu" if self._lane.traits.dialect == "cuda" else "cl"

    def _made(self, function: Callable[..., str], source: str, module: Sequence[Trial]) -> str:
        if not self._lane.device.arch:
            return ""
        seconds = build_seconds(self._timeout, module)
        try:
            return self._session.call(function, source, module[0].options, timeout=seconds)
        except (DriverError, UsageError):  # the second: NVRTC is not installed
            return ""

    def of(self, stem: str, module: Sequence[Trial], status: str = "pass") -> Files:
        """The source, and as `<stem>.ptx` what the loader is given."""
        route, source = self._lane.route, module_source(module, self._lane.traits.dialect)
        files = {f"{stem}.{self.suffix}": source}
        if (route.frontend, status) == ("platform", "build_error"):
            return files
        own = _frontend_ptx if route.frontend == "platform" else Bench.translate
        files[f"{stem}.ptx"] = self._made(own, source, module)
        if route.constants and stem == "kernel":
            files["unlowered.ptx"] = self._made(_frontend_ptx, source, module)
        if route.frontend == "clang":
            files[f"{stem}.ll"] = self._made(_llvm_ir, source, module)
        return {name: text for name, text in files.items() if text}

    def cuda_equivalent(self, family: Family, case: Case, seed: int) -> Files:
        traits = self._lane.device.cuda_traits
        if self.suffix == "cu" or not traits or family.unsupported(case, traits):
            return {}
        module = [make_trial(family, case, traits, seed)]
        source = module_source(module, "cuda")
        text = self._made(_nvrtc_ptx, source, module)
        return {"cuda_equivalent.cu": source, "cuda_equivalent.ptx": text} if text else {}
