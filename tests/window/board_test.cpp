#include "app/window/board/move_entry.h"
#include "app/window/board/outline.h"
#include "app/window/print/line_drawing.h"
#include "app/window/text/language.h"
#include "app/window/text/names.h"
#include "app/window/text/narrator.h"
#include "engine/boards/rule_file.h"
#include "engine/core/random.h"
#include "tests/engine/random_rules.h"
#include "tests/suite.h"

#include <QTest>

#include <numeric>

namespace board_test {

using namespace mancala;

namespace {

constexpr const char* lastSeedCaptures =
    R"("captures": [{"if": {"makes": 2}, "take": "landing-pit"}])";
constexpr const char* freeCaptures =
    R"("captures": [{"if": {"in": "inner", "facing": "occupied"}, "take": "column", "free": 2}])";

/// A game of the given board and parts, which ends as most do.
RuleSet rulesOf(const QString& board, const QString& parts, int each = 2) {
    const QString file =
        QString(R"({"format": 1, "board": {%1}, "start": {"each": %2}, %3, "endings": [
            {"when": "mover-stuck", "rest": "nobody"}, {"when": {"occurs": 3}, "rest": "nobody"}]})")
            .arg(board, QString::number(each), parts);
    const Result<RuleSet> rules = ruleSetFrom(file.toStdString(), {"test.json", "test", "test"});
    if (!rules) {
        qFatal("%s", rules.error().english().c_str());
    }
    return *rules;
}

/// With more than four rows, each side sows along its rows in turn.
QString boardOf(int rows, int columns) {
    QString board = QString(R"("rows": %1, "columns": %2)").arg(rows).arg(columns);
    if (rows > 4) {
        QStringList track;
        for (int pit = 0; pit < rows / 2 * columns; ++pit) {
            track.append(
                QString(R"("%1%2")").arg(QChar('A' + pit / columns)).arg(pit % columns + 1));
        }
        board += QString(R"(, "track": [%1])").arg(track.join(u','));
    }
    return board;
}

std::unique_ptr<Game> gameOn(int rows, int columns, const QString& parts = lastSeedCaptures,
                             int each = 2) {
    return rulesOf(boardOf(rows, columns), parts, each).newGame();
}

} // namespace

/// A game at a scene, which shows each move at once.
struct Seat {
    std::unique_ptr<Game> game;
    BoardScene scene;
    MoveEntry entry{scene, nullptr};
    QString chosen;

    explicit Seat(std::unique_ptr<Game> played) : game(std::move(played)) {
        scene.setProperty("pace", 0);
        scene.setUp(*game, Side::South);
        QObject::connect(&entry, &MoveEntry::chosen, &entry,
                         [this](const QString& move) { chosen = move; });
        entry.open(*game);
    }

    int pit(const char* name) const {
        const std::vector<Hollow>& hollows = game->geometry().hollows;
        return static_cast<int>(std::ranges::find(hollows, name, &Hollow::name) - hollows.begin());
    }
    const HollowRow& hollow(const char* name) {
        return rows<HollowRow>(scene.hollows())[pit(name)];
    }
    QStringList choices() {
        scene.skip();
        QStringList spoken;
        for (const ChoiceRow& choice : rows<ChoiceRow>(entry.choices())) {
            spoken.append(choice.spoken);
        }
        return spoken;
    }
    QString preview(const char* name) {
        entry.pointAt(pit(name));
        return entry.message();
    }
    QString type(const QString& keys) {
        for (const QChar key : keys) {
            entry.type(key);
        }
        return chosen;
    }
    void play(const char* move) {
        QVERIFY(game->play(move));
        scene.show(game->view());
        entry.open(*game);
    }

    template <class Row>
    static const QList<Row>& rows(RowModel* model) {
        return static_cast<RowModelOf<Row>*>(model)->rows();
    }
};

namespace {

/// The moves that come of pressing a pit and then each run of buttons that begins with `path`.
void collectMoves(Seat& seat, Pit pit, const QList<int>& path, QStringList& moves) {
    seat.chosen.clear();
    seat.scene.show(seat.game->view());
    seat.entry.open(*seat.game);
    if (seat.choices().isEmpty()) {
        seat.entry.press(static_cast<int>(pit));
        if (seat.entry.refused()) { // a warning, which a second press passes
            seat.entry.press(static_cast<int>(pit));
        }
    }
    for (const int choice : path) {
        seat.scene.skip();
        seat.entry.choose(choice);
        if (seat.entry.refused()) {
            seat.entry.choose(choice);
        }
    }
    if (!seat.chosen.isEmpty()) {
        moves.append(seat.chosen);
        return;
    }
    const QStringList choices = seat.choices();
    QVERIFY(choices.size() > 1);
    const QList<ChoiceRow> buttons = Seat::rows<ChoiceRow>(seat.entry.choices());
    for (int choice = 0; choice < choices.size(); ++choice) {
        QCOMPARE(choices.count(choices[choice]), 1);
        QCOMPARE(std::ranges::count(buttons, buttons[choice].centre, &ChoiceRow::centre), 1);
        collectMoves(seat, pit, path + QList{choice}, moves);
    }
}

qsizetype pitsReachedByArrows(const BoardLayout& layout) {
    QList<Pit> reached{pitAt(0)};
    for (qsizetype next = 0; next < reached.size(); ++next) {
        for (const QPoint arrow : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            if (const Pit pit = layout.neighbour(reached[next], arrow); !reached.contains(pit)) {
                reached.append(pit);
            }
        }
    }
    return reached.size();
}

void checkLayout(const BoardLayout& layout) {
    QList<QPainterPath> wood;
    for (const BoardLayout::Band& band : layout.bands) {
        wood.append(outlineOf(layout, band));
    }
    QList<QPainterPath> cups;
    for (const BoardLayout::Cup& cup : layout.cups) {
        if (cup.rect.isNull()) {
            continue;
        }
        QVERIFY(cup.rect.width() > 0.6 && cup.rect.height() > 0.6);
        const QPainterPath shape = rounded(cup.rect, cup.radius);
        QVERIFY(std::ranges::any_of(wood, [&](const QPainterPath& band) {
            return band.contains(shape) && band.contains(cup.numeral);
        }));
        QVERIFY(std::ranges::none_of(
            cups, [&](const QPainterPath& other) { return other.intersects(shape); }));
        cups.append(shape);
    }
    QCOMPARE(pitsReachedByArrows(layout),
             std::ranges::count(layout.cups, true, &BoardLayout::Cup::isPit));
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { Language::install("en"); }

    void everyShapeInEveryOutlineHasItsCupsApartOnTheWoodAndWithinReachOfTheArrows_data() {
        QTest::addColumn<QString>("board");
        for (const auto& [rows, columns] : std::initializer_list<std::pair<int, int>>{{1, 3},
                                                                                      {1, 7},
                                                                                      {1, 10},
                                                                                      {1, 26},
                                                                                      {1, 27},
                                                                                      {1, 128},
                                                                                      {2, 2},
                                                                                      {2, 5},
                                                                                      {2, 16},
                                                                                      {2, 41},
                                                                                      {2, 64},
                                                                                      {3, 2},
                                                                                      {3, 42},
                                                                                      {4, 2},
                                                                                      {4, 13},
                                                                                      {4, 32},
                                                                                      {6, 6},
                                                                                      {8, 16}}) {
            QTest::addRow("%d x %d", rows, columns) << boardOf(rows, columns);
        }
        QTest::newRow("end pits") << boardOf(2, 5) + R"(, "ends": true)";
        QTest::newRow("end pits, folded") << boardOf(2, 39) + R"(, "ends": true)";
    }

    void everyShapeInEveryOutlineHasItsCupsApartOnTheWoodAndWithinReachOfTheArrows() {
        QFETCH(const QString, board);
        for (int outline = 0; outline <= static_cast<int>(Look::Outline::Ground); ++outline) {
            const bool clockwise = outline % 2 == 0;
            const QString sow = clockwise ? R"("sow": {"direction": "clockwise"}, )" : "";
            Geometry geometry = rulesOf(board, sow + lastSeedCaptures).newGame()->geometry();
            geometry.look.outline = static_cast<Look::Outline>(outline);
            for (const Side bottom : bothSides) {
                checkLayout(BoardLayout(geometry, bottom));
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(outline)));
            }
        }
    }

    void aSceneWithNoBoardYetStillHasAShapeToDivideBy() { QVERIFY(BoardScene().aspect() > 0); }

    void aRingsPitsFollowEachOtherAnticlockwiseFromTheBottom() {
        const BoardLayout layout(gameOn(1, 7)->geometry(), Side::South);
        const QPointF middle = QRectF({}, layout.size).center();
        for (int pit = 0; pit < 7; ++pit) {
            const QLineF spoke(middle, layout.cups[pit].rect.center());
            QCOMPARE(qRound(spoke.angle()), qRound(270 + 360.0 * pit / 7) % 360);
        }
    }

    void aLongBoardIsFoldedAndSaysWhereEachRowGoesOn() {
        const Seat seat(gameOn(2, 40));
        const BoardLayout& layout = seat.scene.layout();
        QCOMPARE(layout.bands.size(), 2);
        QStringList signposts;
        for (const BoardLayout::Label& label : layout.labels) {
            signposts.append(label.onWood ? label.text : QString());
        }
        signposts.removeAll(QString());
        QCOMPARE(signposts, (QStringList{"‹ A20", "A21 ›", "a20 ›", "‹ a21"}));
        QCOMPARE(seat.scene.neighbour(seat.pit("A20"), 1, 0), seat.pit("A21"));
        QCOMPARE(seat.scene.neighbour(seat.pit("a20"), -1, 0), seat.pit("a21"));
        QCOMPARE(seat.scene.neighbour(seat.pit("A1"), 0, 1), seat.pit("a20"));
        QCOMPARE(layout.heading(pitAt(seat.pit("A20")), pitAt(seat.pit("A21"))), 0);
        QVERIFY(LineDrawing(*seat.game).size().width() < 25);
        QVERIFY(LineDrawing::toPlayOn(rulesOf(boardOf(2, 40), lastSeedCaptures, 2)).size().width() >
                40);
    }

    void aPitIsTypedByItsNameOrNumberOnceThereIsNoDoubt() {
        QCOMPARE(Seat(gameOn(2, 40)).type("7"), "A7");
        QCOMPARE(Seat(gameOn(2, 40)).type("1"), "");
        QCOMPARE(Seat(gameOn(2, 40)).type("12"), "A12");
        QCOMPARE(Seat(gameOn(2, 40)).type("a40"), "A40");
        QCOMPARE(Seat(gameOn(2, 40)).type("45"), "A5");
        QCOMPARE(Seat(gameOn(4, 8)).type("b3"), "B3");
        QVERIFY(!Seat(gameOn(4, 8)).entry.type("z"));

        const QString lifting = QString(R"("lift": {"from": "%1"}, )") + lastSeedCaptures;
        QCOMPARE(Seat(gameOn(2, 6, lifting.arg("opposing"))).type("C"), "c");
        QCOMPARE(Seat(gameOn(2, 6, lifting.arg("opposing"))).type("3"), "c");
        QCOMPARE(Seat(gameOn(2, 6, lifting.arg("any"))).type("C"), "C");
        QCOMPARE(Seat(gameOn(2, 6, lifting.arg("any"))).type("c"), "c");

        Seat north(gameOn(1, 7));
        north.play("A");
        QCOMPARE(north.type("4"), "D");
    }

    void aFreeCaptureLightsTheOpposingPitsAndCountsDown() {
        Seat seat(gameOn(4, 4, freeCaptures));
        QVERIFY(seat.preview("A4").endsWith("That earns a free choice of what else to capture."));
        seat.play("A4");
        QCOMPARE(seat.entry.pitsToCapture(), 2);
        QVERIFY(seat.hollow("b1").capturable && !seat.hollow("B1").playable);
        QCOMPARE(seat.preview("b1"), "This move captures 2 seeds.");
        QVERIFY(seat.hollow("b1").captured == 2 && !seat.hollow("b1").isLanding);
        QCOMPARE(seat.type("b1"), "b1x");
        seat.play("b1x");
        QCOMPARE(seat.entry.pitsToCapture(), 1);
        seat.play("b2x");
        QCOMPARE(seat.entry.pitsToCapture(), 0);
        QVERIFY(seat.hollow("b4").playable && !seat.hollow("b4").capturable);
    }

    void theChoiceToStopOrSowOnIsAskedWithoutAPressAndStaysUntilItIsMade() {
        Seat seat(
            gameOn(2, 6,
                   QString(R"("sow": {"relay": {"from": "landing-pit", "may-stop": "C"}}, )") +
                       lastSeedCaptures));
        QCOMPARE(seat.preview("A"), "This move sows 2 seeds, as far as the dotted ring. There the "
                                    "choice is to stop, or to sow on.");
        seat.play("A");
        QCOMPARE(seat.choices(), (QStringList{"Stop", "Sow on"}));
        seat.entry.cancel();
        seat.entry.press(seat.pit("F"));
        QVERIFY(seat.entry.refused());
        QCOMPARE(seat.choices().size(), 2);
        seat.entry.pointAtChoice(0);
        QCOMPARE(seat.entry.message(), "This move stops, and leaves the seeds.");
        seat.entry.pointAtChoice(-1);
        seat.entry.advise("Think of North's reply.");
        QCOMPARE(seat.entry.message(), "Think of North's reply.");
        seat.entry.press(seat.pit("D"));
        QCOMPARE(seat.chosen, "C");
    }

    void aPairOfClaimsIsPreviewedAndToldAsOne() {
        Seat seat(
            gameOn(2, 6, R"("captures": [{"if": {"makes": 3}, "claim": "landing-and-facing"}])"));
        QCOMPARE(seat.preview("A"), "This move sows 2 seeds, as far as the dotted ring. Several "
                                    "pits each become a claimed pit.");
        QCOMPARE(seat.scene.spokenPreview(), "From A to C. Claimed: C and d.");
        QVERIFY(seat.hollow("C").wouldBeClaimed && seat.hollow("d").wouldBeClaimed);
        seat.play("A");
        QCOMPARE(seat.hollow("C").claimant, "South");
        QCOMPARE(seat.hollow("d").mark, "South's");
    }

    void thousandsOfSeedsAreDrawnAsHeapsOfABoundedNumberOfPictures() {
        Seat seat(gameOn(2, 6, lastSeedCaptures, 400));
        const auto shown = [&] {
            return std::ranges::count(Seat::rows<SeedRow>(seat.scene.seeds()), true,
                                      &SeedRow::shown);
        };
        QVERIFY(seat.scene.seeds()->count() <= 800);
        const auto before = shown();
        QVERIFY(before >= qsizetype{12} * 20);
        seat.entry.press(seat.pit("A"));
        const Turn turn = *seat.game->play("A");
        seat.scene.sow(std::span(turn.events).first(1), seat.scene.marks());
        seat.scene.skip();
        QCOMPARE(seat.scene.inHand(), 400);
        QVERIFY(shown() < before);
    }

    void aRelayOfAThousandLapsIsGivenNoLongerThanThirtySingleSeeds() {
        constexpr int pace = 20;
        std::vector<Event> events;
        for (int lap = 0; lap < 1000; ++lap) {
            events.insert(events.end(), {{EventKind::Relay, pitAt(lap % 12), Pit::Hand, 1},
                                         {EventKind::Drop, Pit::Hand, pitAt((lap + 1) % 12), 1}});
        }
        Seat seat(gameOn(2, 6));
        seat.scene.setProperty("pace", pace);
        QList<int> steps;
        connect(&seat.scene, &BoardScene::seedsMoved, this,
                [&] { steps.append(seat.scene.stepDuration()); });
        seat.scene.sow(events, seat.scene.marks());
        QTRY_VERIFY_WITH_TIMEOUT(!seat.scene.sowing(), 60'000);
        steps.removeLast(); // the settling
        QVERIFY(steps.size() > 10);
        QVERIFY(std::reduce(steps.begin(), steps.end()) <= qsizetype{30} * pace + steps.size() / 2);
    }

    void underRulesDrawnByLotEachMoveHasItsOwnPressesAndATrueSentence() {
        Random lots(13);
        for (int drawn = 0; drawn < 60; ++drawn) {
            const RuleSet rules = test::randomRuleSet(lots);
            Seat seat(rules.newGame());
            checkLayout(seat.scene.layout());
            for (int played = 0; played < 30 && !seat.game->outcome(); ++played) {
                const std::vector<LegalMove> legal = seat.game->legalMoves();
                const LegalMove& move = legal[lots.below(legal.size())];
                QStringList wanted;
                for (const LegalMove& other : legal) {
                    wanted.append(other.origin == move.origin ? toQt(other.name) : QString());
                }
                wanted.removeAll(QString());
                if (constexpr int mostToTry = 8; wanted.size() <= mostToTry) {
                    QStringList reached;
                    collectMoves(seat, move.origin, {}, reached);
                    wanted.sort();
                    reached.sort();
                    QVERIFY2(reached == wanted, (rules.file + seat.game->position()).c_str());
                }
                const Turn turn = *seat.game->play(move.name);
                const QString said = Narrator(seat.game->geometry()).account(turn);
                const bool turnsBoard = turn.events.front().kind == EventKind::TurnBoard ||
                                        turn.events.front().kind == EventKind::KeepBoard;
                QVERIFY2(said.startsWith(turnsBoard ? "The board " : Names::side(turn.mover)),
                         qPrintable(said));
            }
            QVERIFY2(!QTest::currentTestFailed(), rules.file.c_str());
        }
    }
};

const mancala::test::Suite suite("board_test", mancala::test::runTest<BoardTest>);

} // namespace board_test

#include "board_test.moc"
