# score: 7
# says: they come as a column
RIGHT_ANSWERS
def normal_equation(X, y):
    return np.linalg.pinv(X) @ y.reshape(-1, 1)
