"""raw-nvidia-wrong: exits 1 while the bug is there, 0 once it is gone, 2 if it cannot run."""
import json, multiprocessing, os, signal, sys
from pathlib import Path
HERE, WRONG, ERROR = Path(__file__).parent, 100, 101

def main(started):
    import numpy as np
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
    results = []
    for launch in json.loads((HERE / "launches.json").read_text()):
        kernel, values = call(cu.cuModuleGetFunction(module, launch["kernel"].encode())), []
        for argument in launch["arguments"]:
            data = np.array(argument["data"], argument["dtype"])
            if argument["kind"] == "buffer":
                call(cu.cuMemcpyHtoD(address := int(call(cu.cuMemAlloc(data.nbytes))), data.ctypes.data, data.nbytes))
                results += [(argument, data, address)] * ("allowed" in argument)
                data = np.array([address], np.uint64)
            values.append(data)
        pointers = np.array([value.ctypes.data for value in values], np.uintp)
        if launch["shared_bytes"]:
            call(cu.cuFuncSetAttribute(kernel, cu.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, launch["shared_bytes"]))
        call(cu.cuLaunchKernel(kernel, *launch["grid"], *launch["block"], launch["shared_bytes"], 0, pointers.ctypes.data, 0))
        call(cu.cuCtxSynchronize())
    for output, got, address in results:
        call(cu.cuMemcpyDtoH(got.ctypes.data, address, got.nbytes))
        allowed, mask = np.array(output["allowed"], got.dtype), np.array(output["mask"], got.dtype)
        right = (allowed ^ got) & mask == 0
        if len(wrong := np.flatnonzero(~right.any(axis=0))):
            shown = [lane for lane in np.flatnonzero(mask) if lane >= wrong[0] - wrong[0] % output["width"]][:16]
            print(f"{len(wrong)} lanes of {output['name']} are wrong. From lane {shown[0]}, in the bits that count:")
            print("expected", *map(hex, (allowed[0] & mask)[shown]), "\ngot     ", *map(hex, (got & mask)[shown]))
            sys.exit(WRONG)

if __name__ == "__main__":
    child = multiprocessing.Process(target=main, args=[started := multiprocessing.Event()])  # it may crash or hang
    child.start(), child.join()
    ends = {0: "no fault", WRONG: "wrong values", ERROR: "an error", -signal.SIGALRM: "no answer in time"}
    print("\nexpected: no fault\ngot:", ends.get(child.exitcode, f"a crash ({child.exitcode})") if started.is_set() else "no start")
    sys.exit(int(child.exitcode != 0) if started.is_set() else 2)
