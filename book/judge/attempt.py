k: int = int(input())
s: str = input().strip()
p = [stop for stop, c in enumerate(s) if c == "1"]
turns = p[k:] + [len(s) - 1] * min(k, len(p))
print(*(2 * (turn - start) for start, turn in zip(p, turns)))
