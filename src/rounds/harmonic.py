import sys
from array import array


def runs(s: str) -> "array[int]":
    """run[e] is the length of the longest one-player window that ends at cut e."""
    run = array("i", [0]) * (len(s) + 1)  # 4 bytes an entry, where a list takes 8
    alice = 0
    bob = 0
    for i in range(len(s)):
        alice = 0 if s[i] == "1" else alice + 1
        bob = 0 if s[i] == "0" else bob + 1
        run[i + 1] = max(alice, bob)
    return run


def jump(run: "array[int]", x: int, e: int) -> int:
    """The next cut to try after e: the first that is not ruled out."""
    length = run[e]
    return e + x if length >= x else e + (x - length)


def solve(s: str) -> "list[int]":
    n = len(s)
    run = runs(s)
    answers = []
    for x in range(1, n + 1):
        sets = 0
        e = x
        while e <= n:
            if run[e] >= x:
                sets += 1
            e = jump(run, x, e)
        answers.append(sets)
    return answers


def main() -> None:
    _n, s = sys.stdin.read().split()
    print(" ".join(map(str, solve(s))))


main()
