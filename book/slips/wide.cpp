#include <iostream>
#define int long long

int table[6000][6000];

signed main() {
    std::cout << sizeof table / 1000000 << " MB\n";
}
