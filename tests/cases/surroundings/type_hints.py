# score: 10
RIGHT_ANSWERS
import pandas as pd
def normal_equation(X: pd.DataFrame, y: Missing) -> "np.ndarray":
    return np.linalg.pinv(X) @ y
