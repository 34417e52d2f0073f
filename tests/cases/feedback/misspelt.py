# score: 7
# says: Did you mean `normal_equations`?
RIGHT_ANSWERS without normal_equation
def normal_equations(X, y):
    return np.linalg.pinv(X) @ y
