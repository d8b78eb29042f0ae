#include "app/window/settings/preferences.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"
#include "engine/library/registry.h"
#include "engine/oracle/board_oracle.h"

#include <QGuiApplication>
#include <QInputDevice>
#include <QPalette>
#include <QProcess>
#include <QStandardPaths>

namespace mancala {
namespace {

constexpr int slowestPace = 1000;
constexpr int gentleSkill = 3; // it counts out only a short sowing, and no reply

bool hasTouchScreen() {
    return std::ranges::count(QInputDevice::devices(), QInputDevice::DeviceType::TouchScreen,
                              &QInputDevice::type) > 0;
}

QString keyFor(const RuleSet& board, const char* setting) {
    return toQt(board.game) + u'/' + setting;
}

} // namespace

Preferences::Preferences(QObject* parent) : QObject(parent) {
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &Preferences::save);
}

Preferences::~Preferences() {
    std::ignore = m_file.save(); // there is no window left to tell
}

void Preferences::forEachSetting(const auto& visit) {
    visit("theme", m_theme, QString());
    visit("language", m_language, QString());
    visit("pace", m_pace, 200);
    visit("textSize", m_textSize, 100);
    visit("showThinking", m_showThinking, true);
    visit("showLines", m_showLines, true);
    visit("markThreats", m_markThreats, false);
    visit("markKroo", m_markFullLaps, false); // the key that users' files have
    visit("faceToFace", m_faceToFace, false);
    visit("coach", m_coach, false);
    visit("lastGame", m_lastGame, QString());
    visit("reducedMotion", m_reducedMotion, false);
    visit("numeralsOnly", m_numeralsOnly, false);
    visit("largeTargets", m_largeTargets, hasTouchScreen());
    visit("muted", m_muted, false);
}

QString Preferences::languageIn(const QString& folder) {
    return SettingsFile(folder).value("language").toString();
}

void Preferences::copyGeneral(const QString& from, const QString& to) {
    const SettingsFile source(from);
    SettingsFile copy(to);
    for (const auto& [key, value] : source.values().asKeyValueRange()) {
        if (!key.contains(u'/') && key != u"lastGame") {
            copy.setValue(key, value);
        }
    }
    std::ignore = copy.save(); // the defaults serve if it fails
}

void Preferences::open(const QString& folder) {
    disconnect(this, &Preferences::changed, this, &Preferences::write);
    save();
    m_folder = folder;
    m_file = SettingsFile(folder);
    forEachSetting([this]<class Value>(const char* name, Value& member, const Value& usual) {
        member = m_file.value(name, usual).template value<Value>();
    });
    m_pace = std::clamp(m_pace, 0, slowestPace);
    m_textSize = std::clamp(m_textSize, 100, 200);
    emit changed();
    emit enginesChanged();
    connect(this, &Preferences::changed, this, &Preferences::write);
}

void Preferences::write() {
    forEachSetting(
        [this](const char* name, const auto& member, const auto& /*usual*/) { set(name, member); });
}

void Preferences::set(const QString& key, const QVariant& value) {
    m_file.setValue(key, value);
    m_saving.start(0);
}

void Preferences::save() {
    if (const std::optional<Phrase> trouble = m_file.save()) {
        emit notSaved(tr("Your settings could not be saved. %1").arg(translated(*trouble)));
    }
}

bool Preferences::systemIsDark() const {
    return QGuiApplication::palette().window().color().lightnessF() < 0.5;
}

const RuleSet& Preferences::boardFor(const QString& game) const {
    const RuleSet& usual = boardNamed(game);
    const auto last =
        findRuleSet(usual.game, m_file.value(keyFor(usual, "rules")).toString().toStdString());
    return last ? **last : usual;
}

QString Preferences::lastBoardOf(const QString& game) const {
    return idOf(boardFor(game));
}

void Preferences::rememberBoard(const QString& id) {
    const RuleSet& board = boardNamed(id);
    set(keyFor(board, "rules"), toQt(board.rules));
}

void Preferences::rememberPlayed(const QString& game) {
    if (std::exchange(m_lastGame, game) != game) {
        emit changed();
    }
}

void Preferences::beginGently(const QString& id) {
    const RuleSet& board = boardNamed(id);
    rememberSetup(board, {.opponent = {.method = Method::Casual, .skill = gentleSkill}});
    m_coach = true;
    emit changed();
}

Setup Preferences::setupFor(const RuleSet& board) const {
    const auto setting = [&](const char* name) { return m_file.value(keyFor(board, name)); };
    const QVariant streak = setting("streak");
    const Result<Opponent> opponent = Opponent::parse(setting("opponent").toString().toStdString());
    Setup setup{.opponent =
                    opponent && allows(board, *opponent) ? *opponent : board.levels[Level::Normal],
                .side = setting("north").toBool() ? Side::North : Side::South,
                .matched = setting("matched").toBool()};
    if (board.newGame()->geometry().solitaire) {
        return {.opponent = setup.opponent};
    }
    if (const auto clocks = parseTimeControls(setting("clocks").toString().toStdString())) {
        setup.clocks = *clocks;
    }
    if (setting("twoPeople").toBool()) {
        setup.mode = PlayMode::TwoPeople;
    } else if (streak.isValid() ? streak.toBool() : board.levels.streakByDefault) {
        setup.mode = PlayMode::Streak;
    }
    return setup;
}

void Preferences::rememberSetup(const RuleSet& board, const Setup& setup) {
    rememberBoard(idOf(board));
    set(keyFor(board, "streak"), setup.mode == PlayMode::Streak);
    set(keyFor(board, "twoPeople"), setup.mode == PlayMode::TwoPeople);
    set(keyFor(board, "opponent"), toQt(setup.opponent.id()));
    set(keyFor(board, "matched"), setup.matched);
    set(keyFor(board, "clocks"), setup.clocks ? toQt(textOf(*setup.clocks)) : QString());
    set(keyFor(board, "north"), setup.side == Side::North);
}

QStringList Preferences::enginesOn(const RuleSet& board) const {
    return m_file.value(keyFor(board, "engines")).toStringList();
}

QString Preferences::addEngine(const QString& board, const QString& command) {
    const QString program = QProcess::splitCommand(command).value(0);
    if (program.isEmpty()) {
        return tr("Type the command that starts the engine.");
    }
    if (QStandardPaths::findExecutable(program).isEmpty()) {
        return tr("There is no program \"%1\". Give its full path, in double quotes if it has "
                  "spaces.")
            .arg(program);
    }
    QStringList ids = enginesOn(boardNamed(board)) << "uci:" + command.trimmed();
    ids.removeDuplicates();
    set(keyFor(boardNamed(board), "engines"), ids);
    emit enginesChanged();
    return {};
}

void Preferences::removeEngine(const QString& board, const QString& id) {
    QStringList ids = enginesOn(boardNamed(board));
    ids.removeAll(id);
    set(keyFor(boardNamed(board), "engines"), ids);
    emit enginesChanged();
}

bool Preferences::allows(const RuleSet& board, const Opponent& opponent) const {
    if (opponent.method == Method::Perfect) {
        return BoardOracle::playsPerfectly(board);
    }
    return opponent.method != Method::Outside || enginesOn(board).contains(toQt(opponent.id()));
}

} // namespace mancala
