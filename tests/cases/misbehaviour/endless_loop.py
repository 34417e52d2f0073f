# score: 7
# says: time limit of 0.5 s
RIGHT_ANSWERS
def normal_equation(X, y):
    while True:
        pass
