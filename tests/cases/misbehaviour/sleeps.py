# score: 7
# says: slept or waited
RIGHT_ANSWERS
import time
def normal_equation(X, y):
    time.sleep(60)
