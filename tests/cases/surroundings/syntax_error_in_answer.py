# score: 7
# says: has a syntax error
RIGHT_ANSWERS without normal_equation
def normal_equation(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y
