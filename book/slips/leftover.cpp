#include <iostream>
#include <string>

int ones = 0;

int main() {
    std::string s;
    while (std::cin >> s) {  // one case
        for (char c : s) ones += c == '1';
        std::cout << ones << '\n';
    }
}
