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

private:
    std::optional<Scratch> m_scratch;
};

QTEST_GUILESS_MAIN(CliPluginsTest)
#include "cli_plugins_test.moc"
