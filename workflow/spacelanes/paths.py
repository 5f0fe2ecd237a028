"""Where the Snakefile, kernels and config are: in a wheel's bundle, or in the checkout."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE / "bundle" if (PACKAGE / "bundle").is_dir() else PACKAGE.parents[1]
KERNELS = Path(os.environ.get("SPACELANES_KERNELS", ROOT / "kernels"))
CONFIG = ROOT / "config"
