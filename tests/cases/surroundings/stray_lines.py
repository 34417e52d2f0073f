# score: 10
# says: an indent, which was ignored
RIGHT_ANSWERS without normal_equation
)
x = 1
 from numpy.linalg import pinv
def normal_equation(X, y):
    if len(X):
        return pinv(X) @ y
    else:
        return y
 
 That was hard!
