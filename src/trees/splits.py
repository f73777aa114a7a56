import sys

NONE = -1  # for a length that has no partner: less than every real one


def best_in_prefixes(s: str, c: str, budget: int) -> "list[int]":
    """best[cut] is the longest run of c that budget flips can make in s[:cut]."""
    best = [0] * (len(s) + 1)
    l = 0
    cost = 0  # of the window [l, r)
    for r in range(1, len(s) + 1):
        if s[r - 1] != c:
            cost += 1
        while cost > budget:
            if s[l] != c:
                cost -= 1
            l += 1
        best[r] = max(best[r - 1], r - l)
    return best


def best_in_suffixes(s: str, c: str, budget: int) -> "list[int]":
    """best[cut] is the same for s[cut:]."""
    return best_in_prefixes(s[::-1], c, budget)[::-1]


def try_splits(s: str, k: int, partner: "list[int]") -> None:
    """Offers partner the pairs with the zeros on the left of a cut and the ones on its right."""
    ones_in_s = s.count("1")  # no zero window costs more
    for j in range(min(k, ones_in_s) + 1):
        zeros = best_in_prefixes(s, "0", j)
        ones = best_in_suffixes(s, "1", k - j)
        for cut in range(len(s) + 1):
            l0 = zeros[cut]
            partner[l0] = max(partner[l0], ones[cut])


def partners(s: str, k: int) -> "list[int]":
    """partner[l0] is the greatest l1 that any split and cut gives with that l0."""
    partner = [NONE] * (len(s) + 1)
    try_splits(s, k, partner)
    try_splits(s[::-1], k, partner)
    return partner


def best_for_each_a(partner: "list[int]") -> "list[int]":
    """For each a from 1 to n, the greatest a * l0 + partner[l0]."""
    n = len(partner) - 1
    answers = []
    for a in range(1, n + 1):
        best = 0
        for l0 in range(n + 1):
            if partner[l0] != NONE:
                best = max(best, a * l0 + partner[l0])
        answers.append(best)
    return answers


def solve(s: str, k: int) -> "list[int]":
    return best_for_each_a(partners(s, k))


def main() -> None:
    tokens = sys.stdin.read().split()
    for case in range(int(tokens[0])):
        _n, k, s = tokens[3 * case + 1 : 3 * case + 4]
        print(" ".join(map(str, solve(s, int(k)))))


main()
