# score: 8
# says: does not allow
RIGHT_ANSWERS
import scipy.stats
def entropy(labels, base=2):
    return scipy.stats.entropy(list(Counter(labels).values()), base=base)
