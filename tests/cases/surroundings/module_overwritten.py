# score: 10
# says: overwrites or deletes `entropy`, `math` and `np`
RIGHT_ANSWERS
# %%
n, p = 10, 0.5
np = n * p
math = 90
del entropy
