"""Real kernels that crash, hang or spoil their batch cost their own cell and no other."""

from dataclasses import replace

import pytest
import support

from spacelanes.execute import executor
from spacelanes.execute.batching import batches, shrink

TYPES = ("int", "uint4", "long2", "float8", "short3")
STORE = "out[id] = src[index[id]];"
FOREVER = "while (((volatile global uint*)index)[0] < 100) {}"


def copies(lane):
    return [support.trial(f"copy/global/{type_}", lane) for type_ in TYPES]


def planted(trial, statement):
    assert STORE in trial.source
    return replace(trial, source=trial.source.replace(STORE, f"{{\n{statement}\n}}"))


def statuses(outcomes, trials):
    return [outcomes[trial.name].status for trial in trials]


@pytest.mark.parametrize(
    ("where", "statement", "status", "evidence"),
    [
        (support.POCL, "#pragma clang __debug crash", "crash", "SIG"),
        ("cpu", "*(volatile global int*)(size_t)index[0] = 1;", "crash", "SIGSEGV"),
        ("cpu", FOREVER, "hang", "no answer within 3 s"),
        ("cpu", "nonsense;", "build_error", "nonsense"),
        ("cpu", f"{STORE} out[40] = src[0];", "wrong", "16 bytes outside `out`"),
        ("cpu", f"{STORE} out[-1] = src[0];", "wrong", "16 bytes outside `out`"),
        ("cpu", "", "wrong", "80 of 80 lanes"),
        (support.OCLGRIND, "out[id] = src[index[id] + 8];", "launch_error", "Invalid read"),
        (support.OCLGRIND, f"{STORE} out[0] = src[index[id]];", "launch_error", "data race"),
    ],
    ids=["compiler", "fault", "hang", "syntax", "after", "before", "unwritten", "read", "race"],
)
def test_a_failure_costs_the_guilty_cell_alone(where, statement, status, evidence):
    lane = support.lane(where)
    trials = copies(lane)
    trials[2] = planted(trials[2], statement)
    outcomes = support.check(trials, lane, timeout=3 if status == "hang" else 30)
    assert statuses(outcomes, trials) == ["pass", "pass", status, "pass", "pass"]
    guilty = outcomes[trials[2].name]
    assert evidence in f"{guilty.code} {guilty.detail}"
    assert not guilty.batch


def test_a_gpu_s_batch_shares_one_allocation_and_its_guards_still_hold():
    lane = support.lane()
    lane = replace(lane, device=replace(lane.device, kind="gpu"))
    trials = copies(lane)
    for position, statement in {
        0: f"{STORE} out[40] = src[0];",
        1: f"{STORE} out[-1] = src[0];",
        3: "",
    }.items():
        trials[position] = planted(trials[position], statement)
    large = [
        support.trial(case, lane)
        for case in ("transpose/local_auto/double", "convert/constant_arg/double16")
    ]
    ends = statuses(support.check(trials + large, lane), trials + large)
    assert ends == ["wrong", "wrong", "pass", "wrong", "pass", "pass", "pass"]


def test_a_crash_of_clang_is_recorded_with_its_log():
    lane = support.lane("offline", "clang")
    trials = copies(lane)[:3]
    trials[1] = planted(trials[1], "#pragma clang __debug crash")
    outcomes = support.check(trials, lane)
    assert statuses(outcomes, trials) == ["not_run", "crash", "not_run"]
    assert "Stack dump" in outcomes[trials[1].name].detail


@pytest.mark.gpu
def test_a_poisoned_cuda_context_is_replaced():
    lane = support.lane("gpu", "nvrtc")
    trials = copies(lane)
    # First and alone, so that its context is fresh and the fault needs no second showing.
    trials[0] = replace(planted(trials[0], "__trap();"), solo=True)
    outcomes = support.check(trials, lane)
    assert statuses(outcomes, trials) == ["launch_error", *["pass"] * 4]
    assert "CUDA_ERROR" in outcomes[trials[0].name].code


def test_a_wrong_result_that_needs_company_names_the_smallest_batch():
    lane = support.lane()
    trials = copies(lane)
    trials[1] = replace(trials[1], source=trials[1].source + "#define SPOILT\n")
    trials[3] = planted(trials[3], f"#ifndef SPOILT\n{STORE}\n#endif")
    outcomes = support.check(trials, lane)
    assert statuses(outcomes, trials) == ["pass", "pass", "pass", "wrong", "pass"]
    assert outcomes[trials[3].name].batch == (trials[1].name, trials[3].name)


def test_a_module_that_fails_only_whole_blames_the_few_that_it_needs():
    lane = support.lane()
    trials = copies(lane)
    for position in (0, 4):
        trials[position] = replace(
            trials[position], source=trials[position].source + "void twice(void) {}\n"
        )
    outcomes = support.check(trials, lane)
    assert statuses(outcomes, trials) == ["build_error", "pass", "pass", "pass", "build_error"]
    assert outcomes[trials[0].name].batch == (trials[0].name, trials[4].name)


def test_a_neighbour_of_a_guilty_cell_is_cleared():
    lane = support.lane()
    trials = copies(lane)
    trials[1] = planted(trials[1], "#define SPOILT")
    trials[3] = planted(trials[3], f"#ifndef SPOILT\n{STORE}\n#endif")
    assert statuses(support.check(trials, lane), trials) == ["pass", "wrong", *["pass"] * 3]


def test_a_refusal_passes_only_where_a_limit_is_exceeded():
    lane = support.lane()
    refused, silent = copies(lane)[:2]
    trials = [
        replace(trial, may_refuse=True, solo=True)
        for trial in (planted(refused, "nonsense;"), planted(silent, ""))
    ]
    assert statuses(support.check(trials, lane), trials) == ["pass", "wrong"]


def test_a_driver_on_which_everything_hangs_is_given_up(monkeypatch):
    monkeypatch.setitem(executor.GIVE_UP_AFTER, "hang", 1)
    lane = support.lane()
    trials = [planted(trial, FOREVER) for trial in copies(lane)]
    outcomes = support.check(trials, lane, timeout=2)
    assert statuses(outcomes, trials) == ["hang", *["not_run"] * 4]
    assert "gave up" in outcomes[trials[-1].name].detail


def test_a_batch_stays_within_the_constant_count_and_size():
    lane = support.lane()
    tables = [support.trial(f"copy/constant_table/{type_}", lane) for type_ in TYPES]
    few = replace(lane.traits, max_constant_arguments=2)
    assert [len(batch) for batch in batches(tables, few)] == [2, 2, 1]
    small = replace(lane.traits, max_constant_bytes=1024)
    assert all(sum(t.constants[0] for t in batch) <= 512 for batch in batches(tables, small))


@pytest.mark.parametrize("needed", [{0}, {3, 40}, {1, 2, 65}])
def test_shrinking_keeps_exactly_what_the_failure_needs(needed):
    assert set(shrink(range(66), lambda some: needed <= set(some))) == needed
