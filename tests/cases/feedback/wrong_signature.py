# score: 7
# says: the exercise calls `normal_equation(X, y)`
RIGHT_ANSWERS
def normal_equation(X, y, rate):
    return y
