#include <cstring>
#include <iostream>

int table[3000][3000];

int main() {
    long long bytes = 0;
    for (int test = 0; test < 1000; ++test) {
        std::memset(table, 0, sizeof table);  // though this case may use only a corner
        bytes += sizeof table;
    }
    std::cout << bytes / 1000000000 << " GB cleared\n";
}
