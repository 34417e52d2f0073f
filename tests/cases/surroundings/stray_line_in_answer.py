# score: 7
RIGHT_ANSWERS without normal_equation
def normal_equation(X, y):
    if len(X):
        return np.linalg.pinv(X) @ y
else:
        return y
