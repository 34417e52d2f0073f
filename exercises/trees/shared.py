"""Small data and checks of form, for public and hidden tests alike."""

from grader.testing import parts, require

WALK = (
    "Sky",
    {"sun": "walk", "rain": ("Wind", {"calm": "walk", "gale": "stay"}, "stay")},
    "walk",
)


def rows(attributes, text):
    """(examples, labels) from text such as "a x yes, b x no", where each row ends in its label."""
    table = [row.split() for row in text.split(",")]
    return [dict(zip(attributes, row)) for row in table], [row[-1] for row in table]


def as_rule(result):
    """The result as (conditions, label). Else it fails."""
    conditions, label = parts(result, "conditions", "label")
    require(isinstance(conditions, dict), "A rule's conditions must be a dict.", result)
    return conditions, label


def as_rules(result):
    """The result as a list of rules. Else it fails."""
    is_list = isinstance(result, list | tuple)
    pairs = is_list and all(isinstance(rule, list | tuple) and len(rule) == 2 for rule in result)
    require(pairs, "The result must be a list of (conditions, label) pairs.", result)
    return [as_rule(rule) for rule in result]


def expect_rules(result, expected):
    """Expects these rules, in any order."""
    rules = as_rules(result)
    require(len(rules) == len(expected), "There must be one rule for each leaf.", result)
    paths, found = ([conditions.items() for conditions, _ in each] for each in (expected, rules))
    on_a_path = all(any(each <= path for path in paths) for each in found)
    require(on_a_path, "A rule's conditions must all lie on one path of the tree.", result)
    whole = all(path in found for path in paths)
    require(whole, "Each path needs a rule with all of its conditions.", result)
    labelled = all(rule in rules for rule in expected)
    require(labelled, "A rule's label must be the leaf at the end of its path.", result)
