"""How work is spread over the jobs and processes of one host."""

import subprocess
import sys
from dataclasses import replace

import support

from spacelanes.execute.survey import Site, Survey
from spacelanes.runs.format import MACHINE
from spacelanes.runs.workspace import Workspace, new_attempt
from spacelanes.steps.check import check_chunks
from spacelanes.steps.config import resolve
from spacelanes.steps.planning.jobs import make_jobs
from spacelanes.steps.planning.plan import make_plan


def planned(cases, **device):
    site = Site(replace(support.device("cpu"), **device), {"opencl": support.setup()}, {})
    return make_plan(resolve({"cases": cases}), Survey([site]))


def test_a_quick_job_may_do_all_that_a_slow_one_has_not_begun(tmp_path):
    workspace, plan = Workspace(tmp_path), planned("copy")
    slow, quick = make_jobs(plan, plan.chunks, cores=2)["check"].values()
    assert sorted(slow["chunks"]) == sorted(quick["chunks"]) == sorted(c.key for c in plan.chunks)
    begun = plan.chunks[0]
    assert begun.claim(workspace, "slow")
    assert [chunk for chunk in plan.chunks if chunk.claim(workspace, "quick")] == plan.chunks[1:]
    assert begun.claim(workspace, "slow")  # on its second try


def test_a_job_whose_driver_does_not_start_leaves_the_other_chunks_to_its_fellows(tmp_path):
    workspace, plan = Workspace.of(tmp_path, new_attempt()), planned("copy", icd="libgone.so")
    workspace.write("request", {"config": plan.config})
    workspace.cache.write("attempt", workspace.folder.name)
    check_chunks(workspace, plan, plan.chunks, "unlucky")
    assert [chunk for chunk in plan.chunks if chunk.claim(workspace, "other")] == plan.chunks[1:]
    row = plan.chunks[-1].results(workspace)["conformance"][0]
    assert (row["code"], row["detail"][:25]) == (MACHINE, "the driver does not start")


def test_timed_kernels_are_built_ahead_only_where_a_driver_keeps_them():
    def shares(cases, cores, **device):
        plan = planned(cases, **device)
        jobs = make_jobs(plan, plan.chunks, cores)
        (timing,) = jobs["measure"].values()
        return [jobs[rule][name]["share"] for rule, name in timing["after"] if rule == "prebuild"]

    assert shares("bw_read/global/*", 2, arch="sm_90") == [[0, 2], [1, 2]]
    assert not shares("bw_read/global/*", 2)
    assert not shares("bw_read/global/*", None, arch="sm_90")  # on a cluster
    assert not shares("bw_read/global/int", 2, arch="sm_90")


def test_a_map_forks_only_where_that_is_safe_and_keeps_its_order():
    program = """
import os, threading
from spacelanes.processes import allow_forks, forked_map
os.sched_getaffinity = lambda _: {0, 1}  # on one core too
def show(own=os.getpid()):
    print(forked_map(lambda n: (n, os.getpid() != own), range(5)))
show()
with allow_forks(2):
    show()
    threading.Timer(0.05, int).start()  # one that is about to leave
    show()
    threading.Thread(target=threading.Event().wait, daemon=True).start()
    show()
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == [
        str([(n, forks) for n in range(5)]) for forks in (False, True, True, False)
    ]
