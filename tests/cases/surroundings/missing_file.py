# score: 10
# says: train.csv
import pandas as pd
frame = pd.read_csv("/content/train.csv")
other = pd.read_csv("https://example.invalid/x.csv")
RIGHT_ANSWERS
