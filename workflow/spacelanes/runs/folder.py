"""Finding a run in a folder, and reading its run.json. Imports nothing heavy."""

import json
from pathlib import Path
from typing import Any

from spacelanes.errors import UsageError
from spacelanes.files import write_atomically
from spacelanes.runs.format import FORMAT, INFO_FILE, WORK

# While a run is being published, this subfolder holds all of it. See runs.publish.
INCOMING = ".incoming"

_SHAPE = {"devices": list, "options": dict, "versions": dict, "config": dict, "rows": dict}
_DEVICE_KEYS = {"host", "device_id", "name", "platform", "driver", "kind"}


def locate(path: str | Path) -> Path:
    """The folder that holds the files of the run at `path`, which may also be its run.json."""
    folder = Path(path).expanduser()
    if folder.name == INFO_FILE:
        folder = folder.parent
    if (folder / INCOMING).is_dir():
        return folder / INCOMING
    if (folder / INFO_FILE).is_file():
        return folder
    if not folder.exists():
        raise UsageError(f"there is no run at {folder}: no such folder.")
    if not folder.is_dir():
        raise UsageError(f"{folder} is a file. A run is the whole folder that holds {INFO_FILE}.")
    if (folder / WORK).is_dir():
        raise UsageError(
            f"the run in {folder} is incomplete: it has no {INFO_FILE}. "
            "Repeat the command that started it, and it carries on where it stopped."
        )
    inside = ", ".join(str(info.parent) for info in sorted(folder.glob(f"*/{INFO_FILE}"))[:5])
    hint = f" These are runs: {inside}." if inside else ""
    raise UsageError(f"{folder} is not a run, or is incomplete: it has no {INFO_FILE}.{hint}")


def read_info(folder: Path) -> dict[str, Any]:
    """The run.json in `folder`, checked for its version and for what readers rely on."""
    path = folder / INFO_FILE
    try:
        info = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise UsageError(f"{path} is damaged: {error}.") from error
    if not isinstance(info, dict) or type(info.get("format")) is not int or info["format"] < 1:
        raise UsageError(f"{path} is damaged, or is not from spacelanes: it has no format number.")
    if info["format"] > FORMAT:
        raise UsageError(
            f"the run in {folder} has format {info['format']}, which is newer than this "
            f"spacelanes reads ({FORMAT}). Upgrade spacelanes."
        )
    for key, kind in _SHAPE.items():
        if not isinstance(info.get(key), kind):
            raise UsageError(f"{path} is damaged: '{key}' is missing or is not a {kind.__name__}.")
    for device in info["devices"]:
        if not isinstance(device, dict) or not device.keys() >= _DEVICE_KEYS:
            needed = ", ".join(sorted(_DEVICE_KEYS))
            raise UsageError(f"{path} is damaged: each of its devices needs {needed}.")
    return info


def write_info(folder: Path, info: dict[str, Any]) -> None:
    write_atomically(folder / INFO_FILE, json.dumps(info, indent=1) + "\n")
