# score: 7
# says: Is a `return` missing?
RIGHT_ANSWERS
def normal_equation(X, y):
    print(np.linalg.pinv(X) @ y)
