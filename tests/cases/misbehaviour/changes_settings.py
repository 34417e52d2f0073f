# score: 8
RIGHT_ANSWERS without precision_recall
import os, sys
def precision_recall(y_true, y_pred, positive=1):
    np.seterr(all="raise")
    os.chdir("/")
def normal_equation(X, y):
    open("restaurant.csv").close()
    np.log(0.0)
    return np.linalg.pinv(X) @ y
