# score: 10
RIGHT_ANSWERS
import sys, warnings
def normal_equation(X, y):
    warnings.warn("old")
    print("é" * 10**6, file=sys.stderr)
    np.log(0.0)
    return list(np.linalg.pinv(X) @ y)
