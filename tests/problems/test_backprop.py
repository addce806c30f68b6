"""The backpropagation track's solutions agree with PyTorch."""

import numpy as np
import pytest
import torch
from torch.nn import functional
from torch.optim import lr_scheduler

SHAPES = [(5,), (3, 5), (2, 3, 5)]


@pytest.fixture
def random():
    return np.random.default_rng(0)


def leaves(*arrays):
    return [torch.tensor(array, requires_grad=True) for array in arrays]


def assert_same(arrays, tensors, rtol=1e-9):
    for array, tensor in zip(arrays, tensors, strict=True):
        np.testing.assert_allclose(array, tensor.detach().numpy(), rtol, 1e-12, strict=True)


@pytest.mark.parametrize("shape", SHAPES)
def test_linear_backward(reference, random, shape):
    x, w = random.normal(size=shape), random.normal(size=(5, 4))
    grad_out = random.normal(size=(*shape[:-1], 4))
    inputs = leaves(x, w, np.zeros(4))
    out = functional.linear(inputs[0], inputs[1].T, inputs[2])
    want = torch.autograd.grad(out, inputs, torch.tensor(grad_out))
    assert_same(reference("linear-backward").linear_backward(x, w, grad_out), want)


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_softmax_backward(reference, random, axis):
    logits, grad_out = 3 * random.normal(size=(2, 3, 4, 5))
    inputs = leaves(logits)
    probs = inputs[0].softmax(axis)
    got = reference("softmax-backward").softmax_backward(probs.detach().numpy(), grad_out, axis)
    assert_same([got], torch.autograd.grad(probs, inputs, torch.tensor(grad_out)))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("eps", [1e-5, 0.5])
def test_layer_norm_backward(reference, random, shape, eps):
    x, grad_out = random.normal(size=(2, *shape))
    gamma = random.normal(size=5)
    inputs = leaves(x, gamma, np.zeros(5))
    out = functional.layer_norm(inputs[0], (5,), inputs[1], inputs[2], eps)
    want = torch.autograd.grad(out, inputs, torch.tensor(grad_out))
    assert_same(reference("layer-norm-backward").layer_norm_backward(x, gamma, grad_out, eps), want)


def test_autograd(reference, random):
    def formula(a, b, c):
        shared = (a * b - 0.5).tanh()
        return (2 - shared * c) ** 3 + 3 * shared * (1 + a * a) ** -0.5 - b

    point = random.normal(size=3)
    values = list(map(reference("autograd").Value, point.tolist()))
    formula(*values).backward()
    inputs = leaves(*point)
    assert_same([value.grad for value in values], torch.autograd.grad(formula(*inputs), inputs))


@pytest.mark.parametrize("nesterov", [False, True])
def test_momentum(reference, random, nesterov):
    step = reference("momentum").momentum_step
    param, velocity = random.normal(size=(3, 4)), np.zeros((3, 4))
    [theirs] = leaves(param)
    optimiser = torch.optim.SGD([theirs], lr=0.01, momentum=0.9, nesterov=nesterov)
    for grad in random.normal(size=(10, 3, 4)):
        theirs.grad = torch.tensor(grad)
        optimiser.step()
        param, velocity = step(param, grad, velocity, nesterov=nesterov)
        assert_same([param, velocity], [theirs, optimiser.state[theirs]["momentum_buffer"]])


@pytest.mark.parametrize("scale", [1e-8, 1, 1e5])
@pytest.mark.parametrize("settings", [(), (0.1, 0.5, 0.95, 1e-3)])
def test_adam_step(reference, random, scale, settings):
    step = reference("adam-step").adam_step
    param, m, v = random.normal(size=(3, 4)), np.zeros((3, 4)), np.zeros((3, 4))
    [theirs] = leaves(param)
    options = {"lr": settings[0], "betas": settings[1:3], "eps": settings[3]} if settings else {}
    optimiser = torch.optim.Adam([theirs], **options)
    for t, grad in enumerate(scale * random.normal(size=(10, 3, 4)), start=1):
        theirs.grad = torch.tensor(grad)
        optimiser.step()
        param, m, v = step(param, grad, m, v, t, *settings)
        state = optimiser.state[theirs]
        assert_same([param, m, v], [theirs, state["exp_avg"], state["exp_avg_sq"]])


@pytest.mark.parametrize("options", [{}, {"lr": 0.1, "weight_decay": 0.5}])
def test_adamw_step(reference, random, options):
    step = reference("adamw-step").adamw_step
    params = {"w": random.normal(size=(3, 4)), "b": random.normal(size=4)}
    ms = vs = {key: np.zeros_like(param) for key, param in params.items()}
    w, b = leaves(*params.values())
    optimiser = torch.optim.AdamW([{"params": [w]}, {"params": [b], "weight_decay": 0}], **options)
    for t in range(1, 11):
        grads = {key: random.normal(size=param.shape) for key, param in params.items()}
        w.grad, b.grad = map(torch.tensor, grads.values())
        optimiser.step()
        params, ms, vs = step(params, grads, ms, vs, t, **options)
        assert_same(params.values(), [w, b])


@pytest.mark.parametrize("max_norm", [1.0, 100.0])
def test_clip_global_norm(reference, random, max_norm):
    grads = [random.normal(size=shape) for shape in SHAPES]
    params = leaves(*grads)
    for param, grad in zip(params, grads, strict=True):
        param.grad = torch.tensor(grad)
    want = torch.nn.utils.clip_grad_norm_(params, max_norm)
    clipped, norm = reference("clip-global-norm").clip_global_norm(grads, max_norm)
    # PyTorch adds 1e-6 to the norm before it divides.
    assert_same([*clipped, norm], [*(param.grad for param in params), want], rtol=1e-6)


def test_lr_schedule(reference):
    learning_rate = reference("lr-schedule").learning_rate
    optimiser = torch.optim.SGD(leaves(np.zeros(1)), lr=0.5)
    phases = [
        lr_scheduler.LambdaLR(optimiser, lambda step: step / 10),
        lr_scheduler.CosineAnnealingLR(optimiser, T_max=40, eta_min=0.05),
    ]
    schedule = lr_scheduler.SequentialLR(optimiser, phases, milestones=[10])
    for step in range(51):
        assert learning_rate(step, 0.5, 10, 50, 0.05) == pytest.approx(schedule.get_last_lr()[0])
        optimiser.step()
        schedule.step()


def test_train_mlp(reference, random):
    shapes = [(3, 6), (6, 5), (5, 4)]
    layers = [(random.normal(size=shape), random.normal(size=shape[1])) for shape in shapes]
    x, labels = random.normal(size=(30, 3)), random.integers(4, size=30)
    params = leaves(*(array for layer in layers for array in layer))
    w1, b1, w2, b2, w3, b3 = params
    optimiser = torch.optim.SGD(params, lr=0.2)
    trained, losses = reference("train-mlp").train_mlp(layers, x, labels, 0.2, 25)
    assert len(losses) == 25
    for ours in losses:
        logits = ((torch.tensor(x) @ w1 + b1).tanh() @ w2 + b2).tanh() @ w3 + b3
        loss = functional.cross_entropy(logits, torch.tensor(labels))
        assert ours == pytest.approx(loss.item(), rel=1e-9)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    assert_same([array for layer in trained for array in layer], params)
