// What others' code can't do, under bubblewrap and in a spare account.

#include "app/cli/program.h"
#include "support/suite.h"

#include <QStandardPaths>

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

constexpr auto BREAK_BUBBLEWRAP =
    "mkdir -p broken; printf '#!/bin/sh\\necho \"bwrap: setting up uid map: Permission denied\" >&2; exit 1' "
    ">broken/bwrap\n"
    "chmod -R a+rx broken; PATH=$PWD/broken:$PATH\n";

bool isRoot() {
    return runShell("id -u").out == "0\n";
}

/// Runs @p script with the confinement of the current data row.
Result runConfined(const QString& script) {
    QFETCH_GLOBAL(bool, hasBubblewrap);
    return runShell(hasBubblewrap ? script : BREAK_BUBBLEWRAP + script);
}

/// Writes an entry that runs @p code, and then gives no orders.
void writeIntruder(const QByteArray& code) {
    writeFile("intruder-4417.py", "import os, socket, sys, time\n" + code +
                                      "\nfor line in sys.stdin:\n  if line == 'go\\n': print('done', flush=True)\n");
}

}  // namespace

class ConfinementTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("hasBubblewrap");
        QTest::newRow("bubblewrap") << true;
        QTest::newRow("spare account") << false;
    }

    void init() {
        SKIP_UNLESS_UNIX();
        m_scratch.emplace();
        writeIntruder("");
        if (runConfined("gridworld-cli match intruder-4417.py squire").err.contains("not confined")) {
            QSKIP("This kind of confinement doesn't work here.");
        }
    }
    void cleanup() { m_scratch.reset(); }

    void anEntrySeesNoFilesNoNetworkAndNoEnvironmentAndLeavesNoProcess() {
        writeFile("secret", "text");
        writeFile("listen.py",
                  "import socket, time\ns = socket.create_server(('127.0.0.1', 0))\n"
                  "print(s.getsockname()[1], flush=True)\ntime.sleep(60)\n");
        QProcess listener;
        listener.start("python3", {"listen.py"});
        QVERIFY(listener.waitForReadyRead(TIMEOUT_MILLISECONDS));
        writeIntruder(
            "def can(attempt):\n  try: attempt(); return True\n  except OSError: return False\n"
            "print(can(lambda: open('" +
            QDir::current().filePath("secret").toUtf8() +
            "')),"
            " can(lambda: open('new', 'w')), can(lambda: socket.create_connection(('127.0.0.1', " +
            listener.readLine().trimmed() +
            "))), 'SECRET' in os.environ, file=sys.stderr)\n"
            "os.fork() or (can(os.setsid), time.sleep(99))");
        const Result result = runConfined("SECRET=1 gridworld-cli match intruder-4417.py squire --seed 1");
        listener.kill();
        listener.waitForFinished();
        VERIFY_CONTAINS(result.err, "step 0, intruder-4417: False False False False");
        QTRY_VERIFY(runShell("! grep -sl 'intruder-[4]417' /proc/[0-9]*/cmdline").out.isEmpty());
    }

    void theLimitsHoldForAnEntryWithAllItsChildren() {
        for (const auto& [code, reason] :
             {std::pair(
                  "while True:\n  if os.fork() == 0:\n    while time.process_time() < 0.3: pass\n    os._exit(0)\n"
                  "  os.wait()",
                  "used more than its 2 s of CPU time"),
              {"for n in range(2):\n  if os.fork() == 0: data = b'x' * (600 << 20); time.sleep(99)\ntime.sleep(99)",
               "ran out of memory"},
              {"for n in range(300): os.posix_spawn('/bin/sleep', ['sleep', '99'], {})\ntime.sleep(99)",
               "started more than 256 processes or threads"}}) {
            writeIntruder(code);
            const QString seconds = QString(reason).contains("CPU") ? "2" : "30";
            VERIFY_CONTAINS(runConfined("gridworld-cli match intruder-4417.py squire --time-limit " + seconds).out,
                            reason);
        }
    }

    void javaPlays() {
        if (!QStandardPaths::findExecutable("javac").startsWith("/usr/")) {
            QSKIP("The system has no Java.");
        }
        QVERIFY(QFile::copy(SOURCE_DIR "/examples/arena/Homebody.java", "ada_12_34_Homebody-1.java"));
        VERIFY_CONTAINS(runConfined("gridworld-cli match ada_12_34_Homebody-1.java king --seed 1").out,
                        "because ada has no fortress left");
    }

    void aSubmissionCanNeitherReadTheSolutionNorDeleteAFile() {
        SKIP_IF_SANITIZED();
        const QByteArray solution = readFile(SOURCE_DIR "/examples/marking/pacer/solution/pacer.h");
        QVERIFY(QDir().mkdir("class"));
        writeFile("thesis", "text");
        writeFile("class/thief.h", "#include \"" SOURCE_DIR "/examples/marking/pacer/solution/pacer.h\"\n");
        writeFile("class/vandal.h", solution + "inline const int removed = std::remove(\"" +
                                        QDir::current().filePath("thesis").toUtf8() + "\");\n");
        const Result result =
            runConfined("chmod 777 .; gridworld-cli mark '" SOURCE_DIR "/examples/marking/pacer' class");
        if (result.err.contains("an account without privileges can read")) {
            QSKIP("The kernel has no Landlock, so the marker has rightly refused.");
        }
        VERIFY_CONTAINS(result.out, "thief: 0 of 2\n  between two rocks: didn't build");
        VERIFY_CONTAINS(result.out, "vandal: 2 of 2");
        QCOMPARE(readFile("thesis"), "text");
    }

    void withNoConfinementACommandRunsOnlyIfItIsToldTo() {
        const QString user = isRoot() ? "chmod 777 .; setpriv --reuid=65534 --clear-groups " : "";
        const auto run = [&](const QString& words) {
            return runShell(BREAK_BUBBLEWRAP + user + "gridworld-cli " + words);
        };
        if (run("--version").status != 0) {
            QSKIP("Only root can run this build.");
        }
        for (const char* words : {"tournament intruder-4417.py squire --out results",
                                  "mark '" SOURCE_DIR "/examples/marking/pacer' intruder-4417.py --single"}) {
            const Result refusal = run(words);
            QCOMPARE(refusal.status, 1);
            for (const char* part :
                 {"uid map: Permission denied", "apparmor_restrict_unprivileged_userns=0", "--unconfined"}) {
                VERIFY_CONTAINS(refusal.err, part);
            }
        }
        QVERIFY(!QFile::exists("results"));
        QCOMPARE(run("tournament intruder-4417.py squire --out results --unconfined").status, 0);
        QCOMPARE(run("tournament baron squire --out bosses").status, 0);
    }
};

GRIDWORLD_SUITE(ConfinementTest, QCoreApplication)
#include "confinement_test.moc"
