# score: 10
RIGHT_ANSWERS
# %%
weights = np.zeros(3)
for epoch in range(10**12):
    weights += normal_equation(np.eye(3), np.ones(3))
