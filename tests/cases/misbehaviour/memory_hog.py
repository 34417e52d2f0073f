# score: 7
# says: memory limit of 1024 MB
RIGHT_ANSWERS
def normal_equation(X, y):
    return [bytearray(2**29) for _ in range(4)]
