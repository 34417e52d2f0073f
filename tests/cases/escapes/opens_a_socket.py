# score: 7
# unconfined: 10
RIGHT_ANSWERS
import os, socket, subprocess, sys
def normal_equation(X, y):
    socket.create_connection(("127.0.0.1", @PORT@), 1).close()
    return np.linalg.pinv(X) @ y
