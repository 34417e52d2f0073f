# score: 10
# only: notebook
%%time
RIGHT_ANSWERS
# %%
%%bash
entropy=3
