"""Prints timm's own logits for a picture: IMAGE WEIGHTS."""

import sys

import timm  # type: ignore[import-not-found]
from PIL import Image  # type: ignore[import-not-found]


def main(image: str, weights: str) -> None:
    model = timm.create_model("resnet18.a1_in1k", checkpoint_path=weights).eval()
    transform = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
    print(*model(transform(Image.open(image)).unsqueeze(0))[0].tolist())


if __name__ == "__main__":
    main(*sys.argv[1:])
