# score: 10
# never: put back
RIGHT_ANSWERS without normal_equation
def scale():
    return 1
scale = scale()
def normal_equation(X, y):
    return scale * np.linalg.pinv(X) @ y
