"""Names a kernel's constructs, and writes each of them another way."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from spacelanes.generated.constructs.cooperation import Barrier
from spacelanes.generated.constructs.expressions import Apply, Braces
from spacelanes.generated.constructs.flow import If, Loop, Switch
from spacelanes.generated.constructs.functions import Function
from spacelanes.generated.constructs.places import Place
from spacelanes.generated.constructs.statements import Assign, Block, Declare
from spacelanes.generated.kernel import Kernel, spelt_out
from spacelanes.generated.shapes import Shape, numeric, parts, within
from spacelanes.generated.smaller.edits import Change, nodes, with_variables
from spacelanes.generated.smaller.retyping import retyped
from spacelanes.generated.terms import Term, composed
from spacelanes.generated.tree import Expr, Node, Variable, require
from spacelanes.model.types import SCALARS, Type

THREE_WIDE = "3-wide vector"
GROUP_SIZE, SUB_GROUP_SIZE = "required group size", "required sub-group size"
GLUE = (
    *("as", "convert", "opaque", "volatile", "vector literal", "initialiser", "call"),
    *("by_value variable", "global_const variable", SUB_GROUP_SIZE),
)
HIDING = "through a volatile variable"  # in the advice of a rewrite that leaves the construct there
# The commonest first. All others, such as the built-in functions, are rarer still.
_COMMON = (
    *(SUB_GROUP_SIZE, "as", "convert", "add", "xor", "and", "or", "sub", "comparison", "not"),
    *("neg", "mul", "shr", "shl", "choose", "logical_not", "logical", "opaque", "volatile"),
    *("vector literal", "swizzle", "by_value variable", "get_local_id", "get_group_id"),
    *("get_global_id", "get_local_size", "get_num_groups", "get_global_size", "initialiser"),
    "partial initialiser",
    *("branch", "to_float", "fadd", "fsub", "fmul", "fneg", "fabs", "refloat", "to_int"),
    *("min_max", "call", "local variable", "global_const variable", "constant variable"),
    "program_global variable",
    *("private array", GROUP_SIZE, "pointer", "generic pointer", "division", "atomic", "struct"),
    *("struct copy", "assignment to lanes", "loop", "break", "continue", "return", "goto"),
    *("switch", THREE_WIDE, "noinline", "barrier"),
)
_SECTIONS = {
    "Synchronization Functions": ("barrier",),
    "Vector Components": ("swizzle", "assignment to lanes"),
    "Vector Literals": ("vector literal",),
    "Built-in Vector Data Types": (THREE_WIDE,),
    "Vector Data Load and Store Functions": ("vload", "vstore"),
    "Reinterpreting Types Using Unions": ("union",),
    "Aliasing Rules": ("byte pointer",),
    "Specifying Attributes of Types": ("packed struct",),
    "OpenCL C 1.x Legacy Atomics": ("atomic",),
    "Work-Item Functions": ("get_",),
    "Sub-Group Functions": ("sub_group",),
    "Work-group Collective Functions": ("work_group",),
    "Address Space Qualifiers": ("generic", "constant", "local", "global"),
    "Iteration statements": ("loop",),
    "Selection statements": ("branch", "switch"),
    "Jump statements": ("break", "continue", "return", "goto"),
    "Function calls": ("call", "noinline"),
    "Simple assignment": ("struct copy",),
    "Initialization": ("initialiser", "partial initialiser"),
}


def constructs(kernel: Kernel) -> list[str]:
    every = kernel.walk()
    found = {node.construct: 0 for node in every if node.construct}
    shapes = {node.type for node in every if isinstance(node, Expr)}
    if any(isinstance(t, Type) and t.width == 3 for shape in shapes for t in within(shape)):
        found[THREE_WIDE] = 0
    if kernel.grid.sub_group:
        found[SUB_GROUP_SIZE] = 0
    if kernel.grid.declared:
        found[GROUP_SIZE] = 0
    return sorted(found, key=lambda name: -(_COMMON.index(name) if name in _COMMON else 99))


def section(kernel: Kernel, construct: str) -> str:
    """Its title in the specification of OpenCL C or of C99, if it has one of its own."""
    for node in nodes(kernel, Apply):
        if node.construct == construct:
            return node.operation.section
    return next((title for title, starts in _SECTIONS.items() if construct.startswith(starts)), "")


def _each(construct: str, new: Callable[[Any], Node | None], kernel: Kernel) -> Kernel:
    def change(old: Node, node: Node) -> Node:
        return (old.construct == construct and new(node)) or node

    changed = kernel.rebuilt(change)
    require(changed is not kernel, "it does not apply")
    return changed


def omitted(construct: str, kernel: Kernel) -> Kernel:
    """With an operand or a number in place of each such operation."""
    changed = _each(
        construct, lambda node: node.dropped() if isinstance(node, Apply) else None, kernel
    )
    require(construct not in constructs(changed), "it is no operation")
    return changed


def _hidden[N: Node](node: N) -> N | Expr:
    """Passed through a volatile variable, if it is a computed number."""
    if isinstance(node, Expr) and isinstance(node.type, Type) and not node.acts:
        return Term(node).call("opaque").expr
    return node


def _hidden_operands(node: Node) -> Node | None:
    if isinstance(node, Assign):
        return Assign(node.target, _hidden(node.source))
    place = getattr(node, "place", None)
    return node.mapped(lambda child: child if child is place else _hidden(child))


def _lane_by_lane(node: Node) -> Node | None:
    if not isinstance(node, Apply) or node.type.width == 1 or node.operation.mixes_lanes:
        return None
    name, lane = node.operation.name, node.type.element
    lanes = [[Term(each).lanes(k) for each in node.operands] for k in range(node.type.width)]
    return composed(node.type, [a.call(name, *rest, result=lane) for a, *rest in lanes]).expr


def _completed(node: Braces) -> Braces:
    rest = [part for _, _, part in parts(node.type)[len(node.items) :]]
    zeros = (spelt_out(part, np.zeros(part.size, np.uint8)) for part in rest)
    return Braces(node.type, (*node.items, *zeros))


def _volatile(kernel: Kernel) -> Kernel:
    plain = {
        each.variable for each in nodes(kernel, Declare) if isinstance(each.variable.type, Type)
    }
    require(plain, "there are no variables")
    return with_variables(kernel, lambda v: replace(v, volatile=True) if v in plain else v)


def _fenced(kernel: Kernel) -> Kernel:
    """With a barrier on each side of the outermost branches and loops that hold one."""
    holding = [
        each
        for each in kernel.body.statements
        if isinstance(each, If | Loop | Switch) and nodes(each, Barrier)
    ]
    require(holding, "no barrier is in a branch or a loop")
    return kernel.replaced({each: Block((Barrier(), each, Barrier())) for each in holding})


def _inlining(how: str, kernel: Kernel) -> Kernel:
    functions = tuple(replace(each, inlining=how) for each in kernel.functions)
    return replace(kernel, functions=functions)


def _not_constant(variable: Variable) -> Variable:
    return replace(variable, space="global") if variable.space.startswith("constant") else variable


def rewrites(kernel: Kernel, construct: str) -> Iterator[tuple[str, Change]]:
    """Each with its advice. Some will not apply, and the caller sees that the results stay."""
    own = [node for node in kernel.walk() if node.construct == construct]
    each = partial(partial, _each, construct)
    if construct == THREE_WIDE:
        wider: dict[Shape, Shape] = {numeric(s, 3): numeric(s, 4) for s in SCALARS}
        yield "Use 4-wide vectors", partial(retyped, wider, 0)
    elif construct == "barrier":
        yield f"Pass values across it {HIDING}", _volatile
        yield "Put barriers around the branch or loop that holds one", _fenced
    elif construct == "noinline":
        yield "Let the function be inlined", partial(_inlining, "always")
    elif construct == "call":
        yield "Keep the function from being inlined", partial(_inlining, "never")
    elif construct == "constant variable":
        yield "Pass the constants in global memory", partial(with_variables, new=_not_constant)
    elif construct == "partial initialiser":
        yield "Write out the zeros that it leaves out", each(_completed)
    elif construct == "loop":
        yield "Put `#pragma unroll 1` before the loop", each(lambda node: replace(node, unroll=1))
    if any(isinstance(node, Apply) for node in own):
        yield "Write it out with plainer operators", each(Apply.expanded)
        yield "Apply it lane by lane", each(_lane_by_lane)
    if own and not isinstance(own[0], Place | Barrier | Function):
        yield f"Pass its operands {HIDING}", each(_hidden_operands)
        yield f"Pass its result {HIDING}", each(_hidden)
