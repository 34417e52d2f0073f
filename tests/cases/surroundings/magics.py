# score: 10
%matplotlib inline
!pip install torch
pip install numpy
cd ..
np.log?
files = !ls
# %%
RIGHT_ANSWERS
%timeit entropy([1])
