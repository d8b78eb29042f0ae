#include "archive/store/schema.h"

#include "archive/store/rule_files.h"

namespace mancala {
namespace {

Migration createTables() {
    return {
        R"(CREATE TABLE games_in_progress (
    sequence    INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    game        TEXT NOT NULL,
    rules       TEXT NOT NULL,
    start       TEXT NOT NULL,
    moves       TEXT NOT NULL,
    mode        TEXT NOT NULL,
    opponent    TEXT NOT NULL,
    player      TEXT NOT NULL,
    seed        TEXT NOT NULL,
    assisted    INTEGER NOT NULL
))",
        R"(CREATE TABLE finished_games (
    sequence    INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    game        TEXT NOT NULL,
    rules       TEXT NOT NULL,
    start       TEXT NOT NULL,
    moves       TEXT NOT NULL,
    mode        TEXT NOT NULL,
    opponent    TEXT NOT NULL,
    player      TEXT NOT NULL,
    seed        TEXT NOT NULL,
    assisted    INTEGER NOT NULL,
    verdict     TEXT NOT NULL,
    finish      TEXT NOT NULL,
    score_kind  TEXT NOT NULL,
    score       INTEGER,
    finished_at TEXT NOT NULL
))",
        "CREATE INDEX finished_games_by_board ON finished_games (game, rules)",
        R"(CREATE TABLE streaks (
    game        TEXT NOT NULL,
    rules       TEXT NOT NULL,
    current     INTEGER NOT NULL,
    best        INTEGER NOT NULL,
    PRIMARY KEY (game, rules)
) WITHOUT ROWID)",
        R"(CREATE TABLE tallies (
    game        TEXT NOT NULL,
    rules       TEXT NOT NULL,
    opponent    TEXT NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    best_score  INTEGER,
    PRIMARY KEY (game, rules, opponent)
) WITHOUT ROWID)",
    };
}

void runStep(Database& database, const Migration& step) {
    try {
        for (const QString& statement : step) {
            database.run(statement);
        }
    } catch (const DatabaseError& error) {
        // A faulty step is no reason to set a sound file aside.
        if (error.fault() == Fault::Damaged) {
            throw DatabaseError(Fault::UpgradeFailed, error.what());
        }
        throw;
    }
}

} // namespace

Schema currentSchema() {
    // Append only: players' files have already been through the released steps.
    static const Schema steps{createTables(),
                              {"CREATE TABLE studied (item TEXT PRIMARY KEY) WITHOUT ROWID"},
                              rule_files::addToSchema(),
                              {"ALTER TABLE games_in_progress ADD clock TEXT NOT NULL DEFAULT ''",
                               "ALTER TABLE finished_games ADD clock TEXT NOT NULL DEFAULT ''"}};
    return steps;
}

qsizetype knownVersion(Database& database, const Schema& schema) {
    // One statement, so that another copy cannot create the tables between the three readings.
    const QSqlRecord marks = database
                                 .run("SELECT application_id, user_version,"
                                      " (SELECT count(*) FROM sqlite_master) AS objects"
                                      " FROM pragma_application_id, pragma_user_version")
                                 .value(0);
    const int application = marks.value("application_id").toInt();
    const int version = marks.value("user_version").toInt();
    if (application == 0 && version == 0 && marks.value("objects").toInt() == 0) {
        return 0;
    }
    if (application != storeApplicationId || version < 1) {
        throw DatabaseError(Fault::Damaged, "the database is not a store of scores");
    }
    if (version > schema.size()) {
        throw DatabaseError(Fault::Newer, QString("schema version %1").arg(version));
    }
    return version;
}

void migrate(Database& database, const Schema& schema) {
    if (knownVersion(database, schema) == schema.size()) {
        return;
    }
    Transaction transaction(database, Access::Write);
    // Asked again under the lock: another copy may have got there first.
    for (const Migration& step : schema.mid(knownVersion(database, schema))) {
        runStep(database, step);
    }
    // A pragma takes no bound parameter.
    database.run(QString("PRAGMA application_id = %1").arg(storeApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(schema.size()));
    transaction.commit();
}

std::unique_ptr<Database> emptyStoreInMemory(const Schema& schema) {
    auto store = std::make_unique<Database>(Database::inMemory);
    migrate(*store, schema);
    return store;
}

} // namespace mancala
