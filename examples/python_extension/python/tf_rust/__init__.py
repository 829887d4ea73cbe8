"""TensorFlow, called and extended from Rust. Importing this registers the op RunningSum."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from ._native import library, softmax

__all__ = ["library", "running_sum", "softmax"]


def running_sum(values: Any) -> Any:
    """The running sums along a tensor's last axis, eagerly or inside a `tf.function`."""
    return _traced()(import_module("tensorflow").convert_to_tensor(values, "float32"))


@cache
def _traced() -> Callable[[Any], Any]:
    # Importing TensorFlow's Python package takes seconds, and the functions in Rust don't need it.
    tf = import_module("tensorflow")

    def call(values: Any) -> Any:
        graph = tf.compat.v1.get_default_graph()
        return graph.create_op("RunningSum", [values], [tf.float32]).outputs[0]

    traced: Callable[[Any], Any] = tf.function(call, autograph=False, reduce_retracing=True)
    return traced
