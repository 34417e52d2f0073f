# score: 7
RIGHT_ANSWERS
# %%
def normal_equation(X, y):
    return y
