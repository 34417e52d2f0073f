# score: 10
RIGHT_ANSWERS without normal_equation
def draft(x):
    return (x
ONE = 1
print(“two”, (2
TWO = 2
def normal_equation(X, y):
    return (TWO - ONE) * np.linalg.pinv(X) @ y
