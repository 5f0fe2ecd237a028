"""Reads and writes of each format, and each kind of image under each sampler. OpenCL only.

A label is an action, and then a format such as `rg_signed_int8` or a kind such as `2d_array`.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from spacelanes.families import _texels as texels
from spacelanes.model.case import Case
from spacelanes.model.family import Design, Family
from spacelanes.model.inputs import Generator
from spacelanes.model.launch import Argument, Image, Input, Launch, Output, Value, labelled
from spacelanes.model.placement import ITEMS, usual_launch
from spacelanes.model.traits import IMAGES, Traits
from spacelanes.model.types import Array, Type

# Each has ITEMS texels.
SHAPES = {"1d": (40,), "1d_array": (10, 4), "2d": (8, 5), "2d_array": (5, 4, 2), "3d": (4, 2, 5)}
ADDRESSES = ("none", "clamp_to_edge", "clamp", "repeat", "mirrored_repeat")  # as the API counts
_ADDRESS_NONE, _FILTER_NEAREST, _DEPTH = 0x1130, 0x1140, 0x10BD
_BORDERED = ("UNORM_INT8", "SIGNED_INT8", "UNSIGNED_INT8", "FLOAT")
_LINEAR_TOLERANCE = 0.02

Scene = tuple[list[Argument], dict[str, object]]  # the arguments, and the template's variables
Maker = Callable[[Traits, Generator], Scene]


def _image(kind: str, order: str = "RGBA", channel: str = "UNORM_INT8") -> Image:
    return Image(order, texels.ORDER_CODES[order], channel, SHAPES[kind])


def _coordinates(name: str, scalar: str, points: Array) -> Input:
    type_ = Type(scalar, {1: 1, 2: 2, 3: 4}[points.shape[1]])
    lanes = np.pad(points, [(0, 0), (0, type_.lanes - points.shape[1])])
    return Input(name, type_, np.ascontiguousarray(lanes, type_.dtype))


def _everywhere(rng: Generator, kind: str) -> tuple[Array, Input]:
    """The texels in a random order: their positions in memory, and their coordinates."""
    order = rng.permutation(ITEMS)
    points = np.column_stack(np.unravel_index(order, SHAPES[kind], order="F"))
    return order, _coordinates("at", "int", points)


def _picture(rng: Generator, kind: str, image: Image) -> tuple[Input, Array]:
    stored = texels.random_texels(rng, image.order, image.channel, math.prod(image.shape))
    picture = Input("picture", f"read_only image{kind}_t", stored, image=image)
    return picture, texels.colours(stored, image.order, image.channel)


def _read(order: str, channel: str, traits: Traits, rng: Generator) -> Scene:
    picture, colours = _picture(rng, "2d", _image("2d", order, channel))
    positions, at = _everywhere(rng, "2d")
    type_, exact = texels.colour_type(channel), colours[positions]
    output = Output("sampled", type_, exact.astype(type_.dtype))
    if order.startswith("s"):
        output = replace(output, absolute=texels.SRGB_TOLERANCE)
    elif "NORM" in channel:
        output = replace(output, also=tuple(texels.within(exact, 2 if traits.embedded else 1.5)))
    return [output, replace(output, name="unsampled"), picture, at], {"colour": type_}


def _border(order: str, channel: str, traits: Traits, rng: Generator) -> Scene:
    picture, _ = _picture(rng, "2d", _image("2d", order, channel))
    type_, sides = texels.colour_type(channel), np.array(SHAPES["2d"])
    points = rng.integers(0, sides, (ITEMS, 2))
    for item in range(ITEMS):  # each of the four sides, from near and from far
        axis, far = item % 2, item // 4
        points[item, axis] = sides[axis] + far if item & 2 else -1 - far
    output = Output("sampled", type_, np.tile(texels.border(order), (ITEMS, 1)).astype(type_.dtype))
    return [output, picture, _coordinates("at", "int", points)], {"colour": type_}


def _write(kind: str, order: str, channel: str, traits: Traits, rng: Generator) -> Scene:
    type_ = texels.colour_type(channel)
    given, allowed = texels.written(rng, channel, 4 * ITEMS)
    positions, at = _everywhere(rng, kind)
    # Where one channel is read as several components, those are written alike.
    alike = {"INTENSITY": [0, 0, 0, 0], "LUMINANCE": [0, 0, 0, 3]}.get(order, [0, 1, 2, 3])
    kept = ["rgba".index(each) for each in texels.ORDERS[order]]
    expected, *also = (np.ascontiguousarray(each.reshape(ITEMS, 4)[:, kept]) for each in allowed)
    image = _image(kind, order, channel)
    picture = Output(
        "picture", f"write_only image{kind}_t", expected, also=tuple(also), image=image
    )
    colours = np.ascontiguousarray(given.reshape(ITEMS, 4)[positions][:, alike])
    return [picture, Input("in", type_, colours), at], {"colour": type_}


def _of_depth(make: Maker, traits: Traits, rng: Generator) -> Scene:
    """A scene of the order R, as a depth image: a colour is then one float."""

    def changed(argument: Argument) -> Argument:
        assert isinstance(argument, Input | Output)
        if argument.image:
            image = replace(argument.image, order="DEPTH", order_code=_DEPTH)
            return replace(argument, ctype=str(argument.ctype)[:-1] + "depth_t", image=image)
        if argument.name == "at":
            return argument
        if isinstance(argument, Input):
            return replace(argument, ctype=Type("float"), data=argument.data[:, :1].copy())
        first, *also = (each[:, :1].copy() for each in (argument.expected, *argument.also))
        return replace(argument, ctype=Type("float"), expected=first, also=tuple(also))

    arguments, variables = make(traits, rng)
    return list(map(changed, arguments)), variables


def _update(traits: Traits, rng: Generator) -> Scene:
    before = texels.random_texels(rng, "RGBA", "UNSIGNED_INT32", ITEMS)
    image = _image("2d", "RGBA", "UNSIGNED_INT32")
    picture = Output("picture", "read_write image2d_t", ~before, before, image=image)
    return [picture, _everywhere(rng, "2d")[1]], {"colour": Type("uint", 4)}


def _query(kind: str, traits: Traits, rng: Generator) -> Scene:
    image = _image(kind)
    names = [
        *("width", "height", "depth")[: len(image.shape) - kind.endswith("array")],
        "array_size",
    ]
    asked = {f"get_image_{name}(picture)": n for name, n in zip(names, image.shape, strict=False)}
    asked["get_image_channel_order(picture) == CLK_RGBA"] = 1
    asked["get_image_channel_data_type(picture) == CLK_UNORM_INT8"] = 1
    answers = labelled("out", Type("int"), {each: np.array([n]) for each, n in asked.items()})
    return [answers, _picture(rng, kind, image)[0]], {}


def _sample(kind: str, address: str, manner: str, traits: Traits, rng: Generator) -> Scene:
    """Only without a `manner` does the specification say how precise it is."""
    image, linear = _image(kind), manner == "linear"
    normalized = manner == "normalized" or "repeat" in address
    picture, colours = _picture(rng, kind, image)
    sides = np.array(image.shape)
    reach = 0 if address == "none" else sides + 1 if "repeat" in address else 2
    whole = rng.integers(-reach, sides + reach, (ITEMS, len(sides)))
    parts = {"": (0, 0.25, 0.875), "normalized": (0.5,), "linear": (0.25, 0.5, 0.75)}[manner]
    points = whole + rng.choice(parts, whole.shape)
    scale = sides if normalized else np.ones_like(sides)
    if kind.endswith("array"):
        points[:, -1] = whole[:, -1] + rng.choice([-0.25, 0, 0.25], ITEMS)
        scale = np.append(scale[:-1], 1)
    by_place = colours.reshape(*sides[::-1], 4).transpose(*range(len(sides))[::-1], -1)

    def output(name: str, at: Array) -> Output:
        seen = texels.sampled(by_place, at, address, linear, kind.endswith("array")).astype(
            np.float32
        )
        tolerance = _LINEAR_TOLERANCE if linear else 1e-6
        return Output(name, Type("float", 4), seen, absolute=tolerance, promised=not manner)

    settings = [normalized, _ADDRESS_NONE + ADDRESSES.index(address), _FILTER_NEAREST + linear]
    arguments: list[Argument] = [
        output("sampled", points),
        output("by_argument", points),
        picture,
        _coordinates("at", "float", points / scale),
        Value("passed", "sampler_t", np.array(settings, np.uint32)),
    ]
    if not manner:
        arguments += [output("by_integers", whole), _coordinates("whole", "int", whole)]
    variables = {"address": address, "normalized": normalized, "linear": linear}
    return arguments, {"colour": Type("float", 4), **variables}


def _makers() -> Iterator[tuple[str, Maker]]:
    for order in texels.ORDERS:
        for channel in (each for each in texels.CHANNELS if texels.is_format(order, each)):
            name = f"{order}_{channel}".lower()
            yield f"read_{name}", partial(_read, order, channel)
            if channel in _BORDERED:
                yield f"border_{name}", partial(_border, order, channel)
            if not order.startswith("s"):
                yield f"write_{name}", partial(_write, "2d", order, channel)
    for channel in ("UNORM_INT16", "FLOAT"):
        name = f"depth_{channel}".lower()
        yield f"read_{name}", partial(_of_depth, partial(_read, "R", channel))
        yield f"write_{name}", partial(_of_depth, partial(_write, "2d", "R", channel))
    yield "update_2d", _update
    for kind in SHAPES:
        yield f"query_{kind}", partial(_query, kind)
        if kind != "2d":
            yield f"write_{kind}", partial(_write, kind, "RGBA", "UNSIGNED_INT16")
        for manner, addresses in (
            ("", ADDRESSES[:3]),
            ("normalized", ADDRESSES[1:]),
            ("linear", ADDRESSES[1:]),
        ):
            for address in addresses:
                label = f"sample_{kind}_{address}_{manner}".rstrip("_")
                yield label, partial(_sample, kind, address, manner)


MAKERS = dict(_makers())


class Images(Family):
    name = "image"
    rule = (
        "An image function reads or writes the texel that its coordinates and sampler select, and "
        "converts its channels. Missing ones read as 0, and a missing alpha as 1 (OpenCL C "
        "6.15.15.1.1, 6.15.15.7, 8.2, 8.3)"
    )
    spaces = ("global",)
    types = tuple(MAKERS)
    cost = 0.8

    def missing(self, case: Case, traits: Traits) -> str | None:
        if traits.dialect == "cuda" or traits.version < (1, 2):
            return "it needs OpenCL 1.2"
        if traits.embedded and ("_3d" in case.type or case.type == "write_2d_array"):
            return "the embedded profile need not have it"
        needed = {"write_3d": "cl_khr_3d_image_writes", "update_2d": "__opencl_c_read_write_images"}
        usual = "cl_khr_depth_images" if "_depth_" in case.type else IMAGES
        reason = traits.undeclared(IMAGES, needed.get(case.type, usual))
        return reason or super().missing(case, traits)

    def design(self, case: Case, traits: Traits, rng: Generator) -> Design:
        action = case.type.partition("_")[0]
        arguments, variables = MAKERS[case.type](traits, rng)
        launch = usual_launch(arguments, traits)
        if action == "query":
            launch = Launch(launch.arguments, (1,), (1,))
        defaults = {"action": action, "address": "clamp", "normalized": False, "linear": False}
        return Design([launch], defaults | variables, modern=action == "update")


FAMILY = Images()
