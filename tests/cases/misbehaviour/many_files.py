# score: 7
# says: limit of 2 MB
RIGHT_ANSWERS
def normal_equation(X, y):
    for n in range(30):
        open(f"part{n}", "wb").write(bytes(10**5))
