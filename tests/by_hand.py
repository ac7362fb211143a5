"""The answer to each kind of practice problem, from definitions and without `lecture`.

Derivatives come from dual numbers, which share nothing with backpropagation.
"""

import math
from itertools import product


class Dual:
    """A value, and how fast it changes with one chosen input."""

    def __init__(self, value, slope=0):
        self.value, self.slope = value, slope

    def __add__(self, other):
        return Dual(self.value + dual(other).value, self.slope + dual(other).slope)

    def __mul__(self, other):
        other = dual(other)
        slope = self.slope * other.value + self.value * other.slope
        return Dual(self.value * other.value, slope)

    def __sub__(self, other):
        return self + -1 * other

    def __rsub__(self, other):
        return other + -1 * self

    __radd__, __rmul__ = __add__, __mul__


def dual(x):
    return x if isinstance(x, Dual) else Dual(x)


def exp(x):
    return Dual(e := math.exp(dual(x).value), e * dual(x).slope)


def ln(x):
    return Dual(math.log(x.value), x.slope / x.value)


def larger(a, b=0):
    assert dual(a).value != dual(b).value, "a tie at a corner"
    return max(a, b, key=lambda x: dual(x).value)


def logistic(z):
    return exp(-1 * ln(1 + exp(-1 * z)))


def dot(u, v):
    return sum(a * b for a, b in zip(u, v, strict=True))


def layer(W, x, b=None):
    return [dot(row, x) + (b[i] if b else 0) for i, row in enumerate(W)]


def gradient(f, x):
    """Of a number with respect to a number, a list or a list of lists."""
    if not isinstance(x, list):
        return dual(f(Dual(x, 1))).slope
    return [
        gradient(lambda entry, i=i: f([*x[:i], entry, *x[i + 1 :]]), x[i])
        for i in range(len(x))
    ]


def feature_score(features, x, w):
    phi = {
        "quadratic": lambda: [1, x, x * x],
        "circle": lambda: [*x, dot(x, x)],
        "product": lambda: [1, *x, math.prod(x)],
        "bins": lambda: [1, *(len(str(x)) == digits for digits in (1, 2, 3))],
    }[features]()
    return [phi, dot(w, phi), math.copysign(1, dot(w, phi))]


def residuals(X, w, y):
    return layer(X, w, [-target for target in y])


def mean_square(X, w, y):
    return dot(r := residuals(X, w, y), r) * (1 / len(X))


def squared_loss(X, w, y):
    g = gradient(lambda w: mean_square(X, w, y), w)
    return [residuals(X, w, y), mean_square(X, w, y), g]


def circle(w, b):
    """Search a grid for the point where the score is flat, and walk out to its 0."""

    def score(x):
        return dot(w, [*x, dot(x, x)]) + b

    grid = map(list, product(range(-5, 6), repeat=2))
    centre = next(x for x in grid if gradient(score, x) == [0, 0])
    radius = next(r for r in range(9) if score([centre[0] + r, centre[1]]) == 0)
    return [centre, radius, math.copysign(1, score(centre))]


def forward_pass(**n):
    z = layer(n["V"], n["phi"]) if "V" in n else layer(n["W1"], n["x"], n["b1"])
    h = list(map(larger, z))
    return [z, h, dot(n["w"], h) + n["b"] if "V" in n else layer(n["W2"], h, n["b2"])]


def merge_layers(W1, b1, W2, b2):
    def both(x):
        return layer(W2, layer(W1, x, b1), b2)

    return [[gradient(lambda x, i=i: both(x)[i], [0, 0]) for i in (0, 1)], both([0, 0])]


def counting(sizes):
    units = [(depth, i) for depth, width in enumerate(sizes) for i in range(width)]
    edges = sum(b[0] == a[0] + 1 for a, b in product(units, units))
    paths = len(list(product(*map(range, sizes[1:-1]))))
    return [edges, edges + sum(depth > 0 for depth, _ in units), paths]


OPERATIONS = {
    "add": lambda a, b: a + b,
    "subtract": lambda a, b: a - b,
    "multiply": lambda a, b: a * b,
    "square": lambda a: a * a,
    "max": larger,
    "relu": larger,
    "sigmoid": logistic,
}


def run(leaves, steps, nudged=None):
    """Every node, with its slope with respect to the nudged one."""
    nodes = {name: Dual(value, name == nudged) for name, value in leaves.items()}
    for name, operation, *inputs in steps:
        out = dual(OPERATIONS[operation](*(nodes[each] for each in inputs)))
        nodes[name] = Dual(out.value, 1) if name == nudged else out
    return nodes


def local_gradients(leaves, steps):
    nodes = run(leaves, steps)
    return [
        slope
        for _, operation, *inputs in steps
        for slope in gradient(
            lambda x, f=OPERATIONS[operation]: f(*x), [nodes[i].value for i in inputs]
        )
    ]


def sum_over_paths(leaves, steps):
    ways = {name: int(name == "x") for name in leaves}
    for name, _, *inputs in steps:
        ways[name] = sum(ways[each] for each in inputs)
    return [ways["L"], run(leaves, steps, "x")["L"].slope]


def backward_pass(leaves, steps):
    nodes = run(leaves, steps)
    below = list(nodes)[-2::-1]
    return [nodes[step[0]].value for step in steps] + [
        run(leaves, steps, name)["L"].slope for name in below
    ]


def hinge_gradient(w, X, y):
    def loss(w, i):
        return larger(1 - y[i] * dot(w, X[i]))

    margins = [y[i] * dot(w, X[i]) for i in (0, 1)]
    gradients = [gradient(lambda w, i=i: loss(w, i), w) for i in (0, 1)]
    return [margins, [loss(w, 0), loss(w, 1)], *gradients]


def logistic_gradient(odds, side, phi, y):
    def loss(change):
        q = logistic(side * math.log(odds) + dot(change, phi))
        return -1 * ln(q if y else 1 - q)

    return [odds**side / (1 + odds**side), loss([0] * 3).value, gradient(loss, [0] * 3)]


def softmax(shares, shift, label):
    def loss(o):
        return ln(sum(map(exp, o))) - o[label]

    o = [shift + math.log(share) for share in shares]
    return [[n / sum(shares) for n in shares], loss(o).value, gradient(loss, o)]


def two_layer_gradients(w, phi, y, V=None, h=None):
    def loss(w, z):
        r = dot(w, map(larger if h is None else logistic, z)) - y
        return r * r

    weights = V or [[math.log(each / (1 - each)) / phi[0], 0] for each in h]
    z = layer(weights, phi)
    hidden = h or list(map(larger, z))
    return [hidden] * (h is None) + [
        dot(w, hidden) - y,
        gradient(lambda w: loss(w, z), w),
        gradient(lambda z: loss(w, z), z),
        gradient(lambda V: loss(w, layer(V, phi)), weights),
    ]


def error_signal(W2, delta2, z1, x):
    def from_h(h):  # a loss whose gradient with respect to z₂ is δ₂
        return dot(delta2, layer(W2, h))

    def from_z(z):
        return from_h(list(map(larger, z)))

    g_W = gradient(lambda W1: from_z(layer(W1, x, z1)), [[0, 0]] * 3)
    return [gradient(from_h, list(map(larger, z1))), gradient(from_z, z1), g_W]


def shapes(n, d, k, p):
    return [[k, d], [n, k], [n, p], [p, k], [k]]


def gradient_check(a, b, x):
    up, down = (a * at * at + b * at for at in (x + 0.1, x - 0.1))
    return [up, down, (up - down) / 0.2, 2 * a * x + b]


def sgd_step(X, w, y, eta):
    r, _, g = squared_loss(X, w, y)
    after = [weight - eta * slope for weight, slope in zip(w, g, strict=True)]
    assert mean_square(X, after, y) < mean_square(X, w, y)
    return [r if len(X) > 1 else r[0], g, after]


def momentum(theta, g1, g2, beta, eta):
    first = [theta[i] - eta * g1[i] for i in (0, 1)]
    second = [theta[i] - eta * ((1 + beta) * g1[i] + g2[i]) for i in (0, 1)]
    return [first, [(first[i] - second[i]) / eta for i in (0, 1)], second]


def tf_idf(texts):
    having = [len([text for text in texts if word in text]) for word in range(3)]
    idf = [1 + math.log(len(texts)) - math.log(n) for n in having]
    return [having, idf, [texts[0].count(word) * idf[word] for word in range(3)]]


def precision_recall(counts, asked):
    classes = range(len(counts))
    pairs = [(i, j) for i in classes for j in classes for _ in range(counts[i][j])]

    def share_right(pairs):
        return sum(true == said for true, said in pairs) / len(pairs)

    P = share_right([pair for pair in pairs if pair[1] == asked])
    R = share_right([pair for pair in pairs if pair[0] == asked])
    return [P, R, 2 / (1 / P + 1 / R), share_right(pairs)]
