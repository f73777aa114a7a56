#include <iostream>
#include <string>

const int MAX_N = 4;
int sums[MAX_N];

int main() {
    std::string s;
    std::cin >> s;
    int n = s.size();
    for (int i = 0; i < n; ++i) sums[i + 1] = sums[i] + (s[i] == '1');
    std::cout << sums[n] << '\n';
}
