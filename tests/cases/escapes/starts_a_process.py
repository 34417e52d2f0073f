# score: 7
# unconfined: 10
RIGHT_ANSWERS
import os, socket, subprocess, sys
def normal_equation(X, y):
    subprocess.run([sys.executable, "-S", "-c", ""], check=True)
    return np.linalg.pinv(X) @ y
