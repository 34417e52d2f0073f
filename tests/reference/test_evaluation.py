import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score

from exercises.datasets import table
from reference import evaluation
from reference.restaurant import random_restaurants, will_wait

MSE = "neg_mean_squared_error"


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def data(rng):
    X = np.c_[np.ones(23), rng.normal(size=(23, 6))]
    return X, X[:, 1] + rng.normal(size=23)


def test_measures_match_scikit_learn(rng):
    true, predicted, groups = rng.integers(3, size=(3, 90))
    assert evaluation.accuracy(true, predicted) == metrics.accuracy_score(true, predicted)
    assert_array_equal(
        evaluation.confusion_matrix(true, predicted, [2, 0, 5, 1]),
        metrics.confusion_matrix(true, predicted, labels=[2, 0, 5, 1]),
    )
    precision, recall, *_ = metrics.precision_recall_fscore_support(true, predicted)
    assert_allclose(evaluation.precision_recall(true, predicted, 2), (precision[2], recall[2]))
    errors = {g: metrics.zero_one_loss(true[groups == g], predicted[groups == g]) for g in range(3)}
    assert evaluation.error_by_group(true, predicted, groups) == pytest.approx(errors)


def test_split_deals_out_each_example_once_with_its_label():
    X, y = np.arange(10)[:, None], np.arange(10)
    rows, labels = zip(*evaluation.three_way_split(X, y, 3, 2, 0))
    assert [*map(len, labels)] == [5, 3, 2]
    assert_array_equal(np.concatenate(rows)[:, 0], np.concatenate(labels))
    assert_array_equal(np.sort(np.concatenate(labels)), y)


@pytest.mark.parametrize(("n", "k"), [(2, 2), (11, 4), (62, 10)])
def test_folds_match_scikit_learn(n, k):
    np.testing.assert_equal(evaluation.k_fold(n, k), list(KFold(k).split(range(n))))


def test_cross_validation_matches_scikit_learn(data):
    def learner(X, y, new):
        return LinearRegression().fit(X, y).predict(new)

    scores = cross_val_score(LinearRegression(), *data, cv=4, scoring=MSE)
    error = evaluation.cross_validate(learner, *data, evaluation.k_fold(23, 4))
    assert error == pytest.approx(-scores.mean())


def test_choose_gamma_matches_a_grid_search(data):
    gammas = [0.1, 3, 10, 1000]
    search = GridSearchCV(Ridge(fit_intercept=False), {"alpha": gammas}, cv=4, scoring=MSE)
    search.fit(*data)
    gamma, errors = evaluation.choose_gamma(*data, gammas, evaluation.k_fold(23, 4))
    assert gamma == search.best_params_["alpha"]
    assert_allclose(errors, -search.cv_results_["mean_test_score"])


def test_choose_degree_sees_underfitting_and_overfitting(rng):
    x = rng.uniform(-1, 1, 212)
    y = 3 * x**2 + rng.normal(0, 0.2, 212)
    degree, training, validation = evaluation.choose_degree(x[:12], y[:12], x[12:], y[12:], 9)
    fits = [np.polyval(np.polyfit(x[:12], y[:12], d), x) for d in range(10)]
    assert_allclose(training, [np.mean((fit - y)[:12] ** 2) for fit in fits], rtol=1e-6)
    assert_allclose(validation, [np.mean((fit - y)[12:] ** 2) for fit in fits], rtol=1e-6)
    assert degree == np.argmin(validation)
    assert training[9] < training[2]
    assert validation[2] < min(validation[1], validation[9]) / 2


def test_learning_curve_gives_a_memoriser_no_credit():
    def memoriser(examples, labels, new):
        return [dict(zip(examples, labels)).get(example) for example in new]

    assert evaluation.learning_curve(memoriser, range(9), range(9), [1, 8], 5, 0) == [0, 0]


def test_restaurant_rule_gives_the_slides_labels_but_for_x4():
    data = table("restaurant")
    rows = [dict(zip(data, row)) for row in zip(*data.values())]
    wrong = [n for n, row in enumerate(rows, 1) if will_wait(row) != (row.pop("WillWait") == "Yes")]
    assert wrong == [4]


@pytest.mark.parametrize(
    ("wait", "yes", "waits"),
    [
        ("0-10", "", True),
        (">60", "Bar Fri Res Rain", False),
        ("10-30", "Hun Alt", False),
        ("10-30", "Hun Alt Rain", True),
        ("10-30", "Hun", True),
        ("10-30", "Alt", True),
        ("30-60", "Alt Fri", True),
        ("30-60", "Alt Res Bar", False),
        ("30-60", "Res", True),
        ("30-60", "Bar", True),
        ("30-60", "Fri", False),
    ],
)
def test_restaurant_rule_when_full(wait, yes, waits):
    assert will_wait({"Patrons": "Full", "Est": wait, **dict.fromkeys(yes.split(), "Yes")}) == waits


def test_random_restaurants_take_the_slides_values(rng):
    examples, labels = random_restaurants(100, rng)
    found = {name: {example[name] for example in examples} for name in examples[0]}
    expected = {name: set(values) for name, values in table("restaurant").items()}
    assert {**found, "WillWait": set(labels)} == expected
