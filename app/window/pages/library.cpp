#include "app/window/pages/library.h"

#include "archive/catalogue/atlas.h"
#include "archive/catalogue/search_index.h"

#include <QThreadPool>

namespace mancala {

QString Library::version() const {
    return MANCALA_VERSION;
}

QString Library::nameOf(const QString& game) const {
    const auto entry = Catalogue::builtInEntry(game);
    return entry ? entry->name : game;
}

QString Library::countryName(const QString& country) const {
    const Country* known = country.isEmpty() ? nullptr : Atlas::builtIn().find(country);
    return known ? known->name : country;
}

void Library::prepareSearch() const {
    QThreadPool::globalInstance()->start([] { SearchIndex::builtIn(); });
}

QString Library::linksTo(const QStringList& games) {
    QStringList links;
    for (const QString& game : games) {
        links.append(QStringLiteral("<a href=\"game:%1\">%2</a>")
                         .arg(game, Catalogue::builtIn().find(game)->name.toHtmlEscaped()));
    }
    return links.join(u", ");
}

} // namespace mancala
