#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// run[e] is the length of the longest one-player window that ends at cut e.
std::vector<int> runs(const std::string& s) {
    const int n = static_cast<int>(s.size());
    std::vector<int> run(n + 1, 0);
    int alice = 0;
    int bob = 0;
    for (int i = 0; i < n; ++i) {
        alice = s[i] == '1' ? 0 : alice + 1;
        bob = s[i] == '0' ? 0 : bob + 1;
        run[i + 1] = std::max(alice, bob);
    }
    return run;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::string s;
    std::cin >> n >> s;

    const std::vector<int> run = runs(s);
    for (int x = 1; x <= n; ++x) {
        int sets = 0;
        int e = x;
        while (e <= n) {
            // Jump to the first cut that is not ruled out.
            if (run[e] >= x) {
                ++sets;
                e += x;
            } else {
                e += x - run[e];
            }
        }
        std::cout << sets << ' ';
    }
    std::cout << '\n';
}
