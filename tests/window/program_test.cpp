#include "tests/suite.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace program_test {

namespace {

/// Only a guard against a program that hangs.
constexpr int patienceMs = 120'000;

struct Run {
    int status = -1;
    QString output;
    QString errors;
};

Run run(const QStringList& arguments, const QString& platform) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", platform);
    environment.insert("QT_QUICK_BACKEND", "software");
    environment.insert("XDG_RUNTIME_DIR", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(MANCALA_ARCHIVE, QStringList{"--data-dir", home.path()} + arguments);
    const bool ended = process.waitForFinished(patienceMs);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Any attempt to open a window aborts the program.
Run runWithNoDisplay(const QStringList& arguments) {
    return run(arguments, "no-such-platform");
}

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void helpNeedsNoDisplayAndNamesEveryOption() {
        const Run ran = runWithNoDisplay({"--help"});
        QCOMPARE(ran.status, 0);
        for (const char* option : {"--game", "--page", "--data-dir", "--language", "--theme",
                                   "--size", "--screenshot"}) {
            QVERIFY2(ran.output.contains(option), option);
        }
    }

    void aBadOptionExitsWithTwoAndNamesTheCause_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QStringList& arguments, const QString& cause) {
            QTest::newRow(qPrintable(arguments.join(u' '))) << arguments << cause;
        };
        row({"--game", "chess"}, "no game \"chess\"");
        row({"--page", "shop"}, "no page \"shop\"");
        row({"--theme", "sepia"}, "no theme \"sepia\"");
        row({"--language", "xx"}, "no language \"xx\"");
        row({"--size", "big"}, "--size is \"big\"");
        row({"--size", "799x600"}, "from 800x600");
        row({"--size", "99999x600"}, "to 7680x7680");
        row({"--data-dir", ""}, "--data-dir needs");
        row({"--game"}, "--game");
        row({"--colour"}, "colour");
        row({"saved.txt"}, "no file \"saved.txt\"");
        row({"--idle", "5"}, "--idle goes with --kiosk");
        row({"--kiosk", "saved.txt"}, "A kiosk opens no files");
    }

    void aBadOptionExitsWithTwoAndNamesTheCause() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const Run ran = runWithNoDisplay(arguments);
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.output, "");
        QVERIFY2(ran.errors.contains(cause), qPrintable(ran.errors));
    }

    void aScreenshotHasTheSizeAndThemeAskedFor_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("dark");
        QTest::newRow("home") << "--page=games" << QSize(800, 600) << false;
        QTest::newRow("a game") << "--game=bao" << QSize(1920, 1080) << true;
        QTest::newRow("opponents") << "--page=opponents" << QSize(800, 600) << true;
        QTest::newRow("study") << "--page=study" << QSize(1280, 720) << false;
        QTest::newRow("scores") << "--page=scores" << QSize(1280, 720) << false;
    }

    void aScreenshotHasTheSizeAndThemeAskedFor() {
        QFETCH(const QString, place);
        QFETCH(const QSize, size);
        QFETCH(const bool, dark);
        const QTemporaryDir folder;
        const QString file = folder.filePath("page.png");
        const Run ran = run({place, "--theme", dark ? "dark" : "light", "--screenshot", file,
                             "--size", QString("%1x%2").arg(size.width()).arg(size.height())},
                            "offscreen");
        QCOMPARE(ran.errors, "");
        QCOMPARE(ran.status, 0);
        const QImage picture(file, "PNG");
        QCOMPARE(picture.size(), size);
        QCOMPARE(picture.pixelColor(2, 2).lightnessF() < 0.5, dark);
    }

    void aScreenshotThatCannotBeWrittenExitsWithTwoAndNamesTheFile() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("missing/page.png");
        const Run ran = run({"--screenshot", file}, "offscreen");
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.errors.contains(file), qPrintable(ran.errors));
    }
};

const mancala::test::Suite suite("program_test", mancala::test::runTest<ProgramTest>);

} // namespace program_test

#include "program_test.moc"
