// Reading a class's submissions, and finding the answer in each.

#include "app/cli/program.h"
#include "course/exercise.h"
#include "support/suite.h"

#include <gridworld/random.h>

#include <QStringEncoder>

#include <optional>

using namespace gridworld;
using namespace gridworld::testing;

namespace {

void handIn(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, bytes);
}

/// Runs Python @p statements that add to the new zip `z`.
void makeZip(const QString& path, const QString& statements) {
    QDir().mkpath(QFileInfo(path).path());
    QProcess python;
    python.start("python3",
                 {"-c", "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', 8) as z:\n  " + statements, path});
    const Result result = resultOf(python);
    QVERIFY2(result.status == 0, qPrintable(result.err));
}

void zipFolder(const QString& folder, const QString& path) {
    makeZip(path, QString("import pathlib; [z.write(p, p.relative_to('%1')) for p in pathlib.Path('%1').rglob('*')]")
                      .arg(folder));
}

std::vector<app::SourceFile> pacerIn(const app::Submission& submission) {
    return app::Exercise{.folder = {}, .headers = {"pacer.h"}}.findAnswer(submission);
}

/// For each student: the name, id and lateness, then the files of the answer or the reason, and then any notes.
QStringList summarizeClass(const QString& path) {
    QStringList lines;
    for (const app::Submission& student : app::readClass(path, [&](const QString& warning) { lines << warning; })) {
        QStringList parts{student.name + u'|' + student.id + (student.isLate ? "|late" : "")};
        try {
            parts << app::originsOf(pacerIn(student)).join(u'+');
        } catch (const app::NoAnswer& reason) {
            parts << reason.getMessage();
        }
        lines << (parts + student.notes).join(": ");
    }
    return lines;
}

}  // namespace

class SubmissionsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

private slots:
    void init() {
        SKIP_UNLESS_UNIX();
        m_scratch.emplace();
    }
    void cleanup() { m_scratch.reset(); }

    void aCanvasExportIsGroupedByStudent() {
        handIn("class/a_LATE_1_10_pacer-1.h", "new");
        handIn("class/a_LATE_1_9_pacer.h", "old");
        handIn("class/b_2_20_Pacer.HPP", "#include \"Util.h\"");
        handIn("class/b_2_21_Pacer-2.cpp", "#include \"Pacer.hpp\"");
        handIn("class/b_2_22_util.h", "helper");
        handIn("class/b_3_30_homework_3.h", "a namesake");
        handIn("class/c_4_40_essay.pdf", "%PDF");
        handIn("class/d_5_text.html", "<p>Sorry</p>");
        handIn("class/e_6_60_pacer.h-1.txt", "from Notepad");
        makeZip("class/f_7_70_work.zip",
                "[z.writestr(n, n) for n in ['w\\\\pacer (1).h', '__MACOSX/w/._pacer.h', 'w/build/pacer.h']]");
        handIn("class/g_8_80_work.zip", "cut short");
        handIn("class/marks.csv", "the teacher's");
        const QStringList expected{"class/marks.csv is no source code or zip, so it is left out",
                                   "a|1|late: pacer-1.h: pacer.h was left out: pacer-1.h is a later upload of it",
                                   "b|2: Pacer.HPP+util.h+Pacer-2.cpp",
                                   "b|3: homework_3.h",
                                   "c|4: there is no pacer.h, only essay.pdf",
                                   "d|5: there is no pacer.h, only text.html",
                                   "e|6: pacer.h-1.txt",
                                   "f|7: work.zip/w/pacer (1).h",
                                   QString("g|8: there is no pacer.h, nor any other file: ") +
                                       "work.zip was left out: it is no zip, or is damaged (Not a zip archive)"};
        QCOMPARE(summarizeClass("class"), expected);
    }

    void moodlesFoldersPlainFoldersAndLooseFilesAreStudents() {
        handIn("class/Ada Lovelace_12_assignsubmission_file_/pacer.h", "a");
        handIn("class/Ada Lovelace_12_assignsubmission_onlinetext_/onlinetext.html", "hello");
        handIn("class/Jose\u0301_13_assignsubmission_file/src/PACER.H", "j");
        handIn("class/ben.cpp", "b");
        handIn("class/ben.h", "b");
        handIn("class/cy/new/pacer.h", "1");
        handIn("class/cy/old/pacer.h", "2");
        handIn("class/dee/copy/pacer.h", "same");
        handIn("class/dee/pacer.h", "same");
        handIn("class/fay/pacer.h", "class Pacer {\npublic:\n    void act() override;\n};");
        handIn("class/fay/impl.cpp", "void Pacer::act() {}");
        handIn("class/gus/pacer.h", "class Pacer {\n    void act() override {\n        return move();\n    }\n};");
        handIn("class/gus/old.cpp", "void Pacer::act() {}");
        QVERIFY(QDir().mkdir("class/eve"));
        QVERIFY(QFile::link("../ben.h", "class/eve/pacer.h"));
        const QStringList expected{
            "Ada Lovelace|12: pacer.h", "Jos\u00e9|13: src/PACER.H",
            "ben|: ben.h+ben.cpp",      "cy|: the pacer.h could be new/pacer.h or old/pacer.h, and they differ",
            "dee|: copy/pacer.h",       "eve|: there is no pacer.h, nor any other file",
            "fay|: pacer.h+impl.cpp",   "gus|: pacer.h"};
        QCOMPARE(summarizeClass("class"), expected);
    }

    void includesAreChangedToTheNamesInTheBuild() {
        const QString header = "#include \"../lib/Util.hpp\"\r\n";
        handIn("ada/include/Pacer (2).hpp",
               QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(header));
        handIn("ada/lib/Util.hpp", "u");
        handIn("ada/src/pacer.cpp", "\xef\xbb\xbf#include \"..\\include\\pacer.hpp\"\n#include \"gridworld/bug.h\"\n");
        handIn("ada/src/main.cpp", "int main() {}");
        const std::vector<app::SourceFile> answer = pacerIn(app::readSubmission("ada"));
        QCOMPARE(answer.size(), 3U);
        QCOMPARE(answer[0].text, "#include \"Util.h\"\r\n");
        QCOMPARE(answer[2].text, "\xef\xbb\xbf#include \"pacer.h\"\n#include \"gridworld/bug.h\"\n");
        QCOMPARE(app::translationUnitsOf(answer), QStringList{"pacer.cpp"});
    }

    void aZipPastALimitCostsOnlyItsStudent() {
        makeZip("class/ann.zip", "z.writestr('pacer.h', ' ' * (1 << 26))");
        makeZip("class/bob.zip", "[z.writestr(str(n), '') for n in range(10001)]");
        makeZip("class/cy.zip", "z.writestr('../../pacer.h', 'c')");
        makeZip("0.zip", "z.writestr('pacer.h', 'deep')");
        makeZip("1.zip", "z.write('0.zip')");
        makeZip("2.zip", "z.write('1.zip')");
        makeZip("class/dee.zip", "z.write('2.zip')");
        const QStringList lines = summarizeClass("class");
        VERIFY_CONTAINS(lines.value(0), "ann.zip/pacer.h was left out: it is larger than 1 MB");
        VERIFY_CONTAINS(lines.value(1), "bob.zip was left out: it has more than 10,000 files");
        QCOMPARE(lines.value(2), "cy|: cy.zip/pacer.h");
        VERIFY_CONTAINS(lines.value(3), "0.zip was left out: zips are opened only 3 deep");
    }

    void aClassReadsTheSameFromAFolderAZipAndAZippedFolder() {
        const QStringList names{"pacer.h", "Pacer.hpp", "pacer (1).h", "pacer.cpp", "util.h", "notes.pdf"};
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            Random random(seed);
            QDir("top").removeRecursively();
            for (int id = 1; id <= 12; ++id) {
                const QStringList starts{QString("s\u00e9%1_LATE_%1_%2_"),
                                         QString("S %1_%1_assignsubmission_file_/%2/"), QString("s%1/%2/")};
                const QString& start = starts[random.nextInt(3)];
                for (int file = random.nextInt(3); file >= 0; --file) {
                    handIn("top/class/" + start.arg(id).arg(file + 1) + names[random.nextInt(6)],
                           QByteArray::number(random.nextInt(2)));
                }
            }
            zipFolder("top/class", "class.zip");
            zipFolder("top", "wrapped.zip");
            const QStringList expected = summarizeClass("top/class");
            QCOMPARE(expected.size(), 12);
            QCOMPARE(summarizeClass("class.zip"), expected);
            QCOMPARE(summarizeClass("wrapped.zip"), expected);
        }
    }

    void aCaseKeepsItsMeaningWhenItIsWrittenAgain() {
        handIn("maps/a maze.txt", "...");
        const auto parsed =
            app::MarkingCase::parse("a: --map='maps/a maze.txt' --points=2.5 --steps 3 --hidden", QDir());
        QCOMPARE(parsed.points, 2.5);
        QVERIFY(parsed.isHidden);
        QCOMPARE(parsed.worldOptions(), QStringList({"--map", "a maze.txt", "--seed", "1"}));
        QCOMPARE(parsed.files.value("a maze.txt"), "...");
        QCOMPARE(app::MarkingCase::parse(parsed.toLine(), QDir("maps")).toLine(), parsed.toLine());
    }
};

GRIDWORLD_SUITE(SubmissionsTest, QCoreApplication)
#include "submissions_test.moc"
