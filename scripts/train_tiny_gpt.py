"""Trains the character model that problems/transformers/tiny-gpt.md loads.

The text is Lewis Carroll's "Alice's Adventures in Wonderland" (1865, public domain), from the
Canterbury Corpus. Its last twentieth is held out. The run is seeded, but another processor or
PyTorch version may round differently, so run `etude check` on the problem afterwards: its examples
quote the model.
"""

import argparse
import math
import re
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

PROBLEMS = Path(__file__).resolve().parents[1] / "problems"
TEXT = PROBLEMS / "long-horizon" / "data" / "alice.txt"
WEIGHTS = PROBLEMS / "transformers" / "data" / "tiny-gpt.npz"

ALPHABET = " !',-.:;?abcdefghijklmnopqrstuvwxyz"
CONTEXT, WIDTH, HIDDEN, HEADS, BLOCKS = 32, 64, 192, 4, 2
BATCH, STEPS, PEAK_RATE, WARM_UP = 24, 3000, 6e-3, 100

Weights = dict[str, Tensor]


def read_tokens() -> Tensor:
    text = re.sub(f"[^{re.escape(ALPHABET)}]", " ", TEXT.read_text(encoding="ascii").lower())
    return torch.tensor([ALPHABET.index(character) for character in " ".join(text.split())])


def initial_weights() -> Weights:
    def matrix(rows: int, columns: int) -> Tensor:
        return 0.05 * torch.randn(rows, columns)

    def scale_and_shift() -> Tensor:
        return torch.stack([torch.ones(WIDTH), torch.zeros(WIDTH)])

    weights = {
        "token": matrix(len(ALPHABET), WIDTH),
        "position": matrix(CONTEXT, WIDTH),
        "final_norm": scale_and_shift(),
    }
    for block in range(BLOCKS):
        weights |= {f"{block}.w_{name}": matrix(WIDTH, WIDTH) for name in "qkvo"}
        weights |= {
            f"{block}.attention_norm": scale_and_shift(),
            f"{block}.mlp_norm": scale_and_shift(),
            f"{block}.w_up": matrix(WIDTH, HIDDEN),
            f"{block}.w_down": matrix(HIDDEN, WIDTH),
        }
    return {name: tensor.requires_grad_() for name, tensor in weights.items()}


def forward(tokens: Tensor, weights: Weights) -> Tensor:
    """Logits of shape (batch, length, alphabet) for tokens of shape (batch, length)."""

    def norm(x: Tensor, name: str) -> Tensor:
        return functional.layer_norm(x, (WIDTH,), weights[name][0], weights[name][1])

    x = functional.embedding(tokens, weights["token"]) + weights["position"][: tokens.shape[1]]
    for block in range(BLOCKS):
        h = norm(x, f"{block}.attention_norm")
        q, k, v = (
            (h @ weights[f"{block}.w_{name}"]).view(*tokens.shape, HEADS, -1).transpose(1, 2)
            for name in "qkv"
        )
        heads = functional.scaled_dot_product_attention(q, k, v, is_causal=True)
        x = x + heads.transpose(1, 2).flatten(2) @ weights[f"{block}.w_o"]
        h = norm(x, f"{block}.mlp_norm")
        x = x + torch.relu(h @ weights[f"{block}.w_up"]) @ weights[f"{block}.w_down"]
    return norm(x, "final_norm") @ weights["token"].T


def loss(windows: Tensor, weights: Weights) -> Tensor:
    logits = forward(windows[:, :-1], weights)
    return functional.cross_entropy(logits.flatten(0, 1), windows[:, 1:].flatten())


def train(tokens: Tensor, steps: int) -> Weights:
    weights = initial_weights()
    windows = tokens.unfold(0, CONTEXT + 1, 1)
    optimiser = torch.optim.AdamW(weights.values(), betas=(0.9, 0.99), weight_decay=0.1, fused=True)
    for step in range(steps):
        decay = (1 + math.cos(math.pi * step / steps)) / 2
        optimiser.param_groups[0]["lr"] = PEAK_RATE * min((step + 1) / WARM_UP, decay)
        optimiser.zero_grad()
        torch.autograd.backward(loss(windows[torch.randint(len(windows), (BATCH,))], weights))
        optimiser.step()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument("--steps", type=int, default=STEPS)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)

    tokens = read_tokens()
    cut = len(tokens) * 19 // 20
    # Half precision keeps the download small, and the losses reported are of what is saved.
    saved = {name: w.detach().half() for name, w in train(tokens[:cut], options.steps).items()}
    arrays = {name: w.numpy() for name, w in saved.items()}
    np.savez(options.output, allow_pickle=False, **arrays)

    rounded = {name: w.float() for name, w in saved.items()}
    print(f"{sum(w.numel() for w in saved.values()):,} parameters")
    for name, part in (("training", tokens[:cut]), ("held-out", tokens[cut:])):
        nats = loss(part.unfold(0, CONTEXT + 1, CONTEXT), rounded)
        print(f"{name} loss: {nats:.3f} nats a character")


if __name__ == "__main__":
    main()
