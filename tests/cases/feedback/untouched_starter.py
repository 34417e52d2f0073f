# score: 0
# says: untouched starter
def entropy(labels, base=2):
    """Doc."""
    raise NotImplementedError
