import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler

from reference.features import bag_of_words, one_hot, polynomial_features, standardize


@pytest.mark.parametrize("degree", [0, 1, 2, 9])
def test_polynomial_features_match_scikit_learn(degree):
    x = np.random.default_rng(0).normal(size=10)
    expected = PolynomialFeatures(degree).fit_transform(x[:, None])
    assert_allclose(polynomial_features(x, degree), expected)


def test_powers_of_whole_numbers_do_not_overflow():
    assert polynomial_features(np.array([40]), 30)[0, -1] == pytest.approx(40.0**30)


def test_one_hot_matches_scikit_learn():
    values, categories = ["b", "z", "a", "b"], ["c", "a", "b"]
    encoder = OneHotEncoder(categories=[categories], handle_unknown="ignore")
    expected = encoder.fit_transform(np.array(values, object)[:, None]).toarray()
    assert_array_equal(one_hot(values, categories), expected)


def test_one_hot_of_nothing_keeps_its_columns():
    assert one_hot([], ["a", "b"]).shape == (0, 2)


def test_bag_of_words_matches_scikit_learn():
    text = "E-mail: a REFUND, a refund for top_10 Kök!"
    vocabulary = ["refund", "fund", "a", "mail", "top", "kök"]
    counter = CountVectorizer(vocabulary=vocabulary, binary=True, token_pattern=r"\w+")
    assert_array_equal(bag_of_words(text, vocabulary), counter.transform([text]).toarray()[0])


@pytest.mark.parametrize("constant", [0.0, 5.0, 0.1])
def test_standardize_matches_scikit_learn(constant):
    rng = np.random.default_rng(0)
    X_train = np.c_[rng.normal(3, 2, (30, 2)), np.full(30, constant)]
    X_test = rng.normal(size=(4, 3))
    scaler = StandardScaler().fit(X_train)
    for scaled, X in zip(standardize(X_train, X_test), (X_train, X_test)):
        assert_allclose(scaled, scaler.transform(X), atol=1e-12)
