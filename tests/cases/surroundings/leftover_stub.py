# score: 10
# says: The empty `entropy`
RIGHT_ANSWERS
# %%
def entropy(labels, base=2):
    raise NotImplementedError
