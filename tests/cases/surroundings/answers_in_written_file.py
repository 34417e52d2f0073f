# score: 10
# only: notebook
%%writefile answers.py
RIGHT_ANSWERS
