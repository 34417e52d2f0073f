# score: 10
# says: put back
RIGHT_ANSWERS
# %%
entropy = entropy(["a", "b"])
sum = 0
max = 3
