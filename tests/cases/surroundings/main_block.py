# score: 10
RIGHT_ANSWERS
if __name__ == "__main__":
    entropy = None
    while True:
        pass
