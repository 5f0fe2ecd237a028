"""Opens a lane's loader. Each is imported only where it is used, since imports are slow."""

from spacelanes.drivers.interface import Loader
from spacelanes.drivers.lane import Lane


def open_loader(lane: Lane) -> Loader:
    if lane.device.kind == "offline":
        from spacelanes.drivers.offline import OfflineLoader

        return OfflineLoader(lane)
    if lane.route.loader == "cuda":
        from spacelanes.drivers.cuda_loader import CudaLoader

        return CudaLoader(lane)
    from spacelanes.drivers.opencl import OpenCLLoader

    takes_ptx = lane.route.frontend != "platform"
    return OpenCLLoader(lane.device, lane.opencl_options, takes_ptx)
