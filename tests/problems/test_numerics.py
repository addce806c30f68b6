"""The numerics track's solutions agree with SciPy, scikit-learn and PyTorch."""

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from scipy import special, stats
from sklearn.preprocessing import StandardScaler

pytestmark = pytest.mark.filterwarnings("ignore:divide by zero:RuntimeWarning")


@pytest.fixture(params=[1, 100, 1e5])
def scores(request):
    return np.random.default_rng(0).normal(0, request.param, (3, 4, 5))


@pytest.mark.parametrize("axis", [0, 1, -1])
@pytest.mark.parametrize(
    ("slug", "theirs"),
    [
        ("softmax", special.softmax),
        ("log-softmax", special.log_softmax),
        ("log-sum-exp", special.logsumexp),
    ],
)
def test_the_softmax_family_matches_scipy(reference, scores, slug, theirs, axis):
    ours = getattr(reference(slug), slug.replace("-", "_"))
    assert_allclose(ours(scores, axis), theirs(scores, axis=axis), rtol=1e-10, atol=1e-14)


def test_log_sum_exp_of_masked_rows_matches_torch(reference):
    x = np.array([[1.0, -np.inf, 2.0], [-np.inf] * 3])
    want = torch.logsumexp(torch.tensor(x), dim=-1).numpy()
    assert_allclose(reference("log-sum-exp").log_sum_exp(x), want)


def test_the_sigmoids_match_scipy(reference, scores):
    ours = reference("stable-sigmoid")
    assert_allclose(ours.sigmoid(scores), special.expit(scores), rtol=1e-10, atol=1e-300)
    assert_allclose(ours.log_sigmoid(scores), special.log_expit(scores), rtol=1e-10, atol=1e-300)


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_entropy_matches_scipy(reference, scores, axis):
    p = special.softmax(scores, axis=axis)
    assert_allclose(reference("entropy").entropy(p, axis), stats.entropy(p, axis=axis), atol=1e-14)


def test_kl_divergence_matches_scipy_with_zeros_on_either_side(reference):
    ours = reference("kl-divergence").kl_divergence
    rng = np.random.default_rng(0)
    weights = rng.random((200, 2, 6)) * (rng.random((200, 2, 6)) > 0.15)
    pairs = weights / weights.sum(axis=-1, keepdims=True)
    want = [stats.entropy(p, q) for p, q in pairs]
    assert set(np.isinf(want)) == {True, False}
    assert_allclose([ours(p, q) for p, q in pairs], want)


@pytest.mark.parametrize("offset", [0, 9e5])
def test_running_variance_matches_scikit_learn(reference, offset):
    update = reference("running-variance").running_variance
    rng = np.random.default_rng(0)
    scaler, state = StandardScaler(), (0, np.zeros(3), np.zeros(3))
    for size in [4, 1, 30, 2]:
        batch = rng.normal(offset, [0.1, 1, 50], (size, 3))
        state = update(*state, batch)
        scaler.partial_fit(batch)
        assert state[0] == scaler.n_samples_seen_
        assert_allclose(state[1:], [scaler.mean_, scaler.var_])
