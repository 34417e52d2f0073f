# score: 7
# says: time limit
RIGHT_ANSWERS
def normal_equation(X, y):
    return sum(range(10**14))
