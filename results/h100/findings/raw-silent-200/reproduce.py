"""raw-silent-200: exits 1 while the bug is there, 0 once it is gone, 2 if it cannot run."""
import multiprocessing, os, signal, sys
from pathlib import Path
HERE, WRONG, ERROR = Path(__file__).parent, 100, 101

def main(started):
    os.environ.update(CUDA_CACHE_DISABLE="1", CUDA_MODULE_LOADING="EAGER")
    from cuda.bindings import driver as cu
    log = bytearray(1 << 16)
    def call(result):
        if result[0]:
            print(int(result[0]), result[0].name, "log:", repr(log.partition(b"\0")[0].decode(errors="replace")))
            sys.exit(ERROR)
        return result[1] if result[1:] else None
    call(cu.cuInit(0))
    call(cu.cuCtxSetCurrent(call(cu.cuDevicePrimaryCtxRetain(call(cu.cuDeviceGet(0))))))
    ptx = (HERE / "kernel.ptx").read_bytes()
    started.set(), signal.alarm(40)
    jit = {"ERROR_LOG_BUFFER": log, "ERROR_LOG_BUFFER_SIZE_BYTES": len(log)}
    module = call(cu.cuModuleLoadDataEx(ptx + b"\0", len(jit), [getattr(cu.CUjit_option, f"CU_JIT_{name}") for name in jit], list(jit.values())))

if __name__ == "__main__":
    child = multiprocessing.Process(target=main, args=[started := multiprocessing.Event()])  # it may crash or hang
    child.start(), child.join()
    ends = {0: "no fault", WRONG: "wrong values", ERROR: "an error", -signal.SIGALRM: "no answer in time"}
    print("\nexpected: no fault\ngot:", ends.get(child.exitcode, f"a crash ({child.exitcode})") if started.is_set() else "no start")
    sys.exit(int(child.exitcode != 0) if started.is_set() else 2)
