import sys

s = sys.stdin.readline()
print(len(s) - s.count("1"))
