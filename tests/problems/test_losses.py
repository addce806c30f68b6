"""The losses track's solutions agree with PyTorch, scikit-learn and SciPy."""

import numpy as np
import pytest
import torch
from scipy import optimize, special
from sklearn import metrics
from sklearn.calibration import calibration_curve
from torch.nn import functional


@pytest.fixture
def random():
    return np.random.default_rng(0)


def close(want):
    return pytest.approx(float(want), rel=1e-9)


@pytest.mark.parametrize("scale", [1, 1e5])
@pytest.mark.parametrize("ignored", [-100, 0, 3])
def test_cross_entropy(reference, random, scale, ignored):
    logits, targets = scale * random.normal(size=(20, 7)), random.integers(7, size=20)
    targets[::3] = ignored
    want = functional.cross_entropy(
        torch.tensor(logits), torch.tensor(targets), ignore_index=ignored
    )
    assert reference("cross-entropy").cross_entropy(logits, targets, ignored) == close(want)


@pytest.mark.parametrize("scale", [1, 1e5])
@pytest.mark.parametrize("weight", [1.0, 0.2, 30.0])
def test_binary_cross_entropy(reference, random, scale, weight):
    logits, targets = scale * random.normal(size=(6, 4)), random.random((6, 4))
    want = functional.binary_cross_entropy_with_logits(
        torch.tensor(logits), torch.tensor(targets), pos_weight=torch.tensor(np.array(weight))
    )
    got = reference("binary-cross-entropy").binary_cross_entropy(logits, targets, weight)
    assert got == close(want)


@pytest.mark.parametrize("smoothing", [0.0, 0.1, 1.0])
@pytest.mark.parametrize("ignored", [-100, 2])
def test_label_smoothing(reference, random, smoothing, ignored):
    logits, targets = 5 * random.normal(size=(20, 7)), random.integers(7, size=20)
    targets[::3] = ignored
    want = functional.cross_entropy(
        torch.tensor(logits), torch.tensor(targets), ignore_index=ignored, label_smoothing=smoothing
    )
    got = reference("label-smoothing").label_smoothing_loss(logits, targets, smoothing, ignored)
    assert got == close(want)


def test_perplexity(reference, random):
    logits, tokens = random.normal(size=(4, 6, 9)), random.integers(9, size=(4, 6))
    lengths = np.array([6, 0, 2, 5])
    token_logp = np.take_along_axis(special.log_softmax(logits, -1), tokens[..., None], -1)[..., 0]
    for row, length in zip(tokens, lengths, strict=True):
        row[length:] = -100
    loss = functional.cross_entropy(torch.tensor(logits).transpose(1, 2), torch.tensor(tokens))
    assert reference("perplexity").perplexity(token_logp, lengths) == close(loss.exp())


@pytest.mark.parametrize("beta", [0.1, 5.0])
def test_dpo_loss(reference, random, beta):
    columns = -random.uniform(0, 500, size=(4, 12))
    chosen, rejected, ref_chosen, ref_rejected = torch.tensor(columns)
    want = -functional.logsigmoid(beta * (chosen - rejected - ref_chosen + ref_rejected)).mean()
    assert reference("dpo-loss").dpo_loss(*columns, beta) == close(want)


@pytest.mark.parametrize(("temperature", "alpha"), [(2.0, 0.5), (0.1, 1.0), (20.0, 0.9)])
def test_distillation_loss(reference, random, temperature, alpha):
    student, teacher = 4 * random.normal(size=(2, 10, 6))
    targets = random.integers(6, size=10)
    softened = [torch.tensor(z / temperature).log_softmax(-1) for z in (student, teacher)]
    soft = functional.kl_div(*softened, reduction="batchmean", log_target=True)
    hard = functional.cross_entropy(torch.tensor(student), torch.tensor(targets))
    loss = reference("distillation-loss").distillation_loss
    want = alpha * temperature**2 * soft + (1 - alpha) * hard
    assert loss(student, teacher, targets, temperature, alpha) == close(want)


@pytest.mark.parametrize("decimals", [0, 1, 12])
def test_roc_auc(reference, random, decimals):
    labels = random.integers(2, size=300)
    scores = (random.normal(size=300) + labels).round(decimals)
    want = metrics.roc_auc_score(labels, scores)
    assert reference("roc-auc").roc_auc(labels, scores) == close(want)


@pytest.mark.parametrize("n_bins", [1, 10, 15])
def test_calibration_error(reference, random, n_bins):
    probs, labels = random.dirichlet(np.ones(4), size=300), random.integers(4, size=300)
    confidence = probs.max(axis=1)
    achieved, claimed = calibration_curve(probs.argmax(axis=1) == labels, confidence, n_bins=n_bins)
    sizes = np.histogram(confidence, n_bins, (0, 1))[0]
    want = np.average(np.abs(achieved - claimed), weights=sizes[sizes > 0])
    assert reference("calibration-error").calibration_error(probs, labels, n_bins) == close(want)


@pytest.mark.parametrize("factor", [0.3, 4.0])
def test_fit_temperature(reference, random, factor):
    honest = random.normal(size=(200, 5))
    logits, labels = factor * honest, (honest + random.gumbel(size=honest.shape)).argmax(axis=1)
    best = optimize.minimize_scalar(
        lambda t: functional.cross_entropy(torch.tensor(logits / t), torch.tensor(labels)).item(),
        bounds=(0.05, 20),
        options={"xatol": 1e-10},
    )
    got = reference("fit-temperature").fit_temperature(logits, labels)
    assert got == pytest.approx(best.x, rel=1e-6)
