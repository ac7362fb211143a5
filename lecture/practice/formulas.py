"""Formulas as plain text, and as HTML that needs no script or font of its own.

The text is Unicode, such as "∇_w L = 2r h₁". A lone letter after _ is a subscript,
⟦1 | 2; 3 | 4⟧ is a matrix, and ‹1 | 3› is a fraction.
"""

import re
from collections.abc import Iterable
from fractions import Fraction
from html import escape

import numpy as np
from numpy.typing import ArrayLike

UPRIGHT = "ln|exp|max|sign|softmax|ReLU|idf|tf|TP|FP|FN"
LEVEL = str.maketrans("₀₁₂₃₄₅₆₇₈₉¹²⁽⁾ᵀ", "012345678912()⊤")
LOWER = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
LOGARITHMS = "(ln 2 ≈ 0.693,  ln 3 ≈ 1.099,  ln 5 ≈ 1.609)"


def fraction(x: float) -> Fraction | None:
    """x as a ratio of small whole numbers, if it is one."""
    ratio = Fraction(x).limit_denominator(1000)
    return ratio if abs(ratio - x) < 1e-11 else None


def show(value: ArrayLike) -> str:
    """A number or an array. A number that is no simple ratio gets two places."""
    x = np.asarray(value, dtype=float)
    if x.ndim == 2:
        return matrix(map(show, row) for row in x)
    if x.ndim == 1:
        return vector(map(show, x))
    ratio, sign = fraction(abs(float(x))), "−" if x < -1e-11 else ""
    if ratio is None:
        return f"{sign}{abs(x):.2f}"
    if 100 % ratio.denominator:
        return sign + over(ratio.numerator, ratio.denominator)
    return f"{sign}{float(ratio):.10g}"


def equals(value: ArrayLike) -> str:
    """What ends a line of working."""
    exact = all(fraction(float(x)) is not None for x in np.ravel(value))
    return f"{'=' if exact else '≈'} {show(value)}"


def alone(value: ArrayLike) -> str:
    """A value with no name before it, which has a sign only if it is rounded."""
    return equals(value).removeprefix("= ")


def factor(value: ArrayLike) -> str:
    """A value as it stands after a sign: a negative number gets brackets."""
    text = show(value)
    return f"({text})" if text.startswith("−") else text


def times(*values: ArrayLike) -> str:
    return " · ".join(map(factor, values))


def dot(u: ArrayLike, v: ArrayLike) -> str:
    """A dot product, term by term."""
    return " + ".join(
        times(a, b) for a, b in zip(np.ravel(u), np.ravel(v), strict=True)
    )


def by_rows(W: ArrayLike, x: ArrayLike, b: ArrayLike | None = None) -> str:
    """W x + b as a column of sums."""
    sums = [dot(row, x) for row in np.asarray(W)]
    if b is not None:
        sums = [f"{s} + {factor(c)}" for s, c in zip(sums, np.ravel(b), strict=True)]
    return column(sums)


def outer(u: ArrayLike, v: ArrayLike) -> str:
    """A column times a row."""
    return f"{column(map(show, np.ravel(u)))} {matrix([map(show, np.ravel(v))])}"


def polynomial(*terms: tuple[float, str]) -> str:
    """A sum of coefficients times symbols, such as "x² − 2x + 3"."""
    text = ""
    for c, symbol in terms:
        size = "" if abs(c) == 1 and symbol else show(abs(c))
        text += f" {'−' if c < 0 else '+'} {size}{symbol}" if c else ""
    return text[3:] if text[1] == "+" else f"−{text[3:]}"


def vector(entries: Iterable[str]) -> str:
    return f"[{', '.join(entries)}]"


def matrix(rows: Iterable[Iterable[str]]) -> str:
    return f"⟦{'; '.join(' | '.join(row) for row in rows)}⟧"


def column(entries: Iterable[str]) -> str:
    return matrix([entry] for entry in entries)


def over(top: object, bottom: object) -> str:
    return f"‹{top} | {bottom}›"


def sub(i: int) -> str:
    return str(i).translate(LOWER)


def stating(**values: ArrayLike) -> list[str]:
    return [f"{name} = {show(value)}" for name, value in values.items()]


def grid(rows: list[list[str]]) -> str:
    """Cells of HTML between square brackets."""
    cells = "".join(f"<span>{cell}</span>" for row in rows for cell in row)
    return f'<span class="grid" style="--columns:{len(rows[0])}">{cells}</span>'


def typeset(formula: str) -> str:
    """A formula as HTML. A line may break only before a sign, or after , or :."""

    def letters(found: re.Match[str]) -> str:
        kept, low, high, letter = found.groups()
        if low or high:
            tag, text = ("sub", low) if low else ("sup", high)
            inner = typeset(text[1:]) if text[0] == "_" else text.translate(LEVEL)
            return f"<{tag}>{inner}</{tag}>"
        return f"<var>{letter}</var>" if letter else escape(kept)

    def cells(found: re.Match[str]) -> str:
        return grid([row.split(" | ") for row in found[1].split(" ¦ ")])

    pieces = rf"({UPRIGHT}|[<>])|(_\w[₀-₉]*|[₀-₉]+)|([¹²⁽⁾ᵀ]+)|([A-Za-zα-ωϕŷ])"
    html = re.sub(pieces, letters, formula.replace("; ", " ¦ "))
    html = html.replace("𝟙", "<b>1</b>")
    html = re.sub(r" (?![=≈+−⊙|¦] )(?<![|¦,:] )", "\u00a0", html)
    stacked = r'<span class="over"><span>\1</span><span>\2</span></span>'
    return re.sub("⟦(.*?)⟧", cells, re.sub(r"‹(.*?) \| (.*?)›", stacked, html))


def maths(formula: str) -> str:
    return f'<span class="maths">{typeset(formula)}</span>'


def prose(text: str) -> str:
    """Words with formulas between dollar signs, as HTML."""
    pieces = enumerate(text.split("$"))
    return "".join(maths(piece) if i % 2 else escape(piece) for i, piece in pieces)
