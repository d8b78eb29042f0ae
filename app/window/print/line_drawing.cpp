#include "app/window/print/line_drawing.h"

#include "app/window/board/outline.h"
#include "app/window/print/page_writer.h"
#include "app/window/text/names.h"
#include "app/window/text/takings.h"
#include "engine/game/prelude.h"

namespace mancala {

namespace {

constexpr qreal letterRoom = 0.42;
/// The painter's units in one of the layout's, since a font's size is a whole number.
constexpr qreal fineness = 100;

void writeAt(QPainter& painter, QPointF centre, const QString& text, int size, bool bold = false) {
    painter.setFont(PageWriter::font(PageWriter::Face::Sans, size, bold));
    painter.drawText(QRectF(centre * fineness - QPointF(200, 50), QSizeF(400, 100)),
                     Qt::AlignCenter, text);
}

} // namespace

LineDrawing::LineDrawing(const Game& game, Side bottom)
    : m_geometry(game.geometry()), m_view(game.view()), m_layout(m_geometry, bottom) {}

LineDrawing::LineDrawing(const RuleSet& rules) : LineDrawing(*rules.newGame()) {
    m_view = Prelude(*rules.newGame()).laidOut;
}

LineDrawing LineDrawing::toPlayOn(const RuleSet& rules) {
    LineDrawing drawing(rules);
    drawing.m_layout = BoardLayout(drawing.m_geometry, Side::South, BoardLayout::Folding::Never);
    drawing.m_toPlayOn = true;
    return drawing;
}

QSizeF LineDrawing::size() const {
    return m_layout.size + QSizeF(m_layout.bands.size() > 1 ? 0.2 : 0.06, 2 * letterRoom);
}

void LineDrawing::markMove(const Turn& turn) {
    m_origin = turn.origin;
    m_landing = landingOf(turn);
}

void LineDrawing::paint(QPainter& painter, const QRectF& area) const {
    const qreal unit = std::min(area.width() / size().width(), area.height() / size().height());
    painter.save();
    painter.translate(area.center());
    painter.scale(unit / fineness, unit / fineness);
    painter.translate(-QPointF(m_layout.size.width(), m_layout.size.height()) * fineness / 2);
    paintEdges(painter);
    painter.setPen(Qt::black);
    for (const BoardLayout::Label& label : m_layout.labels) {
        const int size = label.onWood ? 22 : 28;
        writeAt(painter, label.centre, label.text, m_toPlayOn ? 15 : size);
    }
    for (int pit = 0; pit < m_layout.cups.size(); ++pit) {
        if (!m_layout.cups[pit].rect.isEmpty()) {
            paintCup(painter, pitAt(pit));
        }
    }
    painter.restore();
}

void LineDrawing::paintEdges(QPainter& painter) const {
    const QTransform fine = QTransform::fromScale(fineness, fineness);
    const qreal width = m_toPlayOn ? 1.2 : 2.2;
    BoardLayout plain = m_layout;
    plain.look.outline = Look::Outline::Hinged; // a rounded rectangle, which scissors can follow
    for (const BoardLayout::Band& band : plain.bands) {
        painter.strokePath(fine.map(outlineOf(plain, band)), QPen(Qt::black, width));
    }
    painter.strokePath(fine.map(threadThrough(plain.bands)), QPen(Qt::black, 3, Qt::DotLine));
}

void LineDrawing::paintCup(QPainter& painter, Pit pit) const {
    const BoardLayout::Cup& cup = m_layout[pit];
    const Hollow& hollow = m_geometry[pit];
    const qreal thin = m_toPlayOn ? 1 : 1.8;
    painter.setPen(QPen(Qt::black, pit == m_origin || pit == m_landing ? 5 : thin,
                        pit == m_landing && pit != m_origin ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(pit == m_origin ? QBrush(QColor(222, 222, 222)) : QBrush());
    painter.drawRoundedRect(QRectF(cup.rect.topLeft() * fineness, cup.rect.size() * fineness),
                            cup.radius * fineness, cup.radius * fineness);

    const Seeds seeds = m_view.seeds[indexOf(pit)];
    const auto largeCounters = std::ranges::count(m_view.largeCounters, pit);
    const QString count =
        (seeds > 0 ? QString::number(seeds) : QString()) + QString(u'●').repeated(largeCounters);
    painter.setPen(m_toPlayOn ? Qt::gray : Qt::black);
    const int size =
        std::min(qRound(38 * m_layout.seedScale),
                 qRound(135 * cup.rect.width()) / std::max(1, static_cast<int>(count.size())));
    writeAt(painter, cup.rect.center(), count, m_toPlayOn ? 20 : size, !m_toPlayOn);
    painter.setPen(Qt::black);
    if (!hollow.isPit()) {
        writeAt(painter, cup.title - QPointF(0, 0.1), Names::side(hollow.owner),
                m_toPlayOn ? 12 : 19);
    }
    if (const Mark mark = m_view.marks[indexOf(pit)]; mark != Mark::FullLap) {
        writeAt(painter, cup.rect.center() + QPointF(0, 0.29),
                Names::mark(mark, hollow.owner, m_geometry), m_toPlayOn ? 10 : 17);
    }
}

} // namespace mancala
