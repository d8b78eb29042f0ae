#include "archive/variants/variant_folder.h"

#include "archive/catalogue/user_games.h"
#include "archive/catalogue/words.h"
#include "archive/qt_text.h"
#include "archive/whole_file.h"
#include "engine/library/library.h"
#include "engine/library/registry.h"

#include <QDir>
#include <QJsonDocument>

namespace mancala {
namespace {

QByteArray entryNamed(const QString& name) {
    return QJsonDocument(QJsonObject{{"name", name}}).toJson();
}

bool isPlainVariant(const LoadedGame& game) {
    const auto isProse = [](const std::string& file) {
        return file.starts_with("page.") || file.starts_with("lessons.");
    };
    const Result<std::string> entry = game.folder.text("entry.json");
    return entry && QJsonDocument::fromJson(entry->c_str()).object().size() == 1 &&
           game.ruleSets.size() == 1 && game.ruleSets.front().rules == "standard" &&
           std::ranges::none_of(game.folder.namesIn(""), isProse);
}

QString unusedIdFor(const QString& name) {
    constexpr std::size_t longestStem = 48;
    const QString stem = toQt(gameIdFrom(folded(name).toStdString().substr(0, longestStem)));
    QString id = stem;
    for (int count = 2; library::folderOf(id.toStdString()); ++count) {
        id = stem + u'-' + QString::number(count);
    }
    return id;
}

} // namespace

QList<SavedVariant> savedVariants() {
    QList<SavedVariant> variants;
    for (const LoadedGame* game : library::all(library::Scope::UsersOnly).games) {
        if (isPlainVariant(*game)) {
            variants.append({toQt(game->folder.id()), toQt(game->name)});
        }
    }
    return variants;
}

Result<QString> saveVariant(const QString& dataFolder, const QString& name,
                            const RuleDraft& draft) {
    constexpr qsizetype longestName = 80;
    if (name.isEmpty() || name.toUtf8().size() > longestName) {
        return name.isEmpty() ? phrase("HouseRules", "Give your game a name first.")
                              : phrase("HouseRules", "That name is too long.");
    }
    const std::string file = draft.file(name);
    if (const Result<RuleSet> checked = ruleSetFrom(file, {name.toStdString(), "game", "standard"});
        !checked) {
        return checked.error();
    }
    const QList<SavedVariant> saved = savedVariants();
    const auto same = std::ranges::find(saved, name, &SavedVariant::name);
    const QString id = same != saved.end() ? same->id : unusedIdFor(name);
    QDir folder(QDir(dataFolder).absoluteFilePath("games/" + id));
    folder.mkpath("rules"); // a failure shows when the file is written
    std::optional<Phrase> trouble = saveWhole(folder.filePath("rules/standard.json"), file);
    if (same == saved.end()) {
        trouble = trouble ? trouble : saveWhole(folder.filePath("entry.json"), entryNamed(name));
        if (trouble) {
            folder.removeRecursively();
        }
    }
    if (trouble) {
        return *trouble;
    }
    useGamesIn(dataFolder);
    return id;
}

bool removeVariant(const QString& dataFolder, const QString& id) {
    const QList<SavedVariant> saved = savedVariants();
    if (std::ranges::count(saved, id, &SavedVariant::id) == 0) {
        return false;
    }
    const RuleSet& rules = **findRuleSet(id.toStdString());
    const bool isRemoved =
        adoptGuestRules({.game = rules.game, .rules = rules.rules}, rules.file) &&
        QDir(QDir(dataFolder).absoluteFilePath("games/" + id)).removeRecursively();
    useGamesIn(dataFolder);
    return isRemoved;
}

} // namespace mancala
