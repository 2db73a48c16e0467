// Replays the fuzzers' starting files, and every input with which they have found a fault.

#include "in_memory.h"
#include "reader_checks.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QTest>

using namespace gridworld::testing;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void readersCope_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {TEST_DATA_DIR "/worlds", TEST_DATA_DIR "/tables"}) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString path = files.next();
                QTest::newRow(qPrintable(files.fileName())) << path;
            }
        }
    }

    void readersCope() {
        QFETCH(const QString, path);
        QCOMPARE(checkWorldReader(contentsOf(path)), QString());
        QCOMPARE(checkTableReader(contentsOf(path)), QString());
    }
};

GRIDWORLD_SUITE(FuzzFindingsTest, QCoreApplication)
#include "fuzz_findings_test.moc"
