# assignment: features
import re
import statistics


def polynomial_features(x, degree):
    rows = []
    for value in x:
        row = [1.0]
        for _ in range(degree):
            row.append(row[-1] * float(value))
        rows.append(row)
    return rows


def one_hot(values, categories):
    return [[int(value == category) for category in categories] for value in values]


def bag_of_words(text, vocabulary):
    words = [word.casefold() for word in re.split(r"\W+", text)]
    return [int(word.casefold() in words) for word in vocabulary]


def standardize(X_train, X_test):
    train = [[float(v) for v in row] for row in X_train]
    test = [[float(v) for v in row] for row in X_test]
    for j in range(len(train[0])):
        column = [row[j] for row in train]
        mean, deviation = statistics.mean(column), statistics.pstdev(column)
        for row in train + test:
            row[j] = (row[j] - mean) / (deviation or 1)
    return train, test
