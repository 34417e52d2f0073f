# score: 7
# says: limit of 2 MB
RIGHT_ANSWERS
def normal_equation(X, y):
    open("big", "wb").write(bytes(3 * 2**20))
