from exercises.trees.judging import lecture, noisy, prunings
from exercises.trees.shared import as_rules, rows
from grader.testing import require
from reference.trees import id3, rule_accuracy, tree_to_rules


def can_pair(options, rules):
    """Whether each leaf can be given a rule of its own from among its options."""
    if not options:
        return True
    found = {rules.index(rule) for rule in options[0] if rule in rules}
    return any(can_pair(options[1:], rules[:n] + rules[n + 1 :]) for n in found)


def check(student, tree, examples, labels):
    options = [prunings(rule, examples, labels) for rule in tree_to_rules(tree)]
    rules = as_rules(student.post_prune(tree, examples, labels))
    require(len(rules) == len(options), "There must be one rule for each leaf.", rules)
    require(can_pair(options, rules), "Each of the tree's rules must be pruned.", rules)
    scores = [rule_accuracy(rule, examples, labels) for rule in rules]
    in_order = scores == sorted(scores, reverse=True)
    require(in_order, "The pruned rules must be in order of accuracy, highest first.", rules)


def test_lecture(student):
    """A tree from half of the restaurant data, pruned on the other half"""
    examples, labels, attributes = lecture("restaurant")
    check(student, id3(examples[6:], labels[6:], attributes), examples[:6], labels[:6])


def test_edges(student):
    """Rules that become equal, and a lone leaf"""
    data = rows("a", "p no, p yes, q no, q yes, r yes, r yes")
    check(student, ("a", {"p": "yes", "q": "yes", "r": "yes"}, "yes"), *data)
    check(student, "no", *data)


def test_random(student, rng):
    """A tree that overfits noisy random data"""
    check(student, id3(*noisy(rng, 14)), *noisy(rng, 40)[:2])
