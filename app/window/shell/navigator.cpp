#include "app/window/shell/navigator.h"

#include "archive/catalogue/anchors.h"

#include <algorithm>

namespace mancala {
namespace {

CatalogueFilters withFilter(CatalogueFilters filters, const QString& name, const QString& value) {
    if (const auto* const key = std::ranges::find(facetKeys, name); key != facetKeys.end()) {
        filters.wanted.of(static_cast<Facet>(key - facetKeys.begin())) = value;
    } else if (name == u"order") {
        filters.order = value;
    }
    return filters;
}

} // namespace

void Navigator::go(const QString& page, const QString& game, const QString& position) {
    const Place here = place();
    if (here.page != page || here.game != game || here.position != position || !m_query.isEmpty() ||
        isFiltered()) {
        visit({{page, game, position}});
    }
}

void Navigator::goOnTour(const QString& tour, int stop, const QString& game,
                         const QString& anchor) {
    visit({{home.page, game, anchor, tour, stop}});
}

void Navigator::leaveTour() {
    m_visits[m_index].place.tour.clear();
    emit moved();
}

void Navigator::visit(const Visit& next) {
    m_visits.resize(m_index + 1);
    m_visits.append(next);
    step(1);
}

void Navigator::step(int by) {
    if (m_index + by < 0 || m_index + by >= m_visits.size()) {
        return;
    }
    if (m_index >= 0) {
        Visit& left = m_visits[m_index];
        left.place.scrolled = m_scrolled;
        left.query = m_query;
        left.filters = m_filters;
    }
    m_index += by;
    emit moved();
    if (const QString query = m_visits[m_index].query; std::exchange(m_query, query) != query) {
        emit queryChanged();
    }
    setFilters(m_visits[m_index].filters);
    emit arrived();
}

void Navigator::startOver(const QString& page, const QString& game) {
    m_index = -1;
    visit({{page, game}});
}

void Navigator::forgetOtherPlaces() {
    m_visits = {m_visits[m_index]};
    m_index = 0;
    emit moved();
}

void Navigator::amend(const QString& game, const QString& position) {
    m_visits[m_index].place.game = game;
    m_visits[m_index].place.position = position;
    emit moved();
}

void Navigator::playFrom(const QString& board, const QString& position) {
    const QString game = board.section(u':', 0, 0);
    if (page() != home.page || place().game != game) {
        go(home.page, game, {});
    }
    emit playWanted(board, position);
}

void Navigator::search(const QString& words) {
    if (page() != catalogue.page) {
        if (!words.isEmpty()) {
            visit({catalogue, words});
        }
    } else if (std::exchange(m_query, words) != words) {
        emit queryChanged();
    }
}

void Navigator::filter(const QString& name, const QString& value) {
    setFilters(withFilter(m_filters, name, value));
}

void Navigator::setFilters(const CatalogueFilters& filters) {
    if (std::exchange(m_filters, filters) != filters) {
        emit filtersChanged();
    }
}

void Navigator::showGamesWith(const QString& filter, const QString& value) {
    visit({catalogue, {}, withFilter({}, filter, value)});
}

void Navigator::follow(const QString& link) {
    const QString target = link.section(u':', 1, 1);
    if (link.startsWith("game:")) {
        const QString account = link.section(u':', 2);
        go(home.page, target, account.isEmpty() ? QString() : anchors::ofAccount(account));
    } else if (link.startsWith("page:")) {
        go(target, {}, {});
    }
}

} // namespace mancala
