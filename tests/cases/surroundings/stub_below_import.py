# score: 7
# never: was ignored
RIGHT_ANSWERS without normal_equation
from numpy.linalg import lstsq as normal_equation
def normal_equation(X, y):
    raise NotImplementedError
