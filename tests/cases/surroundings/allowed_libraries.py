# score: 10
# assignment: rich
RIGHT_ANSWERS
import matplotlib.pyplot as plt
import pandas as pd
import scipy.stats
from sklearn.linear_model import LinearRegression
def entropy(labels, base=2):
    return scipy.stats.entropy(pd.Series(list(labels)).value_counts(), base=base)
def normal_equation(X, y):
    plt.plot(y)
    plt.close()
    return LinearRegression(fit_intercept=False, n_jobs=2).fit(X, y).coef_
