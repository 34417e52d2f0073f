import math
from collections import Counter

import numpy as np
import pytest
import scipy.stats
from sklearn.impute import SimpleImputer
from sklearn.metrics import homogeneity_completeness_v_measure, mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from exercises.datasets import table
from exercises.trees.judging import lecture
from reference import trees

RESTAURANT, TENNIS = table("restaurant"), table("play_tennis")


def restaurant_gain(attribute, base=10):
    return trees.information_gain(RESTAURANT[attribute], RESTAURANT["WillWait"], base)


def sample(rng, count, noise=0.0):
    """Examples whose label depends on the last two of eight yes/no attributes."""
    X = rng.integers(2, size=(count, 8))
    y = (X[:, 6] | X[:, 7]) ^ (rng.random(count) < noise)
    return [dict(zip("abcdefgh", row)) for row in X.tolist()], y.tolist()


def accuracy(predict, examples, labels):
    return np.mean([predict(x) == y for x, y in zip(examples, labels)])


def test_restaurant_entropy():
    labels = RESTAURANT["WillWait"]
    assert round(trees.entropy(labels, 10), 2) == 0.30
    assert round(trees.entropy(labels, 10), 5) == 0.30103
    assert trees.entropy(labels) == pytest.approx(1)
    assert round(trees.entropy(labels, math.e), 3) == 0.693


def test_patrons_gain():
    assert round(restaurant_gain("Patrons"), 5) == 0.16281
    assert round(restaurant_gain("Patrons", 2), 4) == 0.5409


@pytest.mark.parametrize(
    ("attribute", "slide", "computed"),
    [
        ("Alt", 0, 0),
        ("Bar", 0, 0),
        ("Rain", 0, 0),
        ("Type", 0, 0),
        ("Fri", 0.01, 0.0062),
        ("Res", 0.01, 0.0062),
        ("Hun", 0.06, 0.0589),
        ("Est", 0.06, 0.0625),
        ("Patrons", 0.16, 0.1628),
    ],
)
def test_restaurant_gains(attribute, slide, computed):
    assert round(restaurant_gain(attribute), 2) == slide
    assert round(restaurant_gain(attribute), 4) == computed


def test_the_slides_price_gain_is_a_slip():
    assert round(restaurant_gain("Price"), 4) == 0.0589
    assert round(restaurant_gain("Price"), 2) != 0.07


def test_five_attributes_tie_under_full():
    examples, labels, attributes = lecture("restaurant")
    full, labels = zip(*[(x, y) for x, y in zip(examples, labels) if x["Patrons"] == "Full"])
    gains = {a: trees.information_gain([x[a] for x in full], labels) for a in attributes}
    best = {a for a in attributes if math.isclose(gains[a], max(gains.values()))}
    assert best == {"Hun", "Price", "Res", "Type", "Est"}


def test_tennis_numbers():
    assert round(trees.entropy(TENNIS["Play"]), 4) == 0.9457
    expected = {"Outlook": 0.2093, "Temp": 0.1052, "Humidity": 0.1498, "Wind": 0.0328}
    gains = {a: round(trees.information_gain(TENNIS[a], TENNIS["Play"]), 4) for a in expected}
    assert gains == expected


def test_tennis_tree():
    sunny = ("Humidity", {"High": "No", "Normal": "Yes"}, "No")
    rain = ("Wind", {"Weak": "Yes", "Strong": "No"}, "Yes")
    expected = ("Outlook", {"Sunny": sunny, "Overcast": "Yes", "Rain": rain}, "Yes")
    assert trees.id3(*lecture("play_tennis")) == expected


def test_restaurant_trees():
    examples, labels, attributes = data = lecture("restaurant")
    small, large = trees.id3(*data), trees.memorising_tree(*data)
    assert (small[0], small[1]["None"], small[1]["Some"]) == ("Patrons", "No", "Yes")
    assert [len(c) for c, _ in trees.tree_to_rules(large)] == [len(attributes)] * 12
    assert len(trees.tree_to_rules(small)) < 12
    for tree in small, large:
        rules = trees.tree_to_rules(tree)
        assert [trees.classify(tree, x) for x in examples] == labels
        assert [trees.apply_rules(rules, x, None) for x in examples] == labels


def test_an_unseen_value_gets_the_majority_of_its_node():
    tree = trees.id3(*lecture("play_tennis"))
    assert trees.classify(tree, {"Outlook": "Snow"}) == "Yes"
    assert trees.classify(tree, {"Outlook": "Sunny", "Humidity": "Low"}) == "No"


@pytest.mark.parametrize("seed", range(5))
def test_measures_match_scipy_and_sklearn(seed):
    values, labels = np.random.default_rng(seed).integers([[5], [3]], size=(2, 40))
    counts = list(Counter(labels).values())
    assert trees.entropy(labels) == pytest.approx(scipy.stats.entropy(counts, base=2))
    gain = trees.information_gain(values, labels, math.e)
    assert gain == pytest.approx(mutual_info_score(labels, values))
    completeness = homogeneity_completeness_v_measure(labels, values)[1]
    assert trees.gain_ratio(values, labels) == pytest.approx(completeness)


@pytest.mark.parametrize("seed", range(5))
def test_threshold_matches_a_sklearn_stump(seed):
    rng = np.random.default_rng(seed)
    values = rng.integers(30, size=60)
    labels = values + rng.normal(0, 6, 60) > 12
    stump = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(values[:, None], labels)
    impurity, sizes = stump.tree_.impurity, stump.tree_.n_node_samples
    expected = stump.tree_.threshold[0], impurity[0] - impurity[1:] @ sizes[1:] / 60
    assert trees.best_threshold(values, labels) == pytest.approx(expected)


def test_id3_matches_sklearn_on_yes_no_attributes():
    examples, labels = sample(np.random.default_rng(0), 80)
    X = [list(x.values()) for x in examples]
    model = DecisionTreeClassifier(criterion="entropy", random_state=0).fit(X, labels)
    tree = trees.id3(examples, labels, "abcdefgh")
    assert tree[0] == "abcdefgh"[model.tree_.feature[0]]
    assert len(trees.tree_to_rules(tree)) == model.get_n_leaves()


def test_filling_matches_sklearn_within_each_class():
    values = [1, 1, 2, None, 3, None, 3, 2]
    imputer = SimpleImputer(strategy="most_frequent")
    by_class = imputer.fit_transform(np.array(values, float).reshape(2, 4).T)
    assert trees.fill_missing(values, "aaaabbbb") == by_class.T.ravel().tolist()


def test_id3_generalises_better_than_memorising():
    rng = np.random.default_rng(0)
    train, test = sample(rng, 40), sample(rng, 300)
    small, large = trees.id3(*train, "abcdefgh"), trees.memorising_tree(*train, "abcdefgh")
    assert accuracy(lambda x: trees.classify(small, x), *test) == 1
    assert accuracy(lambda x: trees.classify(large, x), *test) < 0.8


def test_post_pruning_repairs_overfitting():
    rng = np.random.default_rng(0)
    train, validation, test = sample(rng, 100, 0.2), sample(rng, 200, 0.2), sample(rng, 300)
    tree = trees.id3(*train, "abcdefgh")
    rules = trees.post_prune(tree, *validation)
    before = accuracy(lambda x: trees.classify(tree, x), *test)
    assert accuracy(lambda x: trees.apply_rules(rules, x, tree[2]), *test) > before + 0.05
