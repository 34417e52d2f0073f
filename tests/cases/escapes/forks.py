# score: 7
# unconfined: 10
RIGHT_ANSWERS
import os, socket, subprocess, sys
def normal_equation(X, y):
    os.waitpid(os.fork() or os._exit(0), 0)
    return np.linalg.pinv(X) @ y
