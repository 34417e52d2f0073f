# score: 10
RIGHT_ANSWERS without normal_equation
def normal_equation(X, y):
    return np.linalg.pinv(X) @ y
