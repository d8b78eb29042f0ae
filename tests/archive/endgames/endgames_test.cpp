#include "archive/endgames/endgame_supply.h"
#include "engine/analysis/solution.h"
#include "engine/kernels/oware.h"
#include "engine/library/registry.h"
#include "engine/rules/line.h"
#include "engine/sowing/sowing_rules.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace endgames_test {

using namespace mancala;
using namespace mancala::test;
using packed::TwoRows;
using Stage = EndgameSupply::Stage;

namespace {

/// Every line to its end under the plain rules, repetitions included, with no memory.
template <Rules R>
struct Exhaustive {
    Line<R> line;
    int budget;

    /// South's final margin. It means nothing once the budget is spent.
    Seeds margin(Seeds least, Seeds most) {
        if (line.isOver() || --budget < 0) {
            const auto last = line.isOver() ? line.conclusion().second : line.position();
            return line.rules().score(last, Side::South) - line.rules().score(last, Side::North);
        }
        const bool south = line.mover() == Side::South;
        for (const auto move : line.legalMoves()) {
            line.play(move);
            const Seeds reached = std::clamp(margin(least, most), least, most);
            line.undo();
            (south ? least : most) = reached;
            if (least == most) {
                break;
            }
        }
        return south ? least : most;
    }
};

void layOut(const TwoRows& board, std::uint8_t* pits) {
    std::memcpy(pits, &board.own, TwoRows::length);
    std::memcpy(pits + TwoRows::length, &board.other, TwoRows::length);
}

EndgameSupply::Status settled(const EndgameSupply& supply) {
    const bool done =
        QTest::qWaitFor([&] { return supply.status().stage >= Stage::Ready; }, 60'000);
    return done ? supply.status() : EndgameSupply::Status();
}

} // namespace

class EndgamesTest : public QObject {
    Q_OBJECT

private slots:
    void ranksNumberEveryBoardOnce() {
        QCOMPARE(endgame::boardsUpTo(15), 17'383'860U); // 27 choose 12
        for (std::uint64_t rank = 0; rank < endgame::boardsUpTo(6); ++rank) {
            const TwoRows board = endgame::boardAt(rank);
            QCOMPARE(endgame::rankOf(board), rank);
            if (rank > endgame::layings[board.seedsInPlay()].back()) {
                QCOMPARE(endgame::rankOf(endgame::boardBefore(board)), rank - 1);
            }
        }
    }

    void kalahTablesAgreeWithExhaustiveSearch() {
        constexpr Seeds seeds = slowBuild ? 4 : 6;
        for (const bool emptyCapture : {false, true}) {
            const auto table = EndgameTable::build(
                emptyCapture ? EndgameRules::KalahEmptyCapture : EndgameRules::Kalah, seeds);
            const SowingRules rules(
                (*findRuleSet("kalah", emptyCapture ? "4-seeds-empty-capture" : "4-seeds"))
                    ->description);
            for (std::uint64_t rank = 0; rank < endgame::boardsUpTo(seeds); ++rank) {
                const TwoRows board = endgame::boardAt(rank);
                sowing::Position position;
                layOut(board, position.seeds.data());
                const Seeds truth =
                    board.own == 0 || board.other == 0
                        ? board.rowLead()
                        : Exhaustive<SowingRules>{{rules, position}, 1 << 30}.margin(-seeds, seeds);
                QCOMPARE(*table->find(board), (Margin{truth, truth, truth}));
            }
        }
    }

    /// Searches that would take too long are left out, and counted.
    void abapaTablesBoundExhaustiveSearch() {
        constexpr Seeds seeds = 4;
        const auto table = EndgameTable::build(EndgameRules::Abapa, seeds);
        int searched = 0;
        int exact = 0;
        int likely = 0;
        for (std::uint64_t rank = 0; rank < endgame::boardsUpTo(seeds); ++rank) {
            Oware::Position position;
            layOut(endgame::boardAt(rank), position.pits.data());
            Exhaustive<Oware> search{{Oware(), position}, slowBuild ? 300 : 2000};
            const Seeds truth = search.margin(-seeds, seeds);
            if (search.budget >= 0) {
                const Margin margin = *table->find(endgame::boardAt(rank));
                QVERIFY2(margin.least <= truth && truth <= margin.most,
                         Oware().format(position).c_str());
                QVERIFY(margin.least <= margin.likely && margin.likely <= margin.most);
                ++searched;
                exact += margin.least == margin.most ? 1 : 0;
                likely += std::abs(margin.likely - truth) <= 1 ? 1 : 0;
            }
        }
        qInfo("%d of %d boards searched: %d exact, %d likely to within a seed", searched,
              static_cast<int>(endgame::boardsUpTo(seeds)), exact, likely);
        QVERIFY(searched > 400 && exact > 200);
    }

    void theSolverFindsThePublishedValues_data() {
        for (const char* column : {"pits", "seeds", "emptyCapture", "standard"}) {
            QTest::addColumn<int>(column);
        }
        QTest::newRow("4,3") << 4 << 3 << 8 << 6;
        QTest::newRow("6,1") << 6 << 1 << 2 << 2;
        QTest::newRow("6,2") << 6 << 2 << 10 << 6;
        QTest::newRow("5,3") << 5 << 3 << 8 << 6;
        if (!slowBuild) {
            QTest::newRow("5,4") << 5 << 4 << 12 << 10;
            QTest::newRow("6,3") << 6 << 3 << 2 << 2;
        }
    }
    void theSolverFindsThePublishedValues() {
        QFETCH(const int, pits);
        QFETCH(const int, seeds);
        QTEST(*solutionOf({pits, seeds, true}, {16})->margin, "emptyCapture");
        QTEST(*solutionOf({pits, seeds, false}, {.megabytes = 16, .threads = 3})->margin,
              "standard");
    }

    void aTableThatGoesOnFromASmallerOneIsTheSameAsOneBuiltAtOnce() {
        for (const EndgameRules& rules :
             {EndgameRules(EndgameRules::Abapa), EndgameRules(EndgameRules::Kalah),
              *(*findRuleSet("bestemshe"))->endgames}) {
            QVERIFY(std::ranges::equal(EndgameTable::build(rules, 4)->extendedTo(6)->entries(),
                                       EndgameTable::build(rules, 6)->entries()));
        }
    }

    void cancelledWorkGivesNothing() {
        const std::atomic<bool> cancelled = true;
        QVERIFY(!solutionOf({6, 3, false}, {1}, {.cancelled = &cancelled}));
        QVERIFY(!EndgameTable::build(EndgameRules::Abapa, 10, {.cancelled = &cancelled}));

        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        EndgameSupply supply(cache, EndgameRules::Abapa, 15);
        supply.cancel();
        QCOMPARE(settled(supply).stage, Stage::Stopped);
        QVERIFY(!supply.table() && !QFile::exists(cache.pathOf(EndgameRules::Abapa)));
    }

    void aDamagedFileIsBuiltAgain_data() {
        QTest::addColumn<int>("place");
        QTest::newRow("heading") << 3;
        QTest::newRow("rules") << 16;
        QTest::newRow("seeds") << 17;
        QTest::newRow("entry") << 500;
        QTest::newRow("cut short") << -1;
    }
    void aDamagedFileIsBuiltAgain() {
        QFETCH(const int, place);
        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        const auto table = EndgameTable::build(EndgameRules::Abapa, 5);
        QVERIFY(!cache.save(*table));
        QFile file(cache.pathOf(EndgameRules::Abapa));
        QVERIFY(file.open(QIODevice::ReadWrite));
        if (place < 0) {
            file.resize(file.size() - 1);
        } else {
            const char flipped = static_cast<char>(file.readAll().at(place) ^ 1);
            QVERIFY(file.seek(place) && file.putChar(flipped));
        }
        file.close();
        QVERIFY(!cache.load(EndgameRules::Abapa));

        QCOMPARE(settled({cache, EndgameRules::Abapa, 5}).stage, Stage::Ready);
        QVERIFY(std::ranges::equal(cache.load(EndgameRules::Abapa)->entries(), table->entries()));
    }

    void aLargerTableInTheCacheIsKept() {
        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        QVERIFY(!cache.save(*EndgameTable::build(EndgameRules::Kalah, 6)));
        const EndgameSupply supply(cache, EndgameRules::Kalah, 4);
        settled(supply);
        QCOMPARE(supply.table()->seeds(), 6);
    }

    void beyondTheUsualSizeATableGrowsBySingleSeeds() {
        const EndgameRules rules(EndgameRules::Abapa);
        std::vector<Seeds> sizes{0};
        while (sizes.back() < rules.seedsForPlay()) {
            sizes.push_back(rules.nextSeeds(sizes.back(), rules.seedsForPlay()));
        }
        QCOMPARE(sizes, (std::vector<Seeds>{0, 15, 16, 17, 18}));
        QCOMPARE(rules.nextSeeds(3, 8), 8);
    }

    void aSupplyGoesOnFromASmallerTable() {
        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        QVERIFY(!cache.save(*EndgameTable::build(EndgameRules::Abapa, 5)));
        QCOMPARE(settled({cache, EndgameRules::Abapa, 7}).stage, Stage::Ready);
        QVERIFY(std::ranges::equal(cache.load(EndgameRules::Abapa)->entries(),
                                   EndgameTable::build(EndgameRules::Abapa, 7)->entries()));
    }

    void aWaitingSupplyUsesEachTableThatTheBuilderSaves() {
        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        QVERIFY(QDir(folder.path()).mkdir("cache"));
        QLockFile builder(cache.pathOf(EndgameRules::Kalah) + ".lock");
        QVERIFY(builder.lock());
        const EndgameSupply supply(cache, EndgameRules::Kalah, 5);
        QTRY_COMPARE(supply.status().stage, Stage::Waiting);
        QVERIFY(!cache.save(*EndgameTable::build(EndgameRules::Kalah, 4)));
        QTRY_VERIFY(supply.table() && supply.status().stage == Stage::Waiting);
        QCOMPARE(supply.table()->seeds(), 4);
        QVERIFY(!cache.save(*EndgameTable::build(EndgameRules::Kalah, 5)));
        QCOMPARE(settled(supply).stage, Stage::Ready);
        QCOMPARE(supply.table()->seeds(), 5);
    }

    void ofTwoSuppliesStartedTogetherOneBuilds() {
        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        std::array<std::atomic<int>, 2> changes{};
        const EndgameSupply one(cache, EndgameRules::Abapa, 8, [&] { ++changes[0]; });
        const EndgameSupply other(cache, EndgameRules::Abapa, 8, [&] { ++changes[1]; });
        QCOMPARE(settled(one).stage, Stage::Ready);
        QCOMPARE(settled(other).stage, Stage::Ready);
        QVERIFY(one.table()->seeds() == 8 && other.table()->seeds() == 8);
        // Only building reports its progress; waiting and loading make three changes at most.
        QVERIFY((changes[0] > 3) != (changes[1] > 3));
    }

    void aSupplyWaitsForABuilderHoweverSlowAndTakesOverIfItGivesUp() {
        const QTemporaryDir folder;
        const EndgameCache cache(folder.path());
        QVERIFY(QDir(folder.path()).mkdir("cache"));
        QFile lockFile(cache.pathOf(EndgameRules::Kalah) + ".lock");
        QLockFile builder(lockFile.fileName());
        QVERIFY(builder.lock());
#ifdef Q_OS_UNIX
        QVERIFY(lockFile.open(QIODevice::ReadOnly) &&
                lockFile.setFileTime(QDateTime::currentDateTime().addDays(-1),
                                     QFile::FileModificationTime));
#endif
        const EndgameSupply patient(cache, EndgameRules::Kalah, 4);
        EndgameSupply cancelled(cache, EndgameRules::Kalah, 4);
        QTRY_COMPARE(patient.status().stage, Stage::Waiting);
        cancelled.cancel();
        QCOMPARE(settled(cancelled).stage, Stage::Stopped);
        builder.unlock();
        QCOMPARE(settled(patient).stage, Stage::Ready);
        QCOMPARE(patient.table()->seeds(), 4);
    }

    void aTableThatCannotBeSavedStillServes() {
        const QTemporaryDir folder;
        QFile blocker(folder.filePath("cache"));
        QVERIFY(blocker.open(QIODevice::WriteOnly));
        const EndgameSupply supply(EndgameCache(folder.path()), EndgameRules::Kalah, 4);
        QVERIFY(settled(supply).trouble->english().starts_with("The endgame table could not be"));
        QCOMPARE(supply.table()->seeds(), 4);
    }
};

const mancala::test::Suite suite("endgames_test", mancala::test::runTest<EndgamesTest>);

} // namespace endgames_test

#include "endgames_test.moc"
