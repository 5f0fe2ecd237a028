"""Which GPUs are slower than their twins: the others of the same name and platform."""

import pandas as pd

from spacelanes.report import words
from spacelanes.report.compare.noise import GPU_FLOOR, SPREADS
from spacelanes.report.study import FIGURE, Study


def standings(study: Study) -> pd.DataFrame:
    """A row for each GPU that shares a figure with a twin, indexed by its unit's number.

    Each figure is divided by the upper quartile of the twins' same figure, so that a slow GPU
    shows even where half of them are slow. A GPU's `ratio` is the median of those quotients at
    its worst `level`, since slow memory leaves the figures on the chip alone. It is `slower`
    where that falls short of 1 by more than the noise.
    """
    kinds = {
        unit.number: f"{unit.info['name']}\n{unit.info['platform']}"
        for unit in study.units
        if unit.info["kind"] == "gpu"
    }
    rows = study.figures[study.figures["unit"].isin(kinds)]
    alike = rows.assign(kind=rows["unit"].map(kinds)).groupby(["kind", *FIGURE])["gb_per_s"]
    quotients = rows["gb_per_s"] / alike.transform("quantile", 0.75, interpolation="higher")
    rows = rows.assign(ratio=quotients, spread=rows["spread"].fillna(0))
    rows = rows[alike.transform("size") > 1]
    levels = rows.groupby(["unit", "level"], as_index=False)[["ratio", "spread"]].median()
    noise = (SPREADS * 2**0.5 * levels["spread"]).clip(lower=GPU_FLOOR)
    levels["slower"] = levels["ratio"] < 1 - noise
    worst = levels.sort_values(["slower", "ratio"], ascending=[False, True]).drop_duplicates("unit")
    return worst.set_index("unit")[["ratio", "level", "slower"]].sort_index()


def slower_than_twins(study: Study) -> dict[int, str]:
    """By unit's number, slowest first: such as '6.0% slower than its twins (DRAM)'."""
    rows = standings(study).sort_values("ratio")
    return {
        row["unit"]: f"{1 - row['ratio']:.1%} slower than its twins ({words.level(row['level'])})"
        for row in rows[rows["slower"]].reset_index().to_dict("records")
    }
