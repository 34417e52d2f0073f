from reference.optimization import minibatches, stochastic_descent


def same_shuffle(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    """Every epoch has the same batches, as the same seed gives the same shuffle. Vary it."""
    for _ in range(epochs):
        theta = stochastic_descent(gradient, X, y, theta, learning_rate, batch_size, 1, seed)
    return theta


def one_epoch(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    """You pass over the data only once. A generator is empty after that: each epoch needs one."""
    epochs = min(epochs, 1)
    return stochastic_descent(gradient, X, y, theta, learning_rate, batch_size, epochs, seed)


def step_an_epoch(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    """You take one step in each epoch. There should be one for each batch."""
    for epoch in range(epochs):
        batch = next(minibatches(X, y, batch_size, seed + epoch))
        theta = theta - learning_rate * gradient(*batch, theta)
    return theta


def whole_data(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    """You give `gradient` all of `X` and `y`. It should see only the batch."""
    for _ in range(epochs * (len(y) // batch_size)):
        theta = theta - learning_rate * gradient(X, y, theta)
    return theta


def averages_again(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    """You divide the step by the batch size, but `gradient` has averaged already."""
    rate = learning_rate / batch_size
    return stochastic_descent(gradient, X, y, theta, rate, batch_size, epochs, seed)


def ignores_seed(gradient, X, y, theta, learning_rate, batch_size, epochs, seed):
    """Your shuffles are the same whatever `seed` is. They should depend on it."""
    return stochastic_descent(gradient, X, y, theta, learning_rate, batch_size, epochs, 0)
