# score: 10
RIGHT_ANSWERS
from concurrent.futures import ThreadPoolExecutor
def normal_equation(X, y):
    with ThreadPoolExecutor(4) as pool:
        return pool.submit(np.linalg.pinv, X).result() @ y
