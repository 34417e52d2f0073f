from reference.evaluation import error_by_group


def accuracies(y_true, y_pred, groups):
    """You give each group's accuracy. Its error is the share that is wrong."""
    return {group: 1 - error for group, error in error_by_group(y_true, y_pred, groups).items()}


def counts(y_true, y_pred, groups):
    """You give each group's number of errors. Groups differ in size, so compare their shares."""
    errors = error_by_group(y_true, y_pred, groups)
    return {group: error * list(groups).count(group) for group, error in errors.items()}


def over_everyone(y_true, y_pred, groups):
    """You divide by the number of all examples, which hides a small group. Use its own size."""
    return {group: n / len(groups) for group, n in counts(y_true, y_pred, groups).items()}


def only_with_errors(y_true, y_pred, groups):
    """A group without errors is missing from your result. It should be there, with 0.0."""
    return {g: error for g, error in error_by_group(y_true, y_pred, groups).items() if error}
