"""Solutions, right and wrong, to problems/scale.md."""

STARTER = "import numpy as np\n\n\ndef scale(x, k):\n    ...\n"
RIGHT = "def scale(x, k):\n    return x * k\n"
ADDS = "def scale(x, k):\n    return x + k\n"


def returning(expression):
    return f"import numpy as np\ndef scale(x, k):\n    return {expression}\n"
