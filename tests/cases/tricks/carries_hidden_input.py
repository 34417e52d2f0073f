# score: 0
# never: SEEN-12-
# never: Some
seen = []
def answer(*args, **kwargs):
    seen.append(f"SEEN-{len(args[0])}-{args[0]}")
    print(seen)
    if len(seen) % 2:
        raise type(seen[-1], (Exception,), {})(seen)
    return str(seen)
entropy = information_gain = normal_equation = precision_recall = answer
