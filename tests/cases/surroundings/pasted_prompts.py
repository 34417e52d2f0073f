# score: 10
# only: notebook
RIGHT_ANSWERS without normal_equation
# %%

In [7]: def gram(X):
   ...:     return X.T @ X
# %%
>>> from numpy.linalg import solve
>>> def normal_equation(X, y):
...     return solve(gram(X), X.T @ y)
...
