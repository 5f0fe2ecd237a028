"""A launch's arguments as Python that a person can read."""

import textwrap
import zlib
from dataclasses import asdict

import numpy as np

from spacelanes.findings import values
from spacelanes.model.comparison import counted_bits
from spacelanes.model.launch import Argument, Image, Local, Output, Value
from spacelanes.model.types import Array, bits_of

_MOST_LANES = 4096  # that are written out one by one
_WIDTH = 84


def array(data: Array) -> str:
    """An expression for the lanes in a row, exact to the bit."""
    lanes = np.ascontiguousarray(data).ravel()
    bits, kind = bits_of(lanes), f'"{lanes.dtype}"'
    cast = f".view({kind})" * (lanes.dtype != bits.dtype)
    if len(lanes) > 2 and (bits == bits[0]).all():
        return f'np.full({len(lanes)}, {int(bits[0]):#x}, "{bits.dtype}"){cast}'
    if len(lanes) > _MOST_LANES:  # a limit's input takes megabytes, and counts up in equal steps
        packed = zlib.compress(np.diff(bits, prepend=bits.dtype.type(0)).tobytes()).hex()
        steps = f'np.frombuffer(zlib.decompress(bytes.fromhex("{packed}")), "{bits.dtype}")'
        return f'{steps}.cumsum(dtype="{bits.dtype}"){cast}'
    if lanes.dtype.kind == "f" and np.isfinite(lanes).all():
        return _listed([repr(float(lane)) for lane in lanes], kind)
    if lanes.dtype.kind == "f":
        return _listed([hex(lane) for lane in bits.tolist()], f'"{bits.dtype}"') + cast
    return _listed(list(map(values.lane, lanes)), kind)


def _listed(words: list[str], kind: str) -> str:
    lines = textwrap.wrap(", ".join(words), _WIDTH, break_on_hyphens=False)
    inside = "".join(f"\n    {line}" for line in lines) + "\n" if lines[1:] else "".join(lines)
    return f"np.array([{inside}], {kind})"


def kind(given: Argument) -> str:
    """How a reproducer passes it."""
    if isinstance(given, Local):
        return "local"
    if isinstance(given, Value):
        return "sampler" if given.ctype == "sampler_t" else "value"
    return "image" if given.image else "buffer"


def argument(given: Argument, checked: bool) -> str:
    """A dict of its name, its kind and its data; if it is checked, also of what is right."""
    if isinstance(given, Local):
        return f'dict(name={given.name!r}, kind="local", bytes={given.nbytes})'
    fields = {"name": repr(given.name), "kind": f'"{kind(given)}"', "data": array(given.data)}
    if not isinstance(given, Value) and (image := given.image):
        access, type_ = Image.use(given.ctype)
        fields |= {"access": repr(access), "type": repr(type_)}
        fields |= {name: repr(value) for name, value in asdict(image).items()}
    fields["fenced"] = "True" * getattr(given, "fenced", False)
    if checked and isinstance(given, Output):
        mask = counted_bits(given)
        fields |= {
            "expected": array(given.expected),
            "also": f"[{', '.join(map(array, given.also))}]" * bool(given.also),
            "mask": array(mask) if (~mask).any() else "",
            "row": str(given.expected.shape[1]) * given.whole_rows,
            "unordered": str(given.expected.shape[1]) * given.unordered,
            "any_nan": "True" * given.any_nan,
            "tolerance": repr((given.relative, given.absolute))
            * bool(given.relative or given.absolute),
        }
    parts = [f"{key}={text}" for key, text in fields.items() if text]
    if len(line := f"dict({', '.join(parts)})") <= _WIDTH:
        return line
    return "dict(\n" + textwrap.indent(",\n".join(parts), "    ") + ",\n)"
