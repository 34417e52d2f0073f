from reference.trees import classify


def _walk(tree, example, otherwise):
    while isinstance(tree, tuple):
        value = example[tree[0]]
        tree = tree[1][value] if value in tree[1] else otherwise(tree, value)
    return tree


def no_fallback(tree, example):
    """You assume that every value has a branch. A new example can bring one that has none."""
    return _walk(tree, example, lambda node, value: node[1][value])


def root_majority(tree, example):
    """For an unseen value you give the root's majority. Use the node where you got stuck."""
    return _walk(tree, example, lambda node, value: tree[2])


def first_branch(tree, example):
    """For an unseen value you follow the first branch. The node itself holds the answer."""
    return _walk(tree, example, lambda node, value: next(iter(node[1].values())))


def one_step(tree, example):
    """You go down only one level. A branch may lead to another node, with its own question."""
    return tree[1].get(example[tree[0]], tree[2]) if isinstance(tree, tuple) else tree


def zero_is_missing(tree, example):
    """A leaf with the label 0 is taken for a missing branch, because 0 counts as false."""
    while isinstance(tree, tuple):
        tree = tree[1].get(example[tree[0]]) or tree[2]
    return classify(tree, example)
