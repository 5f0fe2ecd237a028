"""A finding of the written families: the failing cells of one bug, and what can be said of them."""

import re
import shutil
import textwrap
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from spacelanes.backends.setup import Setup
from spacelanes.findings import logs, rules, titles
from spacelanes.findings.attribution import curing
from spacelanes.findings.blame import blame
from spacelanes.findings.boundary import Boundary
from spacelanes.findings.causes import GLOBAL_OFFSET, Cause
from spacelanes.findings.dossier import Dossier, Fault, Workaround
from spacelanes.findings.examination import Examined, Examiner
from spacelanes.findings.leads import Lead, simplicity
from spacelanes.findings.listings import in_cuda
from spacelanes.findings.type_classes import distance
from spacelanes.findings.words import names, slug
from spacelanes.findings.workaround import workaround
from spacelanes.model.case import Case
from spacelanes.model.kernel_test import NAME, KernelTest

_SMALL_WORDS = "is|not|too|much|to|be|for|in|of|the|an|with|than|and|or"
_CIRCUMSTANCES = {"device": "on some devices", "batch": "in batch", "scattered": "scattered"}
_KINDS = {
    "incompatible": "Valid PTX from OpenCL C does not work under the CUDA driver as it is",
    "note": "The specification does not promise this, so it is only a note",
}


class Finding:
    def __init__(
        self, leads: Sequence[Lead], examined: Examined | None, examiner: Examiner
    ) -> None:
        """`examined` is of the first lead, which gives the example."""
        self._lead, self._examined, self._examiner = leads[0], examined, examiner
        self.evidence, self.cause, self.example = (
            leads[0].evidence,
            leads[0].cause,
            leads[0].example,
        )
        self.failures = failures = [failure for lead in leads for failure in lead.failures]
        if (
            examined
            and self.cause.kind == "missing"
            and examined.attribution.fault.blame != "library"
        ):
            said = (logs.signature(self.example.record["detail"], self.example.case.symbol),)
            self.cause = Cause("violation", "log", said)  # the library has it, by another name
        self.kind = self.cause.kind
        self.witnesses: list[tuple[str, str]] = []
        self.members = [(index, each.case.name) for each in failures for index in each.setups]
        self.boundary = Boundary(self.evidence, failures)
        self.blame = blame(self.evidence, self.cause, failures)
        self.id = self._name()  # grouping lengthens it if another finding has the same

    def _name(self) -> str:
        example, (kind, mark, key) = self.example, self.cause
        compiler, (family, space, _) = example.setup.frontend.compiler(example.setup), example.case
        if mark == "function":
            verb = "ignores" if key[0] == GLOBAL_OFFSET else "lacks"
            return slug(compiler, verb, str(key[0]))
        if mark == "raw":
            if example.status != "load_error":
                return slug("raw", compiler, example.status)
            silent = "error" if example.record["detail"] else "silent"
            return slug("raw", silent, example.record["code"].partition(" ")[0])
        if words := _CIRCUMSTANCES.get(mark):
            return slug(compiler, example.status, words)
        if mark == "log" and kind != "note":
            words = textwrap.shorten(str(key[0]), 40, placeholder="")
            return slug(compiler, re.sub(rf"( (?:{_SMALL_WORDS}))+$", "", words))
        symptom = "note" if kind == "note" else example.symptom
        # Which spaces miss an alignment is partly luck, and differs from run to run.
        unsaid = space == "global" or example.symptom == "misaligned"
        return slug(compiler, symptom, family, "" if unsaid else space)

    @cached_property
    def symptom(self) -> str:
        """What happens, as a clause."""
        record, (kind, mark, key) = self.example.record, self.cause
        status, code, frontend = record["status"], record["code"], self.example.setup.frontend
        if mark == "function":
            library = frontend.library or "the library"
            if key[0] == GLOBAL_OFFSET:
                return f"{library}'s work-item functions ignore the global offset"
            return f"{library} lacks `{key[0]}`"
        if status == "wrong":
            if kind == "incompatible":
                return (
                    "OpenCL's PTX runs under the CUDA JIT with no error, and its results are wrong"
                )
            return str(record["sentence"])
        if status == "hang":
            return "the driver gives no answer in time"
        what = {
            "build_error": "the kernel does not build",
            "load_error": "the module is refused",
            "launch_error": "the launch fails",
            "crash": f"{frontend.name if self.example.by_frontend else 'the process'} crashes",
        }[status]
        if not record["detail"] and status == "load_error":
            return f"{what} with an empty log ({code})"
        said = logs.message(record["detail"]) if mark in ("log", "raw") else ""
        said = said.replace("`", "'")
        return f"{what} ({code}: `{said}`)" if said else f"{what} ({code})"

    @property
    def subcases(self) -> list[str]:
        """The only operations of the example's family that go wrong, if they are few."""
        own = [each for each in self.failures if each.case.family == self.example.case.family]
        lists = [each.record.get("subcases") for each in sorted(own, key=simplicity)]
        found = list(dict.fromkeys(label for labels in lists for label in labels or ()))
        says_more = found not in ([self.example.case.family], ["saturating"], ["out"])
        return found if all(lists) and len(found) <= 4 and says_more else []

    @property
    def summary(self) -> str:
        symptom, frontend = self.symptom, self.example.setup.frontend
        if not symptom.startswith((frontend.name, frontend.library or frontend.name)):
            symptom = symptom[0].upper() + symptom[1:]
        if self.subcases and len(self.boundary.families) == 1:
            symptom += f" in {names(self.subcases)}"
        if self.example.record.get("batch"):
            symptom += ", only beside other kernels"
        if self.cause.mark == "scattered":
            symptom += ", among scattered failures that may have many causes"
        return f"{symptom}: {self.boundary.where}"

    def _title(self, examined: Examined) -> str:
        if self.cause.mark == "function" or self.kind == "incompatible":
            symptom = self.summary[: len(self.symptom)]
            title = titles.shortened(f"{symptom}: {self.boundary.where.partition(' through ')[0]}")
            return title.removesuffix(": ...")
        company = ", only beside other kernels" * bool(self.example.record.get("batch"))
        return titles.shortened(titles.title(examined.small, self.example.case) + company)

    def _fault(self, setup: Setup, examined: Examined) -> Fault:
        """A switch that cures it says more than the routes do."""
        found, part = examined.attribution.fault, self.blame.part
        if self.cause.mark == "device":
            return Fault(part, f"{setup.device.device_id} of {setup.device.host}")
        if self.kind == "incompatible":  # the assembler accepts such PTX
            return Fault(part, "The CUDA driver, given OpenCL's PTX")
        is_shown = curing(examined.attribution.switches) or examined.attribution.cause
        if (is_shown and found.blame != "undetermined") or part in (found.blame, "undetermined"):
            return found
        components = {
            "front end": setup.frontend.component(setup),
            "library": setup.frontend.library,
            "loader": setup.loader.component(setup),
            "rewrite": "spacelanes' lowering of PTX",
        }
        return Fault(part, components.get(part) or setup.device.platform)

    def _rule(self, setup: Setup, test: KernelTest) -> str:
        if self.kind in _KINDS:
            return ""
        rule = rules.of_kernel(test.source, self.example.family, setup.traits)
        return rule if self.example.status == "wrong" else f"{rules.MUST_RUN}. {rule}"

    def _workaround(self, setup: Setup, examined: Examined) -> Workaround | None:
        """A change to the kernel before a switch, and a switch before another route."""
        advice, case = workaround(self.evidence, self.failures, self.example, self.boundary)
        if not case and (switch := curing(examined.attribution.switches)):
            advice = f"Use `{switch.switch}`"
        changed = self._examiner.test(case, setup) if case else None
        return Workaround(advice, changed) if advice else None

    def _nearest_passing(self) -> Case | None:
        family, space, type_ = self.example.case
        verdicts = self.evidence.tested([self.example.view], [family])
        spaces = [*self.boundary.right_spaces[:1], space]

        def remoteness(case: Case) -> tuple[int, Case]:
            moved = (case.space != space) + 2 * (case.space not in spaces)
            return distance(case.type, type_) + moved, case

        return min(
            (case for case, right in verdicts.items() if right), key=remoteness, default=None
        )

    def _beside(self, setup: Setup) -> dict[str, tuple[Setup, KernelTest]]:
        case, found = self.example.case, {}
        if passing := self._nearest_passing():
            found["passing"] = setup, self._examiner.test(passing, setup)
        other = in_cuda(setup, list(self.evidence.setups.values()))
        if other and not self.example.family.unsupported(case, other.traits):
            found["cuda_equivalent"] = other, self._examiner.test(case, other)
        return found

    def test_for(self, witness: Setup) -> KernelTest | None:
        """Its shrunk kernel, if it breaks a rule and another implementation could run it."""
        own, case, examined = self.example.setup, self.example.case, self._examined
        if not examined or examined.small.test.kernel != NAME or self.kind in _KINDS:
            return None
        is_own = (own.device.platform, own.device.driver) == (
            witness.device.platform,
            witness.device.driver,
        )
        if is_own or self.example.family.unsupported(case, witness.traits):
            return None
        theirs, ours = self._examiner.test(case, witness), examined.whole.test
        return (
            examined.small.test
            if (theirs.source, theirs.options) == (ours.source, ours.options)
            else None
        )

    def dossier(self) -> Dossier:
        examiner, example = self._examiner, self.example
        setup = examiner.setup(self._lead)
        examined = self._examined or examiner.as_recorded(self._lead)
        attribution, (test, outcome) = examined.attribution, examined.small
        fault = self._fault(setup, examined)
        routes = self.blame.reason.removesuffix(".") * (len(self.evidence.routes) > 1)
        return Dossier(
            self.id,
            self.kind,
            self._title(examined),
            fault,
            setup,
            test,
            outcome,
            example.case.name,
            self.members,
            rule=self._rule(setup, test),
            cause=attribution.cause or routes * (fault.blame == self.blame.part),
            workaround=self._workaround(setup, examined),
            switches=attribution.switches,
            witnesses=self.witnesses,
            boundary=str(self.boundary),
            summary=self.summary,
            remarks=[_KINDS[self.kind]] if self.kind in _KINDS else [],
            pattern=example.record.get("pattern", ""),
            company=[examiner.test(Case.parse(n), setup) for n in example.record.get("batch", ())],
            beside=self._beside(setup),
        )

    def row(self) -> dict[str, object]:
        return self.dossier().row()

    def write(self, folder: Path, timeout: float, cache: Path | None = None) -> bool:
        """A fault that needs some luck may not show in a new process once it is shrunk."""
        shown, examined = self.dossier().write(folder, timeout, cache), self._examined
        if shown or not examined or examined.small.test.kernel == examined.whole.test.kernel:
            return shown
        shutil.rmtree(folder, ignore_errors=True)
        self._examined = examined._replace(small=examined.whole)
        return self.dossier().write(folder, timeout, cache)
