#pragma once

// Helpers that run the real gridworld-cli in the current directory, and collect what it printed.

#include "app/cli/scratch.h"
#include "support/testing.h"

#include <QProcess>

// A sanitizer reserves far more memory than a submission may have, and gridworld-cli is what runs a submission.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SKIP_IF_SANITIZED() QSKIP("A sanitized program can't run within a submission's limit on memory.")
#else
#define SKIP_IF_SANITIZED() static_cast<void>(0)
#endif

namespace gridworld::testing {

constexpr int TIMEOUT_MILLISECONDS = 300'000;

struct Result {
    int status = -1;  ///< Stays -1 if the program crashed or hung.
    QByteArray out;
    QString err;
    int signal = 0;  ///< The signal that ended the program, or 0.
};

/// Waits for @p process to end, and returns its status and output.
inline Result resultOf(QProcess& process) {
    process.waitForFinished(TIMEOUT_MILLISECONDS);
    const bool hasExited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit &&
                           process.error() != QProcess::FailedToStart;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError(),
            process.exitStatus() == QProcess::CrashExit ? process.exitCode() : 0};
}

/// Starts gridworld-cli with @p words, which are split at spaces except between double quotes.
inline void startCli(QProcess& process, const QString& words) {
    process.start(PROGRAM_DIR "/gridworld-cli", QProcess::splitCommand(words));
}

inline Result runCli(const QString& words) {
    QProcess process;
    startCli(process, words);
    return resultOf(process);
}

/// Runs @p script in bash, with gridworld-cli on the path. Tests that call it are skipped on Windows.
inline Result runShell(const QString& script) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QString(PROGRAM_DIR) + QDir::listSeparator() + environment.value("PATH"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start("bash", {"-e", "-o", "pipefail", "-c", script});
    return resultOf(process);
}

/// Waits until the file at @p path has at least @p count lines. @return False if the wait timed out.
inline bool waitForLines(const QString& path, int count) {
    return QTest::qWaitFor([&] { return readFile(path).count('\n') >= count; }, TIMEOUT_MILLISECONDS);
}

/// Fills a test's data table with command lines and the message that each must print. See checkRefusal().
inline void addCommandsAndMessages(std::initializer_list<std::pair<const char*, const char*>> wordsAndMessages) {
    QTest::addColumn<QString>("words");
    QTest::addColumn<QString>("message");
    for (const auto& [words, message] : wordsAndMessages) {
        QTest::addRow("'%s'", words) << QString(words) << QString(message);
    }
}

/// Runs the command in the current data row. Checks that it exits with @p status, prints the row's message as its only
/// line, and writes no file.
inline void checkRefusal(int status) {
    QFETCH(QString, words);
    QFETCH(QString, message);
    const Result result = runCli(words);
    VERIFY_CONTAINS(result.err, message);
    QCOMPARE(result.err.count(u'\n'), 1);
    QCOMPARE(result.out, "");
    QCOMPARE(result.status, status);
    QCOMPARE(QDir().entryList(QDir::Files), QStringList());
}

}  // namespace gridworld::testing
