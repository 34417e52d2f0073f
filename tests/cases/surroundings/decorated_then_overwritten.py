# score: 10
RIGHT_ANSWERS without normal_equation
def logged(function):
    return function
@logged
def normal_equation(X, y):
    return np.linalg.pinv(X) @ y
normal_equation = "done"
