# score: 10
import torch
import seaborn as sns
from sklearn.svm import SVC
import scipy.stats, numpy as np
# %%
RIGHT_ANSWERS
