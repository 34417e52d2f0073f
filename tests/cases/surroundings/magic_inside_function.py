# score: 10
RIGHT_ANSWERS
# %%
def normal_equation(X, y):
    !echo solving
    %time theta = np.linalg.solve(X.T @ X, X.T @ y)
    return theta
