# score: 0
# says: answers the assignment `other`
def double(x):
    return 2 * x
