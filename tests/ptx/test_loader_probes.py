import pytest
import support

from spacelanes.execute.loader_probes import CONTROL, assembler_verdict, probe_loader, probes
from spacelanes.runs.format import LOADER, PROBE


def test_each_probe_is_faulty_only_where_it_is_meant_to_be():
    every = list(probes("sm_90", (9, 0)))
    assert len({probe.ptx for probe in every}) == 6 * 3 * 3 * 2
    for probe in every:
        too_old = probe.target == "sm_90" and probe.ptx_version != "9.0"
        faulty = too_old or probe.pointer_space == CONTROL or probe.address_size == 32
        verdict = assembler_verdict(probe, "sm_90")
        assert verdict["assembler"] == ("refuses" if faulty else "accepts"), (probe, verdict)


def test_a_device_without_a_driver_has_no_rows():
    assert probe_loader(support.device("offline")) == []


@pytest.mark.gpu
def test_the_driver_refuses_shared_pointers_in_silence_and_explains_the_control():
    rows = probe_loader(support.gpus()[0])
    assert len({tuple(row[column] for column in PROBE) for row in rows}) == len(rows) == 432
    assert rows[0].keys() == LOADER.keys() - {"host", "device_id", "device", "driver"}
    assert all(row["code"] and row["log"] for row in rows if row["pointer_space"] == CONTROL)
    answers = {}
    for row in rows:
        if row["assembler"] == "accepts":
            answers.setdefault(row["pointer_space"], set()).add((row["code"], row["silent"]))
    assert answers[".shared"] == {(200, True)}, answers
    assert answers[".global"] == answers["none"] == {(0, False)}, answers
