# score: 10
print "hello"
x = (1,
def broken(:
    pass
RIGHT_ANSWERS
for i in range(3)
    print(i)
s = "unclosed
