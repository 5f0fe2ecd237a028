"""Where the Snakefile, kernels and config are: in a wheel's bundle, or in the checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]
KERNELS = Path(os.environ.get("SPACELANES_KERNELS", ROOT / "kernels"))
CONFIG = ROOT / "config"


def find_writable_caches() -> None:
    """Snakemake and matplotlib write to the home folder. Where they cannot, .snakemake/ serves."""
    for variable, usual in (("XDG_CACHE_HOME", "~/.cache"), ("MPLCONFIGDIR", "~/.config")):
        folder = Path(os.environ.get(variable) or usual).expanduser().absolute()
        if not os.access(next(filter(os.path.exists, [folder, *folder.parents])), os.W_OK):
            os.environ[variable] = str(Path(".snakemake", "cache").absolute())
