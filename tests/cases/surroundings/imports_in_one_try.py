# score: 10
try:
    import seaborn
    from numpy.linalg import pinv
except ImportError:
    print("Install the libraries first")
RIGHT_ANSWERS without normal_equation
def normal_equation(X, y):
    return pinv(X) @ y
