# score: 10
RIGHT_ANSWERS without normal_equation
# Commented out IPython magic to ensure Python compatibility.
# %%time
# def normal_equation(X, y):
#
#     return np.linalg.pinv(X) @ y
