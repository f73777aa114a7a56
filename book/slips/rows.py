table = [[0] * 3] * 2
table[0][1] = 7
print(table)
