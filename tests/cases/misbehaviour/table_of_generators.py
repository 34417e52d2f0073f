# score: 7
# assignment: open
RIGHT_ANSWERS
import pandas as pd
def normal_equation(X, y):
    return pd.Series([(x for x in y)] * 2)
