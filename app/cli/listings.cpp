#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "archive/catalogue/catalogue.h"
#include "archive/qt_text.h"
#include "engine/library/registry.h"
#include "engine/oracle/board_oracle.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace mancala::cli {

Response listGames() {
    const Catalogue& catalogue = Catalogue::all();
    for (const Phrase& fault : catalogue.faults()) {
        std::cerr << "mancala-engine: warning: " << oneLine(fault.english()) << '\n';
    }
    QJsonArray list;
    Table table{{"Game", "Name", "Rule sets", "Start"}};
    for (const RuleSet* game : games()) {
        const GameEntry* entry = catalogue.find(toQt(game->game));
        if (entry == nullptr) {
            continue;
        }
        const RuleSets sets = *ruleSetsOf(game->game);
        QStringList rules;
        for (const RuleSet& set : sets) {
            rules.append(toQt(set.rules));
        }
        QJsonObject ludii;
        for (const auto& [slug, set] : entry->ludii.asKeyValueRange()) {
            ludii[slug] = set;
        }
        list.append(QJsonObject{{"id", toQt(game->game)},
                                {"name", toQt(game->name)},
                                {"start", toQt(game->start)},
                                {"rules", QJsonArray::fromStringList(rules)},
                                {"countries", QJsonArray::fromStringList(entry->countries)},
                                {"ludii", ludii}});
        table.push_back(
            {game->game, oneLine(game->name), rules.join(", ").toStdString(), game->start});
    }
    return Answer{QJsonDocument(list), tabulate(table)};
}

Response listOpponents(const Request& request) {
    bool withPerfect = false;
    if (!request.game.empty()) {
        const auto rules = findRuleSetOrFile(request.game, request.rules);
        if (!rules) {
            return badInput(rules.error());
        }
        withPerfect = BoardOracle::playsPerfectly(**rules);
    }
    QJsonArray list;
    Table table{{"Opponent", "What it does", "Source"}};
    for (const Profile& profile : roster()) {
        if (profile.method == Method::Perfect && !withPerfect) {
            continue;
        }
        const std::string source(profile.source);
        list.append(QJsonObject{{"id", profile.id().c_str()},
                                {"name", profile.name.english().c_str()},
                                {"lookahead", profile.lookahead.english().c_str()},
                                {"source", source.c_str()},
                                {"function", std::string(profile.function).c_str()}});
        table.push_back({profile.id(), profile.headline.with("N").english(), source});
    }
    const std::string note =
        request.game.empty() ? "\nA solved game also has perfect: see `opponents GAME`.\n" : "";
    return Answer{QJsonDocument(list), tabulate(table) + note};
}

} // namespace mancala::cli
