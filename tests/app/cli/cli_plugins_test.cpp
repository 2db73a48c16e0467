#include "app/cli/program.h"

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

const QString runFaulty = "run --plugin \"" FAULTY_PLUGIN "\" --rows 1 --cols 1 ";

}  // namespace

class CliPluginsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_scratch.emplace(); }
    void cleanup() { m_scratch.reset(); }

    void anActThatThrowsReplacesNoFile() {
        for (const char* film : {"", " --gif run.gif"}) {
            writeFile("old", "precious");
            const Result result = runCli(runFaulty + "--populate Fuse=1 --seed 8 --until-won --save old" + film);
            VERIFY_CONTAINS(result.err, "step 3 with seed 8 failed");
            QCOMPARE(result.status, 1);
            QCOMPARE(readFile("old"), "precious");
            QCOMPARE(QDir().entryList(QDir::Files), QStringList{"old"});
        }
    }

    void anActorThatFailsToArriveIsNoBadUsage() {
        for (const auto& [type, cause] : {std::pair("Unmakeable", "no parts"), std::pair("Unplaceable", "not here")}) {
            const Result result = runCli(runFaulty + "--populate " + type + "=1");
            VERIFY_CONTAINS(result.err, cause);
            QCOMPARE(result.status, 1);
        }
    }

    void aPluginLoadsWithoutAUsableTemporaryFolder() {
#ifdef Q_OS_LINUX
        const QString run = " gridworld-cli " + runFaulty + "--populate Fuse=1";
        // Many systems mount /dev/shm with noexec.
        for (const char* folder : {"$PWD/missing", "/dev/shm"}) {
            const Result result = runShell(QString(R"(XDG_CACHE_HOME="$PWD/cache" TMPDIR="%1")").arg(folder) + run);
            QCOMPARE(result.err, "");
            QCOMPARE(result.status, 0);
            QVERIFY(QDir("cache").isEmpty());
        }
        writeFile("file", "");
        VERIFY_CONTAINS(runShell(R"(XDG_CACHE_HOME="$PWD/file" TMPDIR="$PWD/file")" + run).err, "set TMPDIR");
#else
        QSKIP("This needs Linux.");
#endif
    }

private:
    std::optional<Scratch> m_scratch;
};

QTEST_GUILESS_MAIN(CliPluginsTest)
#include "cli_plugins_test.moc"
