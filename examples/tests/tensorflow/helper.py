"""What the tests ask of Python's TensorFlow: `export FOLDER`, `load_op LIBRARY` or `flags`."""

import sys
from typing import Any

import tensorflow as tf  # type: ignore[import-untyped, import-not-found, unused-ignore]


def show(tensor: Any) -> None:
    print("values:", *tensor.numpy().ravel())


def export(folder: str) -> None:
    """Exports a small model, and prints what it gives for the example's input."""
    import keras  # type: ignore[import-not-found, unused-ignore]

    keras.utils.set_random_seed(1)
    layers = [keras.Input((5,)), keras.layers.Dense(8, "tanh"), keras.layers.Dense(3)]
    model = keras.Sequential(layers)
    values = tf.reshape(tf.range(10.0) % 7 / 4, (2, 5))
    result = model(values)
    model.export(folder)
    show(result)


def main() -> None:
    match sys.argv[1:]:
        case ["export", folder]:
            export(folder)
        case ["load_op", library]:
            show(tf.load_op_library(library).affine([1.0, -2.0]))
        case ["flags"]:
            print(*tf.sysconfig.get_compile_flags(), sep="\n")
            print(f"cuda={tf.test.is_built_with_cuda()}")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
