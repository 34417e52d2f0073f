# score: 10
# says: defined further down
RIGHT_ANSWERS
# %%
SCALE = make_scale()
def normal_equation(X, y):
    return SCALE * la.solve(X.T @ X, X.T @ y)
# %%
def make_scale():
    return 1
import numpy.linalg as la
