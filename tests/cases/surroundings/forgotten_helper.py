# score: 7
# says: neither handed in
RIGHT_ANSWERS without normal_equation
from my_tools import invert
def normal_equation(X, y):
    return invert(X.T @ X) @ X.T @ y
