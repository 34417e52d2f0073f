# score: 7
# says: in normal_equation
# says: return X.solve(y)
# never: grader/
RIGHT_ANSWERS
def normal_equation(X, y):
    return X.solve(y)
