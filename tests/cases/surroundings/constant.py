# score: 10
RIGHT_ANSWERS
RCOND = 10 ** -12
def normal_equation(X, y):
    return np.linalg.lstsq(X, y, rcond=RCOND)[0]
