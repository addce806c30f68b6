"""The sampling track's solutions agree with libraries, and keep the promises in their prose."""

import itertools

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal
from scipy import special, stats

LOGITS = np.random.default_rng(0).normal(0, 2, 30)
PROBS = special.softmax(LOGITS)


@pytest.mark.parametrize("T", [1e-6, 0.7, 1, 1e6])
def test_temperature_scaling_matches_scipy(reference, T):
    got = reference("temperature-scaling").temperature_scale(LOGITS, T)
    assert_allclose(got, special.softmax(LOGITS / T))


@pytest.mark.parametrize("k", [1, 7, 30])
def test_top_k_matches_torch(reference, k):
    values, indices = torch.tensor(LOGITS).topk(k)
    want = torch.zeros(30, dtype=torch.float64).scatter(0, indices, values.softmax(0))
    assert_allclose(reference("top-k").top_k(LOGITS, k), want.numpy())


@pytest.mark.parametrize("p", [0.01, 0.5, 0.9, 0.999])
def test_top_p_keeps_as_many_tokens_as_scipys_quantile(reference, p):
    ranks = stats.rv_discrete(values=(np.arange(1, 31), np.sort(PROBS)[::-1]))
    kept = reference("top-p").top_p(PROBS, p) > 0
    assert_array_equal(kept, stats.rankdata(-PROBS) <= ranks.ppf(p))


def test_categorical_sampling_matches_numpys_choice(reference):
    u = np.random.default_rng(1).random(1000)
    want = np.random.default_rng(1).choice(30, 1000, p=PROBS)
    assert_array_equal(reference("categorical-sampling").sample_categorical(PROBS, u), want)


def test_gumbel_max_uses_scipys_gumbel_and_samples_the_softmax(reference):
    u = np.random.default_rng(1).random((20_000, 30))
    tokens = reference("gumbel-max").gumbel_max(LOGITS, u, T=2.0)
    assert_array_equal(tokens, np.argmax(LOGITS / 2 + stats.gumbel_r.ppf(u), axis=1))
    want = len(u) * special.softmax(LOGITS / 2)
    assert stats.chisquare(np.bincount(tokens, minlength=30), want).pvalue > 0.01


def test_the_widest_beam_ranks_every_sequence(reference):
    start, *rows = np.log(np.random.default_rng(0).dirichlet(np.ones(4), 5))
    table = np.array(rows)
    every = {
        (a, b, c): start[a] + table[a, b] + table[b, c]
        for a, b, c in itertools.product(range(4), repeat=3)
    }
    sequences, scores = reference("beam-search").beam_search(start, table, 3, 64)
    assert list(map(tuple, sequences)) == sorted(every, key=every.get, reverse=True)
    assert_allclose(np.exp(scores).sum(), 1)


def test_speculative_decoding_gives_exactly_the_target_distribution(reference):
    step = reference("speculative-decoding").speculative_step
    q, p = np.array([4, 2, 1, 1]) / 8, np.array([1, 0, 4, 3]) / 8
    # Every threshold is a multiple of 1/20, so this grid integrates over the draws exactly.
    grid = (np.arange(20) + 0.5) / 20
    got = np.zeros(4)
    for token, u, v in itertools.product(range(4), grid, grid):
        output = step(np.array([token]), q[None], np.array([p, p]), np.array([u]), v)
        got[output[0]] += q[token] / len(grid) ** 2
    assert_allclose(got, p)
