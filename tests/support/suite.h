#pragma once

// Several suites share one program, because compiling them together takes half the time. Each still runs in a process
// of its own: `core_tests world` runs the suite in world_test.cpp, and passes any further arguments to Qt Test.

#include <QCoreApplication>
#include <QTest>

namespace gridworld::testing {

/// Stands for the application of a suite that must work without one.
struct NoApplication {
    NoApplication(int& /*argc*/, char** /*argv*/) {}
};

using RunSuite = int (*)(int argc, char** argv);

/// Offers a suite under the name of its @p file. @return True.
bool addSuite(const char* file, RunSuite run);

template <class Suite, class Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

}  // namespace gridworld::testing

/// Takes the place of QTEST_MAIN.
#define GRIDWORLD_SUITE(Suite, Application) \
    const bool IS_ADDED_##Suite =           \
        gridworld::testing::addSuite(__FILE__, gridworld::testing::runSuite<Suite, Application>);
