#include "suite.h"

#include <QFileInfo>

#include <iostream>
#include <map>
#include <string>

namespace {

std::map<std::string, gridworld::testing::RunSuite>& suites() {
    static std::map<std::string, gridworld::testing::RunSuite> all;
    return all;
}

}  // namespace

bool gridworld::testing::addSuite(const char* file, RunSuite run) {
    const QString name = QFileInfo(QString::fromUtf8(file)).fileName().remove(QStringLiteral("_test.cpp"));
    suites()[name.toStdString()] = run;
    return true;
}

int main(int argc, char** argv) {
    if (argc < 2 || !suites().contains(argv[1])) {
        std::cerr << "Name one of these suites:\n";
        for (const auto& [name, run] : suites()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    const gridworld::testing::RunSuite run = suites().at(argv[1]);
    argv[1] = argv[0];
    return run(argc - 1, argv + 1);
}
