#pragma once

// Helpers for every test suite. The toString() overloads let QCOMPARE print a Location or a Color when it fails.

#include "suite.h"

#include <gridworld/color.h>
#include <gridworld/error.h>
#include <gridworld/location.h>

#include <QTest>

namespace gridworld {

inline char* toString(const Location& location) {
    return QTest::toString(location.toString());
}

inline char* toString(const Color& color) {
    return QTest::toString(color.toString());
}

/// The message of the Error that @p action throws, or "(nothing thrown)".
template <class Action>
QString errorOf(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.getMessage();
    }
    return QStringLiteral("(nothing thrown)");
}

}  // namespace gridworld

/// Fails, and shows the whole text, unless @p text contains @p part.
#define VERIFY_CONTAINS(text, part)                                                                 \
    do {                                                                                            \
        const auto wholeText = QString(text);                                                       \
        QVERIFY2(wholeText.contains(part), qPrintable(QString(part) + " is not in: " + wholeText)); \
    } while (false)

/// Skips a test that needs POSIX signals, fork() or bash, on a system that lacks them.
#ifdef Q_OS_UNIX
#define SKIP_UNLESS_UNIX() static_cast<void>(0)
#else
#define SKIP_UNLESS_UNIX() QSKIP("This needs a Unix system.")
#endif
