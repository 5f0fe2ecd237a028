"""From a file's bytes to the text that the driver would read, and what is wrong on the way."""

import codecs
import re

from spacelanes.ptx.diagnosis.problems import INVALID_IMAGE, Problem, and_elsewhere

_NOT_RECOGNISED = "Binary format ... is not recognized"
_BINARY_FORMATS = {
    b"\x7fELF": ("an ELF file, such as a cubin", "Extract its PTX with `cuobjdump -ptx`."),
    b"\x50\xed\x55\xba": ("a CUDA fat binary", "Extract its PTX with `cuobjdump -ptx`."),
    b"BC\xc0\xde": ("LLVM bitcode", "Compile it with `llc -march=nvptx64`."),
    b"\x03\x02\x23\x07": ("SPIR-V", "Compile the source to PTX."),
    codecs.BOM_UTF16_LE: ("text saved as UTF-16", "Save it as ASCII."),
    codecs.BOM_UTF16_BE: ("text saved as UTF-16", "Save it as ASCII."),
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def not_text(data: bytes) -> Problem | None:
    """The one problem of a file that holds no text to check."""
    content = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0")
    if not content.strip():
        fix = "Check the step that was meant to write it."
        return Problem("empty-file", 1, "The file is empty.", fix, INVALID_IMAGE, _NOT_RECOGNISED)
    known = next((v for magic, v in _BINARY_FORMATS.items() if data.startswith(magic)), None)
    has_header = b".version" in content.partition(b"\0")[0]
    if known or (not has_header and _CONTROL.search(content, 0, 4096)):
        what, fix = known or ("binary data", "Give the PTX itself, as `nvcc -ptx` writes it.")
        message = f"The file is {what}, not PTX text."
        return Problem("binary-file", 1, message, fix, INVALID_IMAGE, _NOT_RECOGNISED)
    return None


def decode(data: bytes) -> tuple[str, list[Problem]]:
    """The text as it would be with its encoding put right, and what had to be put right."""
    problems = []
    if data.startswith(codecs.BOM_UTF8):
        data = data.removeprefix(codecs.BOM_UTF8)
        message = "The file starts with a byte-order mark, and PTX must be plain ASCII."
        fix = "Save it without the mark, or pass it through `spacelanes ptx lower`."
        problems.append(Problem("byte-order-mark", 1, message, fix, INVALID_IMAGE, _NOT_RECOGNISED))
    data, _, unread = data.partition(b"\0")
    if unread.strip(b"\0 \t\r\n"):
        problems.append(
            Problem(
                "nul-byte",
                data.count(b"\n") + 1,
                "The driver stops reading at the NUL byte here, and never sees what follows.",
                "Remove the NUL. If modules were joined end to end, load each by itself.",
                code=0,
                note=b".entry" not in unread,
            )
        )
    if not data.isascii():
        lines = [n for n, line in enumerate(data.split(b"\n"), 1) if not line.isascii()]
        problems.append(
            Problem(
                "non-ascii",
                lines[0],
                "This line holds a character outside ASCII, which PTX forbids even in comments "
                f"and file names.{and_elsewhere(lines)}",
                "Remove or escape the character.",
                log=_non_ascii_log(lines[0]),
            )
        )
        data = re.sub(rb"\xc2\xa0", b" ", data)  # a no-break space, from a web page
        data = re.sub(rb"[\x80-\xff]+", b"_", data)
    return data.decode("ascii"), problems


def _non_ascii_log(line: int) -> str:
    return f"Unexpected non-ASCII character encountered on line {line}"
