#include "app/window/browse/catalogue_info.h"

#include "app/session/board_id.h"
#include "app/window/text/language.h"
#include "archive/catalogue/country_names.h"
#include "archive/catalogue/game_table.h"
#include "archive/catalogue/made_for.h"
#include "archive/catalogue/search_index.h"
#include "archive/catalogue/words.h"
#include "archive/qt_text.h"
#include "engine/library/library.h"
#include "engine/library/registry.h"

#include <QThreadPool>

namespace mancala {

QString CatalogueInfo::version() const {
    return MANCALA_VERSION;
}

QString CatalogueInfo::firstGame() const {
    return toQt(mancala::firstGame().game);
}

QString CatalogueInfo::showcase() const {
    for (const std::string& id : library::ids()) {
        if (const auto entry = Catalogue::entry(toQt(id)); entry && entry->showcase) {
            return entry->id;
        }
    }
    return firstGame();
}

bool CatalogueInfo::hasPage(const QString& game) const {
    return Catalogue::hasPage(game);
}

bool CatalogueInfo::hasBoard(const QString& game) const {
    const auto entry = Catalogue::entry(game);
    return entry && entry->hasBoard();
}

QString CatalogueInfo::nameOf(const QString& game) const {
    const auto entry = Catalogue::entry(game);
    return entry ? entry->name : game;
}

QString CatalogueInfo::countryName(const QString& country) const {
    return countryNamed(country, Language::current());
}

bool CatalogueInfo::matches(const QString& text, const QString& query) const {
    return hasEveryWord(text, query);
}

void CatalogueInfo::prepareSearch() const {
    QThreadPool::globalInstance()->start([language = Language::current()] {
        GameTable::in(language);
        SearchIndex::in(language);
    });
}

QString CatalogueInfo::linksTo(const QStringList& games) {
    QStringList links;
    for (const QString& game : games) {
        links.append(QStringLiteral("<a href=\"game:%1\">%2</a>")
                         .arg(game, Catalogue::all().find(game)->name.toHtmlEscaped()));
    }
    return links.join(u", ");
}

} // namespace mancala
