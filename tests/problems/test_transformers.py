"""The transformer track's solutions against PyTorch's, and the shipped model against its script."""

import importlib
import runpy

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from scipy.special import logsumexp
from torch.nn import functional
from torch.nn.attention.bias import causal_lower_right

from etude.toolchain import ROOT


def drawn(*shapes):
    rng = np.random.default_rng(0)
    return [rng.normal(size=shape) for shape in shapes]


def torch_attention(q, k, v, causal, **options):
    mask = causal_lower_right(q.shape[-2], k.shape[-2]) if causal else None
    tensors = (torch.tensor(array)[None] for array in (q, k, v))
    return functional.scaled_dot_product_attention(*tensors, attn_mask=mask, **options)[0]


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(ROOT / "scripts" / "train_tiny_gpt.py"))


@pytest.mark.parametrize("shape", [(5,), (3, 5), (2, 1, 3, 5)])
@pytest.mark.parametrize("options", [{}, {"eps": 0.1}])
def test_layer_norm(reference, shape, options):
    x, gamma, beta = drawn(shape, 5, 5)
    tx, tgamma, tbeta = map(torch.tensor, (x, gamma, beta))
    want = functional.layer_norm(tx, (5,), tgamma, tbeta, **options)
    assert_allclose(reference("layer-norm").layer_norm(x, gamma, beta, **options), want)


@pytest.mark.parametrize("eps", [1e-6, 0.1])
def test_rms_norm(reference, eps):
    x, gamma = drawn((2, 3, 5), 5)
    want = functional.rms_norm(torch.tensor(x), (5,), torch.tensor(gamma), eps)
    assert_allclose(reference("rms-norm").rms_norm(x, gamma, eps), want)


@pytest.mark.parametrize("queries", [1, 3, 6])
@pytest.mark.parametrize("causal", [False, True])
def test_attention(reference, queries, causal):
    q, k, v = drawn((queries, 4), (6, 4), (6, 5))
    got = reference("attention").attention(q, k, v, causal)
    assert_allclose(got, torch_attention(q, k, v, causal))


def test_is_causal_lines_queries_up_with_the_first_keys_as_the_statement_warns():
    q, k, v = map(torch.tensor, drawn((1, 1, 4), (1, 3, 4), (1, 3, 2)))
    assert_allclose(functional.scaled_dot_product_attention(q, k, v, is_causal=True), v[:, :1])


@pytest.mark.parametrize("causal", [False, True])
def test_multi_head_attention(reference, causal):
    x, w = drawn((5, 6), (4, 6, 6))
    layer = torch.nn.MultiheadAttention(6, 3, bias=False, dtype=torch.float64)
    layer.in_proj_weight.data = torch.tensor(np.hstack(w[:3]).T)
    layer.out_proj.weight.data = torch.tensor(w[3].T)
    hidden = torch.ones(5, 5, dtype=torch.bool).triu(1) if causal else None
    want, _ = layer(*[torch.tensor(x)] * 3, attn_mask=hidden)
    got = reference("multi-head-attention").multi_head_attention(x, *w, 3, causal)
    assert_allclose(got, want.detach())


@pytest.mark.parametrize("groups", [1, 2, 3, 6])
@pytest.mark.parametrize("causal", [False, True])
def test_grouped_query_attention(reference, groups, causal):
    q, k, v = drawn((6, 3, 4), (groups, 5, 4), (groups, 5, 2))
    got = reference("grouped-query-attention").grouped_query_attention(q, k, v, causal)
    assert_allclose(got, torch_attention(q, k, v, causal, enable_gqa=True))


def torch_rope(x):
    length, d = x.shape
    angles = torch.tensor(np.outer(np.arange(length), 10000.0 ** (-np.arange(0, d, 2) / d)))
    return torch.onnx.ops.rotary_embedding(
        torch.tensor(x)[None, None], angles.cos()[None], angles.sin()[None], interleaved=True
    )[0, 0].numpy()


def test_rope(reference):
    (x,) = drawn((7, 6))
    assert_allclose(reference("rope").rope(x, np.arange(7)), torch_rope(x))


def test_cached_chunks_equal_one_causal_pass(reference):
    x, w_q, w_k, w_v = drawn((8, 5), (5, 4), (5, 4), (5, 3))
    step, cache, outputs = reference("kv-cache").cached_attention, None, []
    for chunk in np.split(x, [3, 4, 5]):
        out, cache = step(chunk, w_q, w_k, w_v, cache)
        outputs.append(out)
    want = torch_attention(torch_rope(x @ w_q), torch_rope(x @ w_k), x @ w_v, causal=True)
    assert_allclose(np.vstack(outputs), want)


def test_online_softmax(reference):
    q, k, v = drawn((1, 4), (20, 4), (20, 3))
    scores, absorb = k @ q[0] / 2, reference("online-softmax").absorb
    state = (-np.inf, 0.0, np.zeros(3))
    for block in np.array_split(np.arange(20), 6):
        state = absorb(state, scores[block], v[block])
    m, total, weighted = state
    assert_allclose(weighted / total, torch_attention(q, k, v, causal=False)[0])
    assert_allclose(m + np.log(total), logsumexp(scores))


def test_tiny_gpt_computes_what_was_trained(reference, script):
    solution = reference("tiny-gpt")
    model = importlib.import_module("given").load_model()
    assert (model["alphabet"], model["n_heads"]) == (script["ALPHABET"], script["HEADS"])
    with np.load(script["WEIGHTS"]) as saved:
        weights = {name: torch.tensor(array).double() for name, array in saved.items()}
    tokens = script["read_tokens"]()[-script["CONTEXT"] :]
    want = script["forward"](tokens[None], weights)[0]
    assert_allclose(solution.forward(tokens.numpy(), model), want, atol=1e-9)


def test_shipped_weights_are_small_and_predict_held_out_text(script):
    assert script["WEIGHTS"].stat().st_size < 200_000
    with np.load(script["WEIGHTS"]) as saved:
        weights = {name: torch.tensor(array).float() for name, array in saved.items()}
    tokens, context = script["read_tokens"](), script["CONTEXT"]
    held_out = tokens[len(tokens) * 19 // 20 :].unfold(0, context + 1, context)
    assert script["loss"](held_out, weights) < 1.6


def test_training_lowers_the_loss(script):
    tokens = script["read_tokens"]()[:2000]
    windows = tokens.unfold(0, script["CONTEXT"] + 1, script["CONTEXT"])
    torch.manual_seed(0)
    before = script["loss"](windows, script["initial_weights"]())
    assert script["loss"](windows, script["train"](tokens, 10)) < before - 0.2
