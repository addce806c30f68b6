"""The long-horizon track against libraries, and its capstones at full size over several seeds."""

import importlib.util
import types

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose
from scipy import special, stats
from sklearn.linear_model import Ridge

from etude.toolchain import ROOT

SEEDS = range(5)


@pytest.fixture
def capstone(reference, catalogue):
    """A problem's solution, and its playground, whose `experiment` is the full-size run."""

    def load(slug):
        solution = reference(slug)
        playground = types.ModuleType("playground")
        exec(catalogue.problems[slug].playground.code.text, vars(playground))
        return solution, playground

    return load


def random_table(seed, shape=(3, 3, 3)):
    p = np.random.default_rng(seed).random(shape) ** 3
    return p / p.sum()


@pytest.mark.parametrize("T", [0.001, 0.5, 1.0, 7.0])
def test_joint_temperature_is_scipys_softmax_over_sequences(reference, T):
    p = random_table(0)
    got = reference("joint-temperature").joint_temperature(p, T)
    assert_allclose(got, special.softmax(np.log(p) / T), atol=1e-12)


@pytest.mark.parametrize("T", [0.01, 0.5, 1.0, 7.0])
def test_myopic_temperature_is_scipys_softmax_at_each_step(reference, T):
    p = random_table(1)
    masses = (p.sum(axis=(1, 2)), p.sum(axis=2), p)
    steps = [special.softmax(np.log(mass) / T, axis=-1) for mass in masses]
    got = reference("myopic-temperature").myopic_temperature(p, T)
    assert_allclose(got, np.einsum("a,ab,abc->abc", *steps), atol=1e-12)


def test_loss_and_gradient_match_torch(reference):
    random = np.random.default_rng(2)
    logits, tokens = random.normal(0, 3, (4, 5, 6)), random.integers(0, 6, (4, 5))
    weights = random.exponential(size=(4, 5))
    z = torch.tensor(logits, requires_grad=True)
    costs = torch.nn.functional.cross_entropy(z.mT, torch.tensor(tokens), reduction="none")
    loss = (costs * torch.tensor(weights)).sum(dim=1).mean()
    loss.backward()
    assert_allclose(reference("lhts-loss").lhts_loss(logits, tokens, weights), loss.item())
    gradient = reference("lhts-loss-gradient").lhts_loss_gradient(logits, tokens, weights)
    assert_allclose(gradient, z.grad.numpy(), atol=1e-12)


def test_expectation_matches_scipys_weighted_density_estimate(reference):
    values = np.random.default_rng(3).normal(size=20_000)
    logp = stats.norm.logpdf(values)
    weights = reference("lhts-weights").lhts_weights(logp, 0.5)
    variance, ess = reference("tempered-expectation").tempered_expectation(values**2, logp, 0.5)
    assert_allclose(ess, stats.gaussian_kde(values, weights=weights).neff)
    # Tempering a normal distribution multiplies its variance by T.
    assert variance == pytest.approx(0.5, abs=0.02)


def test_denoiser_matches_scikit_learns_ridge(reference):
    solution = reference("tempered-diffusion")
    random = np.random.default_rng(4)
    x, noise, weights = random.normal(size=50), random.normal(size=(1, 50)), random.random(50)
    ridge = Ridge(alpha=solution.RIDGE, fit_intercept=False)
    ridge.fit(solution.features(0.8 * x + 0.6 * noise[0]), noise[0], weights / weights.sum())
    got = solution.fit_denoiser(x, noise, np.array([0.36]), weights)
    assert_allclose(got[0], ridge.coef_, atol=1e-8)


@pytest.mark.parametrize("seed", SEEDS)
def test_distilling_reaches_the_target_and_horizon_one_is_myopic(capstone, seed):
    solution, playground = capstone("distil-tempered-model")
    q = playground.experiment(solution, T=0.5, horizon=None, clip=None, seed=seed)
    missed = stats.entropy(q["target"], q["yours"])
    assert missed < 0.01
    assert stats.entropy(q["target"], q["myopic"]) > 10 * missed
    q = playground.experiment(solution, T=0.5, horizon=1, clip=None, seed=seed)
    assert stats.entropy(q["myopic"], q["yours"]) < 0.01


@pytest.mark.parametrize("seed", SEEDS)
def test_the_character_model_stays_more_varied_at_equal_likelihood(capstone, seed):
    solution, playground = capstone("tempered-character-model")
    results = playground.experiment(solution, order=4, horizon=8, seed=seed)
    likelihoods, varieties = zip(*(results[1.0, T][:2] for T in playground.MYOPIC), strict=True)
    likelihood, variety, _ = results[0.6, 1.0]
    assert list(likelihoods) == sorted(likelihoods)
    assert likelihood > likelihoods[0] + 0.2
    assert variety > np.interp(likelihood, likelihoods, varieties) + 0.1


@pytest.mark.parametrize("seed", range(10))
def test_the_diffusion_model_reaches_the_heavy_modes_share(capstone, seed):
    solution, playground = capstone("tempered-diffusion")
    samples = playground.experiment(solution, T=0.5, clip=None, seed=seed)
    share = {name: np.mean(z > 0) for name, z in samples.items()}
    target = 0.7**2 / (0.7**2 + 0.3**2)
    assert share["untempered"] == pytest.approx(0.7, abs=0.03)
    assert share["weighted fit"] == pytest.approx(target, abs=0.06)
    assert abs(share["weighted fit"] - target) < abs(share["less noise"] - target)


def test_the_recorded_questions_are_the_scripts_and_give_no_clue(capstone):
    spec = importlib.util.spec_from_file_location("script", ROOT / "scripts/score_analogies.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    written = script.write_questions(script.read_relations(script.WORDS.read_text("utf-8")))
    _, playground = capstone("tempered-multiple-choice")
    recorded = playground.analogies()
    assert list(written) == [
        script.Question(q["stem"], tuple(q["choices"]), q["answer"]) for q in recorded
    ]
    for question in recorded:
        words = [choice.split()[0] for choice in question["choices"]]
        assert sorted(map(words.count, words)) == [1, 3, 3, 3]
    kinds = [4 * playground.alone(question) + question["answer"] for question in recorded]
    assert np.bincount(kinds).tolist() == [45] * 4 + [15] * 4


@pytest.mark.parametrize(
    ("label", "method"),
    [
        ("pretrained", {}),
        ("exact sequence-level $T = 0.9$", {"joint_T": 0.9}),
        ("exact sequence-level $T = 0.5$", {"joint_T": 0.5}),
        ("keep the two likeliest", {"keep": 2}),
    ],
)
def test_the_statements_table_is_what_the_scores_give(capstone, catalogue, label, method):
    solution, playground = capstone("tempered-multiple-choice")
    scores = [solution.accuracy(playground.analogies(), T, **method) for T in (1, 0.5, 0)]
    row = " | ".join([label, *(f"{score:.3f}" for score in scores)])
    assert f"| {row} |" in catalogue.problems["tempered-multiple-choice"].statement.text
