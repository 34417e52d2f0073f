# score: 10
# says: Skipped
RIGHT_ANSWERS
# %%
import matplotlib.pyplot as plt
plt.plot([entropy([0] * n + [1]) for n in range(9)])
plt.show(block=True)
