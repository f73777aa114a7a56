#include <algorithm>
#include <iostream>

const int IMPOSSIBLE = -1000000;

int main() {
    int first = 7, second = IMPOSSIBLE, bonus;
    while (std::cin >> bonus) {
        int best = first;
        best = std::max(best, second + bonus);
        std::cout << best << '\n';
    }
}
