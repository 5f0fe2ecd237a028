"""pocl-crash-in-batch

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

SOURCE = r"""typedef struct { char before; uint4 value; } aligned_program_global_uint4_record;
typedef uint4 __attribute__((aligned(32))) aligned_program_global_uint4_before_name_t;
typedef uint4 aligned_program_global_uint4_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) uint4 aligned_program_global_uint4_bare_before_name_t;
typedef uint4 aligned_program_global_uint4_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_uint4_spacer[3];
global uint4 aligned_program_global_uint4_single;
global char aligned_program_global_uint4_other_spacer[5];
global aligned_program_global_uint4_record aligned_program_global_uint4_records[2];
global aligned_program_global_uint4_before_name_t aligned_program_global_uint4_before_name;
global aligned_program_global_uint4_after_name_t aligned_program_global_uint4_after_name;
global aligned_program_global_uint4_bare_before_name_t aligned_program_global_uint4_bare_before_name;
global aligned_program_global_uint4_bare_after_name_t aligned_program_global_uint4_bare_after_name;
kernel void aligned_program_global_uint4(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_uint4_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_uint4_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_uint4_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_uint4_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_uint4_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_uint4_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_uint4_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_uint4_bare_after_name;
}

typedef struct { char before; uint8 value; } aligned_program_global_uint8_record;
typedef uint8 __attribute__((aligned(64))) aligned_program_global_uint8_before_name_t;
typedef uint8 aligned_program_global_uint8_after_name_t __attribute__((aligned(64)));
typedef __attribute__((aligned)) uint8 aligned_program_global_uint8_bare_before_name_t;
typedef uint8 aligned_program_global_uint8_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_uint8_spacer[3];
global uint8 aligned_program_global_uint8_single;
global char aligned_program_global_uint8_other_spacer[5];
global aligned_program_global_uint8_record aligned_program_global_uint8_records[2];
global aligned_program_global_uint8_before_name_t aligned_program_global_uint8_before_name;
global aligned_program_global_uint8_after_name_t aligned_program_global_uint8_after_name;
global aligned_program_global_uint8_bare_before_name_t aligned_program_global_uint8_bare_before_name;
global aligned_program_global_uint8_bare_after_name_t aligned_program_global_uint8_bare_after_name;
kernel void aligned_program_global_uint8(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_uint8_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_uint8_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_uint8_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_uint8_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_uint8_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_uint8_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_uint8_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_uint8_bare_after_name;
}

typedef struct { char before; long value; } aligned_program_global_long_record;
typedef long __attribute__((aligned(32))) aligned_program_global_long_before_name_t;
typedef long aligned_program_global_long_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) long aligned_program_global_long_bare_before_name_t;
typedef long aligned_program_global_long_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_long_spacer[3];
global long aligned_program_global_long_single;
global char aligned_program_global_long_other_spacer[5];
global aligned_program_global_long_record aligned_program_global_long_records[2];
global aligned_program_global_long_before_name_t aligned_program_global_long_before_name;
global aligned_program_global_long_after_name_t aligned_program_global_long_after_name;
global aligned_program_global_long_bare_before_name_t aligned_program_global_long_bare_before_name;
global aligned_program_global_long_bare_after_name_t aligned_program_global_long_bare_after_name;
kernel void aligned_program_global_long(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_long_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_long_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_long_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_long_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_long_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_long_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_long_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_long_bare_after_name;
}
"""

LAUNCHES = [
    dict(
        kernel='aligned_program_global_uint4',
        global_size=(40,),
        local_size=(20,),
        arguments=[
            dict(name='natural', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
            dict(name='attribute', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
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
        program = cl.Program(context, code).build(['-cl-std=CL3.0'])
        for launch in LAUNCHES:
            kernel, values = cl.Kernel(program, launch["kernel"]), []
            for argument in launch["arguments"]:
                data = argument["data"].view("u1").copy()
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
        sys.exit(ERROR)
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
