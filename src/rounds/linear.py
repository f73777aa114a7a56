import sys


def find_blocks(s: str) -> "list[tuple[int, int]]":
    """The one-player windows [l, r) that cannot be made longer, from left to right."""
    blocks = []
    l = 0
    last_digit: int | None = None
    for i in range(len(s)):
        if s[i] == "?":
            continue
        if last_digit is not None and s[last_digit] != s[i]:
            blocks.append((l, i))
            l = last_digit + 1
        last_digit = i
    blocks.append((l, len(s)))
    return blocks


def solve(s: str) -> "list[int]":
    sets = [0] * (len(s) + 1)
    free = [0] * (len(s) + 1)
    for l, r in find_blocks(s):
        for x in range(1, r - l + 1):
            start = max(l, free[x])
            count = (r - start) // x
            sets[x] += count
            free[x] = start + count * x
    return sets[1:]


def main() -> None:
    _n, s = sys.stdin.read().split()
    print(" ".join(map(str, solve(s))))


main()
