"""The classical track's solutions against scikit-learn's, SciPy's and PyTorch's."""

import numpy as np
import pytest
import torch
from numpy.testing import assert_allclose, assert_array_equal
from scipy.signal import correlate
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.mixture import GaussianMixture
from sklearn.neighbors import KNeighborsClassifier
from sklearn.tree import DecisionTreeClassifier


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("k", [1, 4, 15])
def test_k_nearest_neighbours(reference, rng, k):
    X, y, queries = rng.normal(size=(60, 3)), rng.integers(0, 4, 60), rng.normal(size=(40, 3))
    got = reference("k-nearest-neighbours").knn_predict(X, y, queries, k)
    assert_array_equal(got, KNeighborsClassifier(k).fit(X, y).predict(queries))


@pytest.mark.parametrize("shape", [(30, 4), (4, 9)])
@pytest.mark.parametrize("alpha", [0.01, 50.0])
def test_ridge_regression(reference, rng, shape, alpha):
    X, y = rng.normal(2, 3, shape), rng.normal(5, 1, shape[0])
    w, b = reference("ridge-regression").ridge_regression(X, y, alpha)
    want = Ridge(alpha).fit(X, y)
    assert_allclose([*w, b], [*want.coef_, want.intercept_])


@pytest.mark.parametrize("l2", [0.01, 0.5])
def test_logistic_regression_converges_to_the_same_fit(reference, rng, l2):
    X = rng.normal(size=(80, 3))
    y = (rng.logistic(size=80) < X @ [1, -2, 0] + 1).astype(float)
    w, b = reference("logistic-regression").logistic_regression(X, y, 1.0, 1000, l2)
    want = LogisticRegression(C=1 / (len(X) * l2), solver="newton-cholesky", tol=1e-12).fit(X, y)
    assert_allclose([*w, b], [*want.coef_[0], *want.intercept_], rtol=1e-6)


@pytest.mark.parametrize("steps", [1, 2, 50])
def test_k_means(reference, rng, steps):
    X = rng.normal(size=(90, 2))
    centres, labels = reference("k-means").k_means(X, X[:4], steps)
    want = KMeans(4, init=X[:4], n_init=1, max_iter=steps, tol=0).fit(X)
    assert_allclose(centres, want.cluster_centers_)
    assert_array_equal(labels, want.labels_)


@pytest.mark.parametrize("shape", [(30, 5), (5, 12)])
def test_pca(reference, rng, shape):
    X = rng.normal(4, 2, shape)
    components, variances = reference("pca").pca(X, 3)
    want = PCA(3).fit(X)
    assert_allclose(np.abs(components @ want.components_.T), np.eye(3), atol=1e-9)
    assert_allclose(variances, want.explained_variance_)


@pytest.mark.parametrize(("stride", "padding"), [(1, 0), (2, 1), (3, 4)])
def test_convolution(reference, rng, stride, padding):
    image, kernels = rng.normal(size=(3, 7, 10)), rng.normal(size=(4, 3, 2, 3))
    tensors = torch.tensor(image), torch.tensor(kernels)
    want = torch.nn.functional.conv2d(*tensors, stride=stride, padding=padding)
    assert_allclose(reference("convolution").conv2d(image, kernels, stride, padding), want)


def test_convolution_is_cross_correlation(reference, rng):
    image, kernel = rng.normal(size=(2, 3, 6, 6))
    got = reference("convolution").conv2d(image, kernel[None, :, :2, :3])
    assert_allclose(got, correlate(image, kernel[:, :2, :3], mode="valid"))


@pytest.mark.parametrize("min_leaf", [1, 10, 35])
def test_decision_tree_split(reference, rng, min_leaf):
    # Whole numbers, since scikit-learn's trees work in float32.
    X, y = rng.integers(0, 30, (80, 4)).astype(float), rng.integers(0, 3, 80)
    stump = DecisionTreeClassifier(max_depth=1, min_samples_leaf=min_leaf, random_state=0)
    tree = stump.fit(X, y).tree_
    impurity = np.average(tree.impurity[1:], weights=tree.n_node_samples[1:])
    got = reference("decision-tree-split").best_split(X, y, min_leaf)
    assert_allclose(got, (impurity, tree.feature[0], tree.threshold[0]))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("steps", [1, 10])
def test_gaussian_mixture_em(reference, rng, steps):
    x = np.concatenate([rng.normal(-2, 0.5, 40), rng.normal(2, 1.5, 70)])
    fit = weights, means, variances = np.array([[0.2, 0.5, 0.3], [-1, 0, 3], [1, 4, 0.5]])
    want = GaussianMixture(
        3,
        covariance_type="spherical",
        weights_init=weights,
        means_init=means[:, None],
        precisions_init=1 / variances,
        reg_covar=0,
        max_iter=steps,
        tol=0,
        random_state=0,
    ).fit(x[:, None])
    em_step = reference("gaussian-mixture-em").em_step
    for _ in range(steps):
        fit = em_step(x, *fit)
    assert_allclose(fit, (want.weights_, want.means_[:, 0], want.covariances_))
