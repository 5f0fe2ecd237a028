"""pocl-wrong-in-batch-ulong3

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

SOURCE = r"""typedef struct { char before; long16 value; } aligned_program_global_long16_record;
typedef long16 __attribute__((aligned(256))) aligned_program_global_long16_before_name_t;
typedef long16 aligned_program_global_long16_after_name_t __attribute__((aligned(256)));
typedef __attribute__((aligned)) long16 aligned_program_global_long16_bare_before_name_t;
typedef long16 aligned_program_global_long16_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_long16_spacer[3];
global long16 aligned_program_global_long16_single;
global char aligned_program_global_long16_other_spacer[5];
global aligned_program_global_long16_record aligned_program_global_long16_records[2];
global aligned_program_global_long16_before_name_t aligned_program_global_long16_before_name;
global aligned_program_global_long16_after_name_t aligned_program_global_long16_after_name;
global aligned_program_global_long16_bare_before_name_t aligned_program_global_long16_bare_before_name;
global aligned_program_global_long16_bare_after_name_t aligned_program_global_long16_bare_after_name;
kernel void aligned_program_global_long16(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_long16_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_long16_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_long16_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_long16_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_long16_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_long16_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_long16_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_long16_bare_after_name;
}

typedef struct { char before; ulong value; } aligned_program_global_ulong_record;
typedef ulong __attribute__((aligned(32))) aligned_program_global_ulong_before_name_t;
typedef ulong aligned_program_global_ulong_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) ulong aligned_program_global_ulong_bare_before_name_t;
typedef ulong aligned_program_global_ulong_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong_spacer[3];
global ulong aligned_program_global_ulong_single;
global char aligned_program_global_ulong_other_spacer[5];
global aligned_program_global_ulong_record aligned_program_global_ulong_records[2];
global aligned_program_global_ulong_before_name_t aligned_program_global_ulong_before_name;
global aligned_program_global_ulong_after_name_t aligned_program_global_ulong_after_name;
global aligned_program_global_ulong_bare_before_name_t aligned_program_global_ulong_bare_before_name;
global aligned_program_global_ulong_bare_after_name_t aligned_program_global_ulong_bare_after_name;
kernel void aligned_program_global_ulong(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong_bare_after_name;
}

typedef struct { char before; ulong2 value; } aligned_program_global_ulong2_record;
typedef ulong2 __attribute__((aligned(32))) aligned_program_global_ulong2_before_name_t;
typedef ulong2 aligned_program_global_ulong2_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) ulong2 aligned_program_global_ulong2_bare_before_name_t;
typedef ulong2 aligned_program_global_ulong2_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong2_spacer[3];
global ulong2 aligned_program_global_ulong2_single;
global char aligned_program_global_ulong2_other_spacer[5];
global aligned_program_global_ulong2_record aligned_program_global_ulong2_records[2];
global aligned_program_global_ulong2_before_name_t aligned_program_global_ulong2_before_name;
global aligned_program_global_ulong2_after_name_t aligned_program_global_ulong2_after_name;
global aligned_program_global_ulong2_bare_before_name_t aligned_program_global_ulong2_bare_before_name;
global aligned_program_global_ulong2_bare_after_name_t aligned_program_global_ulong2_bare_after_name;
kernel void aligned_program_global_ulong2(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong2_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong2_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong2_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong2_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong2_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong2_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong2_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong2_bare_after_name;
}

typedef struct { char before; ulong3 value; } aligned_program_global_ulong3_record;
typedef ulong3 __attribute__((aligned(64))) aligned_program_global_ulong3_before_name_t;
typedef ulong3 aligned_program_global_ulong3_after_name_t __attribute__((aligned(64)));
typedef __attribute__((aligned)) ulong3 aligned_program_global_ulong3_bare_before_name_t;
typedef ulong3 aligned_program_global_ulong3_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong3_spacer[3];
global ulong3 aligned_program_global_ulong3_single;
global char aligned_program_global_ulong3_other_spacer[5];
global aligned_program_global_ulong3_record aligned_program_global_ulong3_records[2];
global aligned_program_global_ulong3_before_name_t aligned_program_global_ulong3_before_name;
global aligned_program_global_ulong3_after_name_t aligned_program_global_ulong3_after_name;
global aligned_program_global_ulong3_bare_before_name_t aligned_program_global_ulong3_bare_before_name;
global aligned_program_global_ulong3_bare_after_name_t aligned_program_global_ulong3_bare_after_name;
kernel void aligned_program_global_ulong3(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong3_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong3_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong3_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong3_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong3_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong3_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong3_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong3_bare_after_name;
}

typedef struct { char before; ulong8 value; } aligned_program_global_ulong8_record;
typedef ulong8 __attribute__((aligned(128))) aligned_program_global_ulong8_before_name_t;
typedef ulong8 aligned_program_global_ulong8_after_name_t __attribute__((aligned(128)));
typedef __attribute__((aligned)) ulong8 aligned_program_global_ulong8_bare_before_name_t;
typedef ulong8 aligned_program_global_ulong8_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong8_spacer[3];
global ulong8 aligned_program_global_ulong8_single;
global char aligned_program_global_ulong8_other_spacer[5];
global aligned_program_global_ulong8_record aligned_program_global_ulong8_records[2];
global aligned_program_global_ulong8_before_name_t aligned_program_global_ulong8_before_name;
global aligned_program_global_ulong8_after_name_t aligned_program_global_ulong8_after_name;
global aligned_program_global_ulong8_bare_before_name_t aligned_program_global_ulong8_bare_before_name;
global aligned_program_global_ulong8_bare_after_name_t aligned_program_global_ulong8_bare_after_name;
kernel void aligned_program_global_ulong8(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong8_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong8_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong8_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong8_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong8_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong8_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong8_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong8_bare_after_name;
}

typedef struct { char before; ulong16 value; } aligned_program_global_ulong16_record;
typedef ulong16 __attribute__((aligned(256))) aligned_program_global_ulong16_before_name_t;
typedef ulong16 aligned_program_global_ulong16_after_name_t __attribute__((aligned(256)));
typedef __attribute__((aligned)) ulong16 aligned_program_global_ulong16_bare_before_name_t;
typedef ulong16 aligned_program_global_ulong16_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_ulong16_spacer[3];
global ulong16 aligned_program_global_ulong16_single;
global char aligned_program_global_ulong16_other_spacer[5];
global aligned_program_global_ulong16_record aligned_program_global_ulong16_records[2];
global aligned_program_global_ulong16_before_name_t aligned_program_global_ulong16_before_name;
global aligned_program_global_ulong16_after_name_t aligned_program_global_ulong16_after_name;
global aligned_program_global_ulong16_bare_before_name_t aligned_program_global_ulong16_bare_before_name;
global aligned_program_global_ulong16_bare_after_name_t aligned_program_global_ulong16_bare_after_name;
kernel void aligned_program_global_ulong16(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_ulong16_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_ulong16_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_ulong16_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_ulong16_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_ulong16_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_ulong16_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_ulong16_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_ulong16_bare_after_name;
}

typedef struct { char before; float value; } aligned_program_global_float_record;
typedef float __attribute__((aligned(32))) aligned_program_global_float_before_name_t;
typedef float aligned_program_global_float_after_name_t __attribute__((aligned(32)));
typedef __attribute__((aligned)) float aligned_program_global_float_bare_before_name_t;
typedef float aligned_program_global_float_bare_after_name_t __attribute__((aligned));
global char aligned_program_global_float_spacer[3];
global float aligned_program_global_float_single;
global char aligned_program_global_float_other_spacer[5];
global aligned_program_global_float_record aligned_program_global_float_records[2];
global aligned_program_global_float_before_name_t aligned_program_global_float_before_name;
global aligned_program_global_float_after_name_t aligned_program_global_float_after_name;
global aligned_program_global_float_bare_before_name_t aligned_program_global_float_bare_before_name;
global aligned_program_global_float_bare_after_name_t aligned_program_global_float_bare_after_name;
kernel void aligned_program_global_float(global uint* natural, global uint* attribute) {
    const size_t id = get_global_id(0);
    natural[id * 4 + 0] = (size_t)aligned_program_global_float_spacer;
    natural[id * 4 + 1] = (size_t)&aligned_program_global_float_single;
    natural[id * 4 + 2] = (size_t)aligned_program_global_float_other_spacer;
    natural[id * 4 + 3] = (size_t)&aligned_program_global_float_records[1].value;
    attribute[id * 4 + 0] = (size_t)&aligned_program_global_float_before_name;
    attribute[id * 4 + 1] = (size_t)&aligned_program_global_float_after_name;
    attribute[id * 4 + 2] = (size_t)&aligned_program_global_float_bare_before_name;
    attribute[id * 4 + 3] = (size_t)&aligned_program_global_float_bare_after_name;
}
"""

LAUNCHES = [
    dict(
        kernel='aligned_program_global_long16',
        global_size=(40,),
        local_size=(20,),
        arguments=[
            dict(name='natural', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
            dict(name='attribute', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
        ],
    ),

    dict(
        kernel='aligned_program_global_ulong',
        global_size=(40,),
        local_size=(20,),
        arguments=[
            dict(name='natural', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
            dict(name='attribute', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
        ],
    ),

    dict(
        kernel='aligned_program_global_ulong2',
        global_size=(40,),
        local_size=(20,),
        arguments=[
            dict(name='natural', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
            dict(name='attribute', kind="buffer", data=np.full(160, 0xa5a5a5a5, "uint32")),
        ],
    ),

    dict(
        kernel='aligned_program_global_ulong3',
        global_size=(40,),
        local_size=(20,),
        arguments=[
            dict(
                name='natural',
                kind="buffer",
                data=np.full(160, 0xa5a5a5a5, "uint32"),
                expected=np.full(160, 0x0, "uint32"),
                mask=np.array([
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31,
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31,
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31,
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31,
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31,
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31,
                    0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31
                ], "uint32"),
            ),
            dict(
                name='attribute',
                kind="buffer",
                data=np.full(160, 0xa5a5a5a5, "uint32"),
                expected=np.full(160, 0x0, "uint32"),
                mask=np.array([
                    63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63,
                    63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63,
                    31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31,
                    31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31,
                    63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63,
                    63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63,
                    31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31,
                    31, 63, 63, 31, 31, 63, 63, 31, 31, 63, 63, 31, 31
                ], "uint32"),
            ),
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
                guard = 1024 * ("expected" in argument)
                data = np.pad(data, guard, constant_values=0xa5)
                values.append(cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data))
                if "expected" in argument:
                    results.append((argument, data, values[-1]))
                    values[-1] = values[-1].get_sub_region(guard, data.nbytes - 2 * guard)
            for position, value in enumerate(values):
                kernel.set_arg(position, value)
            grid = launch["global_size"], launch["local_size"], launch.get("global_offset")
            cl.enqueue_nd_range_kernel(queue, kernel, *grid).wait()
        for _, got, buffer in results:
            cl.enqueue_copy(queue, got, buffer)
    except cl.Error as error:
        raise Fault(error) from None
    return [(output, got) for output, got, _ in results]


def is_right(output, got):
    if (np.r_[got[:1024], got[-1024:]] != 0xa5).any():
        print("bytes outside", output["name"], "were written")
        return False
    got = got[1024:-1024]
    expected, bits = output["expected"], f"u{output['expected'].itemsize}"
    got, right = got.view(expected.dtype), False
    for allowed in (expected, *output.get("also", ())):
        difference = got.view(bits) ^ allowed.view(bits)
        right |= difference & output.get("mask", difference) == 0
    for lane in np.flatnonzero(~right)[:8]:
        due, came = (hex(x) if x.dtype.kind != "f" and abs(int(x)) >> 16 else x for x in (expected[lane], got[lane]))
        print(f"{output['name']}, lane {lane}: expected {due!s}, got {came!s}")
    return right.all()


def attempt(started):
    try:
        device = open_device()
        started.set()
        signal.alarm(40)
        results = run(device, compiled())
        sys.exit(0 if all(is_right(*result) for result in results) else WRONG)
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
