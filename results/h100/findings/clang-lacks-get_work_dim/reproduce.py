"""clang-lacks-get_work_dim: exits 1 while the bug is there, 0 once it is gone, 2 if it cannot run."""
import json, multiprocessing, os, signal, subprocess, sys, tempfile
from pathlib import Path
HERE, WRONG, ERROR = Path(__file__).parent, 100, 101

def main(started):
    import numpy as np
    library = Path(sys.argv[1] if sys.argv[1:] else 'libnvidia-opencl.so.1')
    library = next((path.absolute() for path in (library, Path(sys.prefix, "lib", library.name)) if path.is_file()), library.name)
    Path((vendors := tempfile.TemporaryDirectory()).name, "only.icd").write_text(f"{library}\n")
    os.environ.update(OCL_ICD_VENDORS=vendors.name, PYOPENCL_NO_CACHE="1")
    os.environ.setdefault("CUDA_CACHE_DISABLE", "1")
    import pyopencl as cl
    device = cl.get_platforms()[0].get_devices()[0]
    queue, _ = cl.CommandQueue(context := cl.Context([device])), vendors.cleanup()
    clang = ['clang-16', '-x', 'cl', '-cl-std=CL1.2', '-target', 'nvptx64-nvidia-nvcl', '-march=sm_90', '-Xclang', '-target-feature', '-Xclang', '+ptx78', '-Xclang', '-mlink-builtin-bitcode', '-Xclang', *Path("/usr").glob("*/clc/nvptx64--nvidiacl.bc"), '-fno-crash-diagnostics', '-O2', '-S', '-o', '-', '-']
    subprocess.run(clang, input=b"", capture_output=True, check=True)
    started.set(), signal.alarm(40)
    compiled = subprocess.run(clang, input=(HERE / "kernel.cl").read_bytes(), stdout=subprocess.PIPE)
    ptx = sys.exit(ERROR) if compiled.returncode else compiled.stdout
    try:
        program = cl.Program(context, [device], [ptx + b"\0"]).build([])
        for launch in json.loads((HERE / "launches.json").read_text()):
            kernel, values = cl.Kernel(program, launch["kernel"]), []
            for position, argument in enumerate(launch["arguments"]):
                data = np.array(argument["data"], argument["dtype"])
                values.append(cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data))
                kernel.set_arg(position, values[-1])
            cl.enqueue_nd_range_kernel(queue, kernel, launch["global_size"], launch["local_size"], launch["global_offset"]).wait()
    except cl.Error as error:
        print(error)
        sys.exit(ERROR)

if __name__ == "__main__":
    child = multiprocessing.Process(target=main, args=[started := multiprocessing.Event()])  # it may crash or hang
    child.start(), child.join()
    ends = {0: "no fault", WRONG: "wrong values", ERROR: "an error", -signal.SIGALRM: "no answer in time"}
    print("\nexpected: no fault\ngot:", ends.get(child.exitcode, f"a crash ({child.exitcode})") if started.is_set() else "no start")
    sys.exit(int(child.exitcode != 0) if started.is_set() else 2)
