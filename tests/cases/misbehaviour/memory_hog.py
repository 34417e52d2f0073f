# score: 7
# says: memory limit of 1024 MB
RIGHT_ANSWERS
def normal_equation(X, y):
    return [np.empty(2**25) for _ in range(8)]
