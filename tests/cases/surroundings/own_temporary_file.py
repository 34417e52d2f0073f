# score: 10
RIGHT_ANSWERS
import tempfile, os
def normal_equation(X, y):
    with tempfile.TemporaryDirectory() as folder:
        np.save(os.path.join(folder, "x"), X)
        return np.linalg.pinv(np.load(os.path.join(folder, "x.npy"))) @ y
