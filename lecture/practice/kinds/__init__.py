"""The kinds of problem. Each has a `draw` for its numbers and a `pose` for the rest.

A link names only a kind and a seed, so a released `draw` and its count of forms never
change. A `pose` may: its words, slips and working have no say in the numbers.
"""
