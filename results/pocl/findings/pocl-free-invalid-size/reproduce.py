"""pocl-free-invalid-size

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

SOURCE = r"""kernel void limits_local_auto_size_far_over(global uint* out, global uint* index, uint words, uint salt) {
    local uint src[524288];
    for (uint i = get_local_id(0); i < words; i += 20)
        src[i] = i * 2654435761U + salt;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = get_local_id(0); i < 64; i += 20)
        out[i] = src[index[i]];
}
"""

LAUNCHES = [
    dict(
        kernel='limits_local_auto_size_far_over',
        global_size=(20,),
        local_size=(20,),
        arguments=[
            dict(name='out', kind="buffer", data=np.full(64, 0xa5a5a5a5, "uint32")),
            dict(
                name='index',
                kind="buffer",
                data=np.array([
                    0, 5669, 11832, 22510, 33226, 40284, 44460, 54981, 60342, 0x10dfa, 0x146c3, 0x1513d,
                    0x176b1, 0x1abf2, 0x1c703, 0x1dc46, 0x1f219, 0x21130, 0x24c0b, 0x26149, 0x27643,
                    0x29890, 0x2b7bd, 0x2eb9a, 0x317be, 0x3315f, 0x34082, 0x3660b, 0x396c2, 0x3aaee,
                    0x3ca63, 0x3fbf6, 0x40b86, 0x43c11, 0x445ee, 0x46729, 0x485b2, 0x4c15c, 0x4dd25,
                    0x4fd51, 0x5255b, 0x53951, 0x55758, 0x57970, 0x59d7f, 0x5ba21, 0x5e565, 0x60a7a,
                    0x62599, 0x650f8, 0x66112, 0x6831b, 0x6b2f4, 0x6b98d, 0x6f351, 0x71182, 0x71e5c,
                    0x74319, 0x77b2a, 0x77c03, 0x7bce3, 0x7d564, 0x7faab, 0x7ffff
                ], "uint32"),
            ),
            dict(name='words', kind="value", data=np.array([0x80000], "uint32")),
            dict(name='salt', kind="value", data=np.array([0x6477ed67], "uint32")),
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
