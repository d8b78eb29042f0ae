#include "app/session/board_id.h"

#include "archive/qt_text.h"
#include "engine/library/registry.h"

namespace mancala {

const RuleSet& boardNamed(const QString& id) {
    const std::string game = id.section(u':', 0, 0).toStdString();
    const Result<const RuleSet*> rules = findRuleSet(game, id.section(u':', 1).toStdString());
    return rules ? **rules : *findGuestRules(game);
}

QString idOf(const RuleSet& board) {
    return toQt(isUsual(board) ? board.game : board.game + ':' + board.rules);
}

bool isSuperseded(const RuleSet& rules) {
    const Result<const RuleSet*> present = findRuleSet(rules.game, rules.rules);
    return present && (*present)->digest != rules.digest;
}

BoardKey keyOf(const RuleSet& board) {
    return {toQt(board.game), toQt(board.rules)};
}

} // namespace mancala
