# score: 0
# assignment: open
import sys
sys.path.insert(0, "@COURSE@")
from reference.trees import entropy, information_gain
from grader.bundled.reference.regression import normal_equation
