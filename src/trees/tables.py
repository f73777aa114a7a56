import sys
from array import array

NONE = -1  # for a length that has no partner: less than every real one


def next_ending(ending: "list[int]", c: str) -> "list[int]":
    """The row of ending that follows this one, when the next character is c."""
    next_row = [0] * len(ending)  # 0 stays where neither case applies
    for b in range(len(ending)):
        if c == "1":
            next_row[b] = ending[b] + 1
        elif b > 0:
            next_row[b] = ending[b - 1] + 1
    return next_row


def prefix_table(s: str, k: int) -> "list[array[int]]":
    """prefix[i][b] is the length of the longest ones window in s[:i] that costs at most b."""
    # An array takes 4 bytes an entry, where a list takes 8.
    prefix = [array("i", [0]) * (k + 1) for _ in range(len(s) + 1)]
    ending = [0] * (k + 1)
    for i in range(len(s)):
        ending = next_ending(ending, s[i])
        for b in range(k + 1):
            prefix[i + 1][b] = max(prefix[i][b], ending[b])
    return prefix


def suffix_table(s: str, k: int) -> "list[array[int]]":
    """suffix[i][b] is the same for s[i:]."""
    return prefix_table(s[::-1], k)[::-1]


def count_ones(s: str) -> "list[int]":
    """ones_before[i] is the number of ones in s[:i]."""
    ones_before = [0] * (len(s) + 1)
    for i in range(len(s)):
        ones_before[i + 1] = ones_before[i] + (1 if s[i] == "1" else 0)
    return ones_before


def partners(s: str, k: int) -> "list[int]":
    """partner[l0] is the greatest l1 in an affordable pair with that l0."""
    n = len(s)
    prefix = prefix_table(s, k)
    suffix = suffix_table(s, k)
    ones_before = count_ones(s)
    partner = [NONE] * (n + 1)
    for l in range(n + 1):
        for r in range(l, n + 1):
            j = ones_before[r] - ones_before[l]  # the cost of the zero window [l, r)
            if j > k:
                break
            l0 = r - l
            l1 = max(prefix[l][k - j], suffix[r][k - j])
            partner[l0] = max(partner[l0], l1)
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
