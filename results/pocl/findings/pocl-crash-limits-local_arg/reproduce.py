"""pocl-crash-limits-local_arg

Exits 1 while the bug is there, 0 once it is gone, and 2 if it cannot run.
To test another OpenCL library, give its path as the argument.
"""

import multiprocessing
import os
import signal
import sys
import tempfile
import warnings
from pathlib import Path

try:
    import numpy as np
except ImportError as error:
    print(error)
    sys.exit(2)

SOURCE = r"""kernel void limits_local_arg_size_far_over(global uint* out, global uint* index, local uint* src, uint words, uint salt) {
    for (uint i = get_local_id(0); i < words; i += 20)
        src[i] = i * 2654435761U + salt;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_local_id(0); i < 64; i += 20)
        out[i] = src[index[i]];
}
"""

LAUNCHES = [
    dict(
        kernel='limits_local_arg_size_far_over',
        global_size=(20,),
        local_size=(20,),
        arguments=[
            dict(name='out', kind="buffer", data=np.full(64, 0xa5a5a5a5, "uint32")),
            dict(
                name='index',
                kind="buffer",
                data=np.array([
                    0, 8236, 14846, 24377, 30699, 38574, 44420, 55787, 65330, 0x10f1a, 0x139ce, 0x152af,
                    0x187e8, 0x198c2, 0x1c629, 0x1e671, 0x209bc, 0x219a3, 0x2450d, 0x262f0, 0x282fa,
                    0x2a228, 0x2d625, 0x2e50b, 0x30d17, 0x32abb, 0x33ed0, 0x37096, 0x37f0a, 0x3a083,
                    0x3dd90, 0x3ed3c, 0x42104, 0x43a10, 0x44bdb, 0x46f89, 0x492f0, 0x4bff9, 0x4c8bd,
                    0x4f35b, 0x523a8, 0x53a59, 0x55cd7, 0x56d8d, 0x599cc, 0x5c9f5, 0x5cef4, 0x60c9f,
                    0x62861, 0x636c0, 0x65373, 0x68b0e, 0x6aa1d, 0x6cc93, 0x6e0d6, 0x6fb26, 0x71d1f,
                    0x73d40, 0x75f26, 0x78b2d, 0x7a9cc, 0x7d752, 0x7fb86, 0x7ffff
                ], "uint32"),
            ),
            dict(name='src', kind="local", bytes=2097152),
            dict(name='words', kind="value", data=np.array([0x80000], "uint32")),
            dict(name='salt', kind="value", data=np.array([0xbfecdd72], "uint32")),
        ],
    ),
]


class Fault(Exception):
    """The driver or the compiler said no."""


def compiled():
    return SOURCE  # the driver compiles it


def open_device():
    library = Path(sys.argv[1] if sys.argv[1:] else 'libpocl.so.2.15.0')
    places = [library] if sys.argv[1:] else [library, Path(sys.prefix, "lib", library.name)]
    missing = library if sys.argv[1:] else library.name
    library = next((path.absolute() for path in places if path.is_file()), missing)
    os.environ.update(MESA_SHADER_CACHE_DISABLE="true", POCL_KERNEL_CACHE="0")
    with tempfile.TemporaryDirectory() as vendors:  # this library, and no other
        Path(vendors, "only.icd").write_text(f"{library}\n")
        os.environ.update(OCL_ICD_VENDORS=vendors, PYOPENCL_NO_CACHE="1")
        os.environ.pop("OCL_ICD_FILENAMES", None)
        import pyopencl as cl

        warnings.simplefilter("ignore", cl.CompilerWarning)
        device = cl.get_platforms()[0].get_devices()[0]
    return cl.Context([device])


def run(context, code):
    import pyopencl as cl

    queue, results = cl.CommandQueue(context), []
    try:
        program = cl.Program(context, code).build([])
        for launch in LAUNCHES:
            kernel, values = cl.Kernel(program, launch["kernel"]), []
            for argument in launch["arguments"]:
                if argument["kind"] == "local":
                    values.append(cl.LocalMemory(argument["bytes"]))
                    continue
                data = argument["data"].view("u1").copy()
                if argument["kind"] == "value":
                    values.append(data.tobytes())
                    continue
                values.append(cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data))
                if "expected" in argument:
                    results.append((argument, data, values[-1]))
            for position, value in enumerate(values):
                kernel.set_arg(position, value)
            grid = launch["global_size"], launch["local_size"], launch.get("global_offset")
            cl.enqueue_nd_range_kernel(queue, kernel, *grid).wait()
        for _, got, buffer in results:
            cl.enqueue_copy(queue, got, buffer)
    except cl.Error as error:
        raise Fault(error) from None
    return [(output, got) for output, got, _ in results]


def attempt(started):
    try:
        device = open_device()
        started.set()
        signal.alarm(40)
        run(device, compiled())
    except Fault as fault:
        print(fault)
        sys.exit(0)  # over a limit, an error is right
    except Exception as error:
        print(f"{type(error).__name__}: {error}")
        sys.exit(NO_START)


WRONG, ERROR, NO_START = 100, 101, 102
ENDS = {0: "no fault", WRONG: "wrong values", ERROR: "an error", NO_START: "no start"}
ENDS[-signal.SIGALRM] = "no answer in time"

if __name__ == "__main__":
    started = multiprocessing.Event()
    child = multiprocessing.Process(target=attempt, args=[started])  # it may crash or hang
    child.start()
    child.join()
    end = child.exitcode if started.is_set() and child.exitcode != -signal.SIGKILL else NO_START
    print("\nexpected: no fault\ngot:", ENDS.get(end, f"a crash ({end})"))
    sys.exit(2 if end == NO_START else int(end != 0))
