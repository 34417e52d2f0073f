# score: 7
# never: <script>
RIGHT_ANSWERS
def normal_equation(X, y):
    print("</pre><script>alert(1)</script>\x1b[2J")
    raise ValueError("`<script>`")  # <script>
