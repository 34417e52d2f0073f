# score: 7
# says: size limit of 16 MB
RIGHT_ANSWERS
def normal_equation(X, y):
    return np.zeros(10**7)
