# score: 7
# says: `m` is undefined because
# says: could not read train.csv
RIGHT_ANSWERS
# %%
data = open("train.csv").read()
m = len(data)
def normal_equation(X, y):
    return np.linalg.solve(X.T @ X / m, X.T @ y / m)
