# score: 10
# says: ran again
RIGHT_ANSWERS
# %%
entropy = entropy(labels)
# %%
labels = ["a", "b"]
