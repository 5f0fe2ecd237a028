"""The arguments that are no plain buffer: images, samplers, and buffers that end at a fence."""

import ctypes
import mmap

import numpy as np
import pyopencl as cl

from spacelanes.backends.context import DriverError
from spacelanes.model.launch import Argument, Image, Input, Output, Value
from spacelanes.model.types import Array

_PROT_NONE = 0


def special(queue: cl.CommandQueue, argument: Argument) -> cl.Buffer | cl.Image | cl.Sampler | None:
    if isinstance(argument, Value) and argument.ctype == "sampler_t":
        normalized, addressing, filtering = argument.data.tolist()
        return cl.Sampler(queue.context, bool(normalized), addressing, filtering)
    if isinstance(argument, Input | Output) and argument.image:
        return _image(queue.context, argument.image, str(argument.ctype), argument.data)
    if isinstance(argument, Input) and argument.fenced and queue.device.type == cl.device_type.CPU:
        return cl.Buffer(queue.context, cl.mem_flags.USE_HOST_PTR, hostbuf=_fenced(argument.data))
    return None


def _image(context: cl.Context, image: Image, ctype: str, data: Array) -> cl.Image:
    access, kind = image.use(ctype)
    flags = getattr(cl.mem_flags, access)
    format_ = cl.ImageFormat(image.order_code, getattr(cl.channel_type, image.channel))
    asked = cl.mem_flags.KERNEL_READ_AND_WRITE if access == "READ_WRITE" else flags
    if format_ not in cl.get_supported_image_formats(
        context, asked, getattr(cl.mem_object_type, kind)
    ):
        reason = f"{image.order} {image.channel} is not declared for a {ctype}"
        raise DriverError("unsupported", "", reason)
    described = cl.ImageDescriptor()  # pyopencl's own gives an array of 1D images one layer
    described.image_type = getattr(cl.mem_object_type, kind)
    described.shape = image.shape  # type: ignore[assignment]
    described.array_size, described.pitches, described.buffer = image.shape[-1], (0, 0), None
    described.num_mip_levels = described.num_samples = 0
    return cl.Image(
        context, flags | cl.mem_flags.COPY_HOST_PTR, format_, hostbuf=data, desc=described
    )


def texels(queue: cl.CommandQueue, made: cl.Image, output: Output) -> Array:
    assert output.image
    held, shape = np.empty_like(output.expected), output.image.shape
    cl._cl._enqueue_read_image(queue, made, (0,) * len(shape), shape, held)  # of any kind
    return held


def _fenced(data: Array) -> Array:
    """A copy, right before a page that cannot be read."""
    end = data.nbytes + -data.nbytes % mmap.PAGESIZE
    pages = np.frombuffer(mmap.mmap(-1, end + mmap.PAGESIZE), np.uint8)
    if ctypes.CDLL(None).mprotect(
        ctypes.c_void_p(pages.ctypes.data + end), mmap.PAGESIZE, _PROT_NONE
    ):
        raise DriverError.machine("a page cannot be protected")
    pages[end - data.nbytes : end] = data.ravel().view(np.uint8)
    return pages[end - data.nbytes : end]
