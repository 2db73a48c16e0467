// The public functions on real files, and what they leave behind when they fail.

#include "files/formats.h"
#include "files/output_file.h"
#include "in_memory.h"
#include "support/testing.h"

#include <gridworld/rock.h>

#include <QBuffer>
#include <QTemporaryDir>

#include <algorithm>
#include <future>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace gridworld;
using namespace gridworld::testing;

namespace {

/// Large enough to be written and read in several blocks.
World quarry() {
    World world(100, 100);
    for (int cell = 0; cell < 100 * 100; ++cell) {
        world.add<Rock>({cell / 100, cell % 100});
    }
    return world;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    host::OutputFile file(path);
    host::writeAll(file.device(), bytes);
    file.commit();
}

}  // namespace

class FileSystemTest : public QObject {
    Q_OBJECT

private:
    void verifyOnlyTheOldFile() {
        QCOMPARE(contentsOf(m_path), "old");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

private slots:
    void init() {
        m_folder.emplace();
        m_path = m_folder->filePath("Zoë's 100%1 war");
        writeFile(m_path, "old");
    }

    void progressRisesToOne() {
        std::vector<double> reports;
        const FileObserver observer{[&](double done) {
            reports.push_back(done);
            return true;
        }};
        const auto roseToOne = [&] {
            const std::vector<double> heard = std::exchange(reports, {});
            return heard.size() > 3 && std::ranges::is_sorted(heard) && heard.front() >= 0 && heard.back() == 1;
        };
        saveWorld(quarry(), m_path, registry(), observer);
        QVERIFY(roseToOne());
        QCOMPARE(worldBytes(loadWorld(m_path, registry(), observer)), worldBytes(quarry()));
        QVERIFY(roseToOne());
        saveActorTable(quarry(), m_path, registry(), {}, observer);
        QVERIFY(roseToOne());
        QCOMPARE(worldBytes(loadActorTable(m_path, registry(), {}, observer)), worldBytes(quarry()));
        QVERIFY(roseToOne());
    }

    void cancellingChangesNothing() {
        for (const double limit : {0.0, 0.5, 1.0}) {
            const FileObserver observer{[&](double done) { return done < limit; }};
            writeFile(m_path, "old");
            QVERIFY_THROWS_EXCEPTION(Cancelled, saveWorld(quarry(), m_path, registry(), observer));
            QVERIFY_THROWS_EXCEPTION(Cancelled, saveActorTable(quarry(), m_path, registry(), {}, observer));
            verifyOnlyTheOldFile();

            saveWorld(quarry(), m_path, registry());
            QVERIFY_THROWS_EXCEPTION(Cancelled, loadWorld(m_path, registry(), observer));
            saveActorTable(quarry(), m_path, registry());
            World world(100, 100);
            QVERIFY_THROWS_EXCEPTION(Cancelled, importActorTable(world, m_path, registry(), observer));
            QCOMPARE(world.getActorCount(), 0);
        }
    }

    void importsAllOrNothing() {
        World world(2, 2);
        const Rock& kept = world.add<Rock>({0, 0});
        world.add<Rock>({0, 1});
        const QByteArray before = worldBytes(world);
        for (const char* badRow : {"2,0,Bug", "1,0,BoxBug,long"}) {
            writeFile(m_path, QByteArray("row,col,type,sideLength\n0,1,Bug\n") + badRow);
            VERIFY_CONTAINS(errorOf([&] { importActorTable(world, m_path, registry()); }), m_path + ", line 3: ");
            QCOMPARE(worldBytes(world), before);
        }
        writeFile(m_path, "row,col,type\n0,1,Bug\n");
        importActorTable(world, m_path, registry());
        QCOMPARE(tableBytes(world), "row,col,type,color,direction\n0,0,Rock,#000000,0\n0,1,Bug,#ff0000,0\n");
        QCOMPARE(world.getGrid().get({0, 0}), &kept);
    }

    void namesAPathThatWontOpen() {
        for (const QString& path : {m_folder->filePath("no/such"), m_folder->path()}) {
            VERIFY_CONTAINS(errorOf([&] { loadWorld(path, registry()); }), "can't read " + path + ": ");
            VERIFY_CONTAINS(errorOf([&] { saveWorld(World(), path, registry()); }), "can't write " + path + ": ");
        }
    }

    void theOldFileStaysUntilCommit() {
        host::OutputFile file(m_path);
        host::writeAll(file.device(), "new");
        QCOMPARE(contentsOf(m_path), "old");
        file.commit();
        QCOMPARE(contentsOf(m_path), "new");
    }

    void streamsTidyStatistics() {
        World world = tableFrom("row,col,type,color\n0,0,Rock\n5,5,Archer,red\n5,9,Archer,red\n9,9,Peasant,blue\n");
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        host::StatsWriter stats(buffer, registry());
        stats.write(world);
        world.getGrid().remove({9, 9});
        world.step();
        stats.write(world);
        QCOMPARE(buffer.data(),
                 "step,side,type,count\n0,none,Rock,1\n0,#0000ff,Peasant,1\n0,#ff0000,Archer,2\n"
                 "1,none,Rock,1\n1,#ff0000,Archer,2\n");
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheOldFile() {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
        // The second limit lets all but the very last byte through.
        for (const qsizetype room : {qsizetype{100}, worldBytes(quarry()).size() - 1}) {
            const rlimit tight{static_cast<rlim_t>(room), usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString message = errorOf([&] { saveWorld(quarry(), m_path, registry()); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QCOMPARE(message, "can't write " + m_path + ": " + qt_error_string(EFBIG));
            verifyOnlyTheOldFile();
        }
        std::signal(SIGXFSZ, usualHandler);
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        if (geteuid() == 0) {
            QSKIP("root may write anywhere");
        }
        const QFile::Permissions usual = QFile::permissions(m_folder->path());
        QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::ExeOwner);
        const QString message = errorOf([&] { saveWorld(World(), m_path, registry()); });
        QFile::setPermissions(m_folder->path(), usual);
        QCOMPARE(message, "can't write " + m_path + ": " + qt_error_string(EACCES));
        verifyOnlyTheOldFile();
    }

    void aFullDeviceIsReported() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("there is no /dev/full");
        }
        QCOMPARE(errorOf([] { saveActorTable(World(), "/dev/full", registry()); }),
                 "can't write /dev/full: " + qt_error_string(ENOSPC));
    }

    void bothFormatsGoThroughAPipe() {
        const QString pipe = m_folder->filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        const World world = quarry();
        auto writing = std::async(std::launch::async, [&] { saveActorTable(world, pipe, registry()); });
        QCOMPARE(loadActorTable(pipe, registry()).getActorCount(), world.getActorCount());
        writing.get();
        writing = std::async(std::launch::async, [&] { saveWorld(world, pipe, registry()); });
        QCOMPARE(loadWorld(pipe, registry()).getActorCount(), world.getActorCount());
        writing.get();
    }

    void anOpenDescriptorIsAddedTo() {
        QFile log(m_path);
        QVERIFY(log.open(QIODevice::Append));
        writeFile(QStringLiteral("/dev/fd/%1").arg(log.handle()), " and new");
        QCOMPARE(contentsOf(m_path), "old and new");
    }

    void aLinkIsFollowed() {
        const QString link = m_folder->filePath("link");
        QVERIFY(QFile::link(m_path, link));
        writeFile(link, "new");
        QCOMPARE(contentsOf(m_path), "new");
    }
#endif
};

GRIDWORLD_SUITE(FileSystemTest, QCoreApplication)
#include "file_system_test.moc"
