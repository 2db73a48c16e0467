#include "app/cli/program.h"
#include "support/suite.h"

#include <QImageReader>
#include <QStandardPaths>

using namespace gridworld::testing;

class CliFilmTest : public QObject {
    Q_OBJECT

private slots:
    void aFilmHasTheChosenSizeAndLength_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("facts");
        QTest::newRow("MP4") << "-a war.mp4" << QByteArray("h264,320,180,yuv420p,30/1,60");
        QTest::newRow("WebM") << "%d: war.WEBM" << QByteArray("vp9,319,180,yuv420p,30/1,60");
    }

    void aFilmHasTheChosenSizeAndLength() {
        SKIP_UNLESS_UNIX();
        if (QStandardPaths::findExecutable("ffprobe").isEmpty()) {
            QSKIP("This needs ffmpeg.");
        }
        QFETCH(QString, file);
        QFETCH(QByteArray, facts);
        const Scratch scratch;
        const QString film = "run --scenario duel --seed 1 --steps 40 --film-size 319x180 --film-seconds 2";
        QCOMPARE(runCli(film + " \"--film=" + file + "\"").status, 0);
        QCOMPARE(QDir().entryList(QDir::Files | QDir::Hidden), QStringList{file});
        QVERIFY(QFile::rename(file, "film"));
        const Result probe = runShell(
            "ffprobe -v error -count_frames -of csv=p=0 film "
            "-show_entries stream=codec_name,width,height,pix_fmt,r_frame_rate,nb_read_frames");
        QCOMPARE(probe.out.trimmed(), facts);
    }

    void filmingDoesNotChangeTheWarAndUnitsGlideBetweenSteps() {
        const Scratch scratch;
        const QString war = "run --scenario duel --seed 1 --until-won --steps 5 --save - ";
        const Result filmed = runCli(war + "--film war.gif --film-size 480x270 --film-seconds 10");
        QCOMPARE(filmed.out, runCli(war).out);

        QImageReader reader("war.gif");
        QCOMPARE(reader.imageCount(), 100);
        int changes = 0;
        QImage last;
        for (QImage picture; reader.read(&picture); last = picture.copy()) {
            changes += picture != last ? 1 : 0;
        }
        QVERIFY2(changes > 30, qPrintable(QString::number(changes)));
    }

    void aSavedWarIsFilmedFromItsPast() {
        const Scratch scratch;
        QCOMPARE(runCli("run --scenario duel --seed 1 --save start.gridworld").status, 0);
        QCOMPARE(runCli("run start.gridworld --steps 30 --save end.gridworld").status, 0);
        const QString film = " --film-size 480x270 --film-seconds 2 --film ";
        VERIFY_CONTAINS(runCli("run end.gridworld" + film + "past.gif").err, "no step to film");

        QByteArray withPast = readFile("end.gridworld").replace("\nactors ", "\npast 1\nactors ");
        withPast += "start\n" + readFile("start.gridworld");
        writeFile("war.gridworld", withPast);
        QCOMPARE(runCli("run war.gridworld" + film + "past.gif").err, "");
        QCOMPARE(runCli("run start.gridworld --steps 30" + film + "live.gif").status, 0);
        QVERIFY(readFile("past.gif") == readFile("live.gif"));
    }

    void withoutFfmpegTheMessageSaysHowToGetItAndAGifStillWorks() {
        SKIP_UNLESS_UNIX();
        const Scratch scratch;
        const QString command =
            "PATH=/nowhere '" PROGRAM_DIR "/gridworld-cli' run --steps 2 --film-size 160x90 --film ";
        writeFile("war.mp4", "an older film");
        const Result refused = runShell(command + "war.mp4");
        QVERIFY(refused.status > 0);
        VERIFY_CONTAINS(refused.err, "install ffmpeg");
        QCOMPARE(readFile("war.mp4"), "an older film");
        QCOMPARE(runShell(command + "war.gif").status, 0);
        QCOMPARE(QImageReader("war.gif").size(), QSize(160, 90));
    }

    void badOptionsAreRefused_data() {
        addCommandsAndMessages({{"run --film war.avi", ".mp4"},
                                {"run --film war.gif --film-size 10x10", "64"},
                                {"run --film war.gif --film-size big", "such as 1280x720"},
                                {"run --film war.gif --film-seconds 0", "--film-seconds"},
                                {"run --ally red", "two or more sides"},
                                {"run --ally red,bleu", "bleu"}});
    }

    void badOptionsAreRefused() {
        const Scratch scratch;
        checkRefusal(2);
    }
};

GRIDWORLD_SUITE(CliFilmTest, QCoreApplication)
#include "cli_film_test.moc"
