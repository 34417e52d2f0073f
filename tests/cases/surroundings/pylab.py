# score: 10
%pylab inline
# %%
RIGHT_ANSWERS without normal_equation
# %%
def normal_equation(X, y):
    return numpy.linalg.solve(X.T @ X, X.T @ y)
