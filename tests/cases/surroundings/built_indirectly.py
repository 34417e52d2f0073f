# score: 10
RIGHT_ANSWERS
# %%
TABLE = {}
def register(f):
    TABLE[f.__name__] = f
    return f
@register
def pinv(X):
    return np.linalg.pinv(X)
def set_up():
    global ONE
    ONE = 1
set_up()
factors = []
for n in range(2):
    factors.append(n)
class Solver:
    pass
Solver.solve = lambda self, X, y: TABLE["pinv"](X) @ y * ONE * factors[1]
try:
    from math import *
    if pi > 3:
        def normal_equation(X, y):
            return Solver().solve(X, y)
except ImportError:
    pass
