# score: 7
# says: RecursionError
RIGHT_ANSWERS
def normal_equation(X, y):
    return normal_equation(X, y)
