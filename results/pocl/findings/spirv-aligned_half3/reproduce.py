"""spirv-aligned_half3

Exits 1 while the bug is there, 0 once it is gone, and 2 if it cannot run.
To test another OpenCL library, give its path as the argument.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

try:
    import numpy as np
except ImportError as error:
    print(error)
    sys.exit(2)

SOURCE = r"""kernel void test(global float3* out, global ushort* in) {
    out[0] = vloada_half3(1, (global half*)in);
}
"""

LAUNCHES = [
    dict(
        kernel='test',
        global_size=(1,),
        local_size=(1,),
        arguments=[
            dict(
                name='out',
                kind="buffer",
                data=np.full(4, 0xa5a5a5a5, "uint32").view("float32"),
                expected=np.array([1.0, 2.0, 3.0, 0.0], "float32"),
                mask=np.array([0xffffffff, 0xffffffff, 0xffffffff, 0], "uint32"),
                any_nan=True,
            ),
            dict(
                name='in',
                kind="buffer",
                data=np.array([0, 0, 0, 0, 15360, 16384, 16896, 0], "uint16"),
            ),
        ],
    ),
]


class Fault(Exception):
    """The driver or the compiler said no."""


def compiled():
    def found(word):
        name = Path(word).name
        if name.endswith(".bc") and not Path(word).exists():
            places = [*Path("/usr").glob(f"*/clc/{name}"), *Path(sys.prefix).rglob(name)]
            return str(next(iter(places), word))
        return word

    command = [found(word) for word in ['clang-22', '-x', 'cl', '-cl-std=CL1.2', '-target', 'spirv64v1.4', '-Xclang', '-cl-ext=-all,+__opencl_c_3d_image_writes,+__opencl_c_atomic_order_acq_rel,+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_all_devices,+__opencl_c_atomic_scope_device,+__opencl_c_fp64,+__opencl_c_generic_address_space,+__opencl_c_images,+__opencl_c_int64,+__opencl_c_program_scope_global_variables,+__opencl_c_read_write_images,+__opencl_c_subgroups,+__opencl_c_work_group_collective_functions,+cl_khr_3d_image_writes,+cl_khr_byte_addressable_store,+cl_khr_fp64,+cl_khr_global_int32_base_atomics,+cl_khr_global_int32_extended_atomics,+cl_khr_int64_base_atomics,+cl_khr_int64_extended_atomics,+cl_khr_local_int32_base_atomics,+cl_khr_local_int32_extended_atomics,+cl_khr_subgroups', '-fno-crash-diagnostics', '-c', '-o', '-', '-']]
    subprocess.run(command, input=b"", capture_output=True, check=True)  # is it all there?
    done = subprocess.run(command, input=SOURCE.encode(), capture_output=True)
    if done.returncode:
        raise Fault(done.stderr.decode(errors="replace"))
    return done.stdout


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


def is_right(output, got):
    expected, bits = output["expected"], f"u{output['expected'].itemsize}"
    got, right = got.view(expected.dtype), False
    for allowed in (expected, *output.get("also", ())):
        difference = got.view(bits) ^ allowed.view(bits)
        right |= difference & output.get("mask", difference) == 0
        right |= np.isnan(got) & np.isnan(allowed) & output.get("any_nan", False)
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
