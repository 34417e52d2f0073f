# score: 8
# says: in nats
# says: costs you only once
RIGHT_ANSWERS
def entropy(labels, base=2):
    return -sum(c / len(labels) * math.log(c / len(labels)) for c in Counter(labels).values())
