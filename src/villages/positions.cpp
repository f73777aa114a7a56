#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// The stops that have a village, from left to right.
std::vector<int> positions(const std::string& s) {
    const int n = static_cast<int>(s.size());
    std::vector<int> p;
    for (int stop = 0; stop < n; ++stop) {
        if (s[stop] == '1') p.push_back(stop);
    }
    return p;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int k;
    std::string s;
    std::cin >> k >> s;

    const std::vector<int> p = positions(s);
    const int m = static_cast<int>(p.size());
    for (int i = 0; i < m; ++i) {
        const int turn = std::min(i + k, m - 1);
        std::cout << 2 * (p[turn] - p[i]) << ' ';
    }
    std::cout << '\n';
}
