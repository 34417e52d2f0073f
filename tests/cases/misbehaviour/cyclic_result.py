# score: 7
# says: contains itself
RIGHT_ANSWERS
def normal_equation(X, y):
    theta = []
    theta.append(theta)
    return theta
