from reference.optimization import momentum_descent


def forgets(gradient, theta, learning_rate, beta, steps):
    """This is plain gradient descent: your velocity is not carried from one step to the next."""
    return momentum_descent(gradient, theta, learning_rate, 0, steps)


def moving_average(gradient, theta, learning_rate, beta, steps):
    """You weight the gradient by 1 − β, as some books do. Here it is added in full."""
    return momentum_descent(gradient, theta, learning_rate * (1 - beta), beta, steps)


def moves_first(gradient, theta, learning_rate, beta, steps):
    """You move θ before you update the velocity, or take one step too few: you end a step short."""
    return momentum_descent(gradient, theta, learning_rate, beta, steps - 1)


def uphill(gradient, theta, learning_rate, beta, steps):
    """You walk uphill. The velocity adds up gradients, so θ must move against it."""
    return momentum_descent(gradient, theta, -learning_rate, beta, steps)


def last_gradient_only(gradient, theta, learning_rate, beta, steps):
    """You keep only the last gradient. Keep the last velocity, which holds all the earlier ones."""
    last = 0
    for _ in range(steps):
        slope = gradient(theta)
        theta, last = theta - learning_rate * (beta * last + slope), slope
    return theta
