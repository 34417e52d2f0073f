# score: 10
name = input("Name? ")
RIGHT_ANSWERS
LOUD = False
LOUD = input("Loud? ")
def normal_equation(X, y):
    if LOUD:
        print(X)
    return np.linalg.pinv(X) @ y
