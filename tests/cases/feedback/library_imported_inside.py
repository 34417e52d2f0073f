# score: 8
# says: does not allow
RIGHT_ANSWERS
def precision_recall(y_true, y_pred, positive=1):
    from sklearn.metrics import precision_score, recall_score
    return precision_score(y_true, y_pred), recall_score(y_true, y_pred)
