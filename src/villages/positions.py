import sys


def positions(s: str) -> "list[int]":
    """The stops that have a village, from left to right."""
    return [stop for stop in range(len(s)) if s[stop] == "1"]


def solve(s: str, k: int) -> "list[int]":
    p = positions(s)
    m = len(p)
    trips = []
    for i in range(m):
        turn = min(i + k, m - 1)
        trips.append(2 * (p[turn] - p[i]))
    return trips


def main() -> None:
    k, s = sys.stdin.read().split()
    print(" ".join(map(str, solve(s, int(k)))))


main()
