#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using Table = std::vector<std::vector<int>>;

// prefix[i][b] is the length of the longest ones window before cut i that costs at most b.
Table prefix_table(const std::string& s, int k) {
    const int n = static_cast<int>(s.size());
    Table prefix(n + 1, std::vector<int>(k + 1, 0));
    std::vector<int> ending(k + 1, 0);
    for (int i = 0; i < n; ++i) {
        // In place, so downwards: ending[b - 1] must still belong to cut i.
        for (int b = k; b >= 0; --b) {
            if (s[i] == '1') {
                ending[b] = ending[b] + 1;
            } else {
                ending[b] = b > 0 ? ending[b - 1] + 1 : 0;
            }
            prefix[i + 1][b] = std::max(prefix[i][b], ending[b]);
        }
    }
    return prefix;
}

// suffix[i][b] is the same after cut i.
Table suffix_table(const std::string& s, int k) {
    Table suffix = prefix_table(std::string(s.rbegin(), s.rend()), k);
    std::reverse(suffix.begin(), suffix.end());
    return suffix;
}

const int NONE = -1;

// partner[l0] is the greatest l1 in an affordable pair with that l0, or NONE.
std::vector<int> partners(const std::string& s, int k) {
    const int n = static_cast<int>(s.size());
    const Table prefix = prefix_table(s, k);
    const Table suffix = suffix_table(s, k);
    std::vector<int> partner(n + 1, NONE);
    for (int l = 0; l <= n; ++l) {
        int j = 0;  // the cost of the zero window [l, r)
        for (int r = l; r <= n; ++r) {
            if (r > l && s[r - 1] == '1') ++j;
            if (j > k) break;
            const int l0 = r - l;
            const int l1 = std::max(prefix[l][k - j], suffix[r][k - j]);
            partner[l0] = std::max(partner[l0], l1);
        }
    }
    return partner;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int t;
    std::cin >> t;
    for (int test = 0; test < t; ++test) {
        int n, k;
        std::string s;
        std::cin >> n >> k >> s;

        const std::vector<int> partner = partners(s, k);
        for (int a = 1; a <= n; ++a) {
            int best = 0;
            for (int l0 = 0; l0 <= n; ++l0) {
                if (partner[l0] != NONE) best = std::max(best, a * l0 + partner[l0]);
            }
            std::cout << best << ' ';
        }
        std::cout << '\n';
    }
}
