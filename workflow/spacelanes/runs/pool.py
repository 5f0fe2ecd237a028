"""Pools: GPUs of one model and driver, over which a scheduler spread one device's work."""

from dataclasses import replace
from typing import Any

import pandas as pd

from spacelanes.runs.format import DEVICE
from spacelanes.runs.store import Run


def pooled(run: Run) -> Run:
    """The run with each pool as one device, the first of its members, which takes all its rows.

    Which member ran a cell is chance, so only whole pools can be plotted or compared.
    """
    first: dict[str, dict[str, Any]] = {}
    devices, moves = [], {}
    for device in run.info["devices"]:
        leader = first.setdefault(device["pool"], device) if device.get("pool") else device
        if leader is device:
            devices.append(device)
        else:
            moves[device["host"], device["device_id"]] = leader["host"], leader["device_id"]
    if not moves:
        return run

    def moved(rows: pd.DataFrame) -> pd.DataFrame:
        rows, places = rows.copy(), pd.MultiIndex.from_frame(rows[DEVICE])
        for member, leader in moves.items():
            rows.loc[places.isin([member]), DEVICE] = list(leader)
        return rows

    tables: dict[str, Any] = {name: moved(rows) for name, rows in run.tables.items()}
    return replace(
        run, info=run.info | {"devices": devices, "members": run.info["devices"]}, **tables
    )
