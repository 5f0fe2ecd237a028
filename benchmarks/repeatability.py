"""What a verified figure costs in whole-command time, and how well two runs agree."""

import argparse
from pathlib import Path

from timed_run import clpeak, find_device, timed_run

# 330 cases: DRAM and on-chip, in every type.
CASES = ["bw_[rwc]*/global/*", "bw_read/local_auto/*", "bw_broadcast/constant_arg/*"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clpeak", type=Path, help="the program")
    parser.add_argument("--devices", default="", help="part of the device's name")
    parser.add_argument("--routes", default="opencl")
    parser.add_argument("--shapes", default="plain,tuned")
    parser.add_argument("--cases", default=",".join(CASES), help="globs")
    arguments = parser.parse_args()

    for shape in arguments.shapes.split(","):
        runs = []
        for _ in range(2):
            globs = arguments.cases.split(",")
            run, seconds = timed_run(arguments.devices, arguments.routes, globs, shape)
            table = run.bandwidth
            known = table.converged.sum()
            print(
                f"{shape}: {known} figures within ±1% in {seconds:.1f} s, "
                f"{seconds / max(1, known) * 1e3:.0f} ms each; "
                f"{table.status.value_counts().to_dict()}"
            )
            print(f"  seconds by stage: {run.info['stages']}")
            runs.append(table.set_index(["device_id", "route", "case"]).gb_per_s)
        apart = (runs[1] / runs[0] - 1).abs().dropna().sort_values()
        print(
            f"{shape}: of {len(apart)} pairs, {(apart <= 0.01).mean():.1%} agree within 1% "
            f"and {(apart <= 0.03).mean():.1%} within 3%. The furthest apart:"
        )
        for cell, difference in apart.tail(5).items():
            print(f"  {difference:.1%} {cell}")
    if arguments.clpeak:
        rates, seconds = clpeak(arguments.clpeak, find_device(arguments.devices))
        print(f"clpeak: {len(rates)} unverified figures, {seconds / len(rates) * 1e3:.0f} ms each")


if __name__ == "__main__":
    main()
