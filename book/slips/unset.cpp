#include <iostream>
#include <string>

int main() {
    std::string s;
    std::cin >> s;
    int ones;
    for (char c : s) ones += c == '1';
    std::cout << ones << '\n';
}
