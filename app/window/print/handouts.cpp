#include "app/window/print/handouts.h"

#include "app/session/board_id.h"
#include "app/window/browse/account_row.h"
#include "app/window/browse/shown_entry.h"
#include "app/window/browse/source_row.h"
#include "app/window/print/line_drawing.h"
#include "app/window/study/puzzles.h"
#include "app/window/text/language.h"
#include "app/window/text/names.h"
#include "app/window/text/search_words.h"
#include "app/window/text/styled_text.h"
#include "archive/catalogue/catalogue.h"
#include "archive/catalogue/citations.h"
#include "archive/catalogue/made_for.h"
#include "engine/rulebook/caption.h"
#include "engine/rulebook/examples.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace mancala {

namespace {

using Columns = std::array<std::unique_ptr<QTextDocument>, 2>;

qreal heightOf(const Columns& columns) {
    return std::max(columns[0]->size().height(), columns[1]->size().height());
}

/// Two columns as level as they can be with no topic divided.
Columns balanced(const QStringList& topics, const QFont& font, qreal width) {
    Columns best;
    for (qsizetype split = topics.size(); split >= 0; --split) {
        Columns tried{PageWriter::typeset(topics.first(split).join(""), font, width),
                      PageWriter::typeset(topics.sliced(split).join(""), font, width)};
        if (best[0] && heightOf(tried) > heightOf(best)) {
            break;
        }
        best = std::move(tried);
    }
    return best;
}

/// How a drawing is cut into sheets of paper.
struct Tiling {
    QSizeF whole;
    bool sideways;
    QSize tiles;

    Tiling(QSizeF drawing, QSizeF paper, bool turned) : whole(drawing), sideways(turned) {
        const QSizeF most = sideways ? paper.transposed() : paper;
        tiles = {qCeil(whole.width() / most.width()), qCeil(whole.height() / most.height())};
    }

    int count() const { return tiles.width() * tiles.height(); }
};

/// Pits stand 50 mm apart, or as little as 42 mm where that saves paper.
Tiling fewestSheets(QSizeF sizeInPits, QSizeF paper) {
    std::vector<Tiling> tilings;
    for (const qreal spacing : {500, 460, 420}) {
        for (const bool sideways : {false, true}) {
            tilings.emplace_back(sizeInPits * spacing, paper, sideways);
        }
    }
    return std::ranges::min(tilings, {}, &Tiling::count);
}

/// The essay, with the rule book if the essay does not give the rules.
Page pageToPrint(const GameEntry& entry, const RuleSet& rules) {
    Page page = Catalogue::hasPage(entry.id)
                    ? *Catalogue::page(entry, Catalogue::languageOf(entry.id, Language::current()))
                    : Page();
    if (!page.howPlayed.isEmpty()) {
        return page;
    }
    static const QRegularExpression markup(R"(([\\`*_\[\]<>&#~|]))");
    const auto literal = [](const Phrase& said) {
        return translated(said).replace(markup, R"(\\1)");
    };
    rulebook::RuleBook book = rulebook::ruleBookOf(rules);
    rulebook::illustrate(book, rules);
    for (const rulebook::Chapter& chapter : book) {
        page.howPlayed.append({Block::Kind::Subheading, translated(chapter.title)});
        for (const rulebook::Rule& rule : chapter.rules) {
            page.howPlayed.append({Block::Kind::Paragraph, literal(rule.text())});
            if (rule.example) {
                page.howPlayed.append({Block::Kind::Diagram,
                                       literal(rule.example->caption),
                                       {toQt(rule.example->position), toQt(rule.example->move)}});
            }
        }
    }
    return page;
}

} // namespace

Handouts::Handouts(const QString& game)
    : m_rules(boardNamed(game)),
      m_entry(ShownEntry::of(game)),
      m_page(pageToPrint(m_entry, m_rules)) {}

void Handouts::page(PageWriter& writer) const {
    writer.title(m_entry.name, m_entry.tagline);
    const QList<std::pair<QString, QList<Block>>> sections{
        {tr("About the game"), m_page.introduction},
        {tr("Where it is played"), m_page.wherePlayed},
        {tr("What this version is not"), m_page.whatItIsNot},
        {tr("How it is played"), m_page.howPlayed},
        {tr("Strategy"), m_page.strategy},
        {tr("Origin"), m_page.origin}};
    bool explained = false;
    for (const auto& [heading, blocks] : sections) {
        if (!blocks.isEmpty()) {
            writer.heading(heading);
        }
        for (const Block& block : blocks) {
            if (block.kind == Block::Kind::Diagram) {
                diagram(writer, block);
                if (!block.diagram.move.isEmpty() && !std::exchange(explained, true)) {
                    writer.paragraph("<i>" +
                                         tr("In a diagram, the move starts from the shaded pit "
                                            "and ends in the dotted one.") +
                                         "</i>",
                                     30);
                }
            } else if (block.kind == Block::Kind::Subheading) {
                writer.heading(block.text, true);
            } else {
                writer.paragraph(styledText(block.text), 37,
                                 block.kind == Block::Kind::ListItem ? 45 : 0);
            }
        }
    }
    if (!m_entry.decisions.isEmpty()) {
        writer.heading(tr("Where the account is silent"));
    }
    for (const QString& decision : m_entry.decisions) {
        writer.paragraph(decision.toHtmlEscaped(), 37, 45);
    }
    accounts(writer);
    if (!m_entry.sources.isEmpty()) {
        writer.heading(tr("Sources"));
    }
    for (int number = 0; const Source& source : m_entry.sources) {
        writer.paragraph(QString("[%1] %2 <i>%3.</i> %4")
                             .arg(QString::number(++number), plainCitation(source).toHtmlEscaped(),
                                  SourceRow::nameOf(source.access), source.note.toHtmlEscaped()),
                         30);
    }
}

void Handouts::accounts(PageWriter& writer) const {
    if (!m_entry.accounts.isEmpty()) {
        writer.heading(tr("Accounts"));
    }
    for (const Account& account : m_entry.accounts) {
        const AccountRow row = AccountRow::of(account, m_entry);
        QStringList facts{row.year, row.place, row.people, row.recorder};
        facts.removeAll(QString());
        writer.heading(row.name, true);
        writer.paragraph(facts.join(u" · ").toHtmlEscaped() + "<br>" + row.source, 30);
        QStringList notes = QStringList{row.apart} + row.decisions + QStringList{row.check};
        notes.removeAll(QString());
        writer.paragraph(notes.join(u' ').toHtmlEscaped(), 37);
    }
}

void Handouts::diagram(PageWriter& writer, const Block& block) const {
    const std::unique_ptr<Game> game =
        std::move(*m_rules.open(block.diagram.position.toStdString()));
    LineDrawing drawing(*game);
    if (!block.diagram.move.isEmpty()) {
        drawing.markMove(*game->play(block.diagram.move.toStdString()));
    }
    const qreal width = writer.size().width() * 0.52;
    const auto caption =
        PageWriter::typeset(styledText(block.text), PageWriter::font(PageWriter::Face::Serif, 32),
                            writer.size().width() - width - 60);
    const QRectF area =
        writer.take(std::max(width * drawing.size().height() / drawing.size().width(),
                             caption->size().height()) +
                    30);
    drawing.paint(writer.painter(), {area.topLeft(), QSizeF(width, area.height() - 30)});
    writer.draw(*caption, {width + 60, area.center().y() - 15 - caption->size().height() / 2});
}

/// The page's rules without their diagrams, in two columns and the largest type that fits.
void Handouts::ruleSheet(PageWriter& writer) const {
    static const QRegularExpression citation(R"(\s*\[\\\[\d+\\\]\]\(source:\d+\))");
    writer.title(m_entry.name, m_entry.tagline);
    const QRectF picture = writer.take(m_page.howPlayed.size() > 40 ? 330 : 520);
    LineDrawing(m_rules).paint(writer.painter(), picture.adjusted(0, 0, 0, -20));
    QStringList topics{QString()};
    for (const Block& block : m_page.howPlayed) {
        const QString text = styledText(QString(block.text).remove(citation));
        if (block.kind == Block::Kind::Subheading) {
            topics.append("<p style='margin-top: 16px'><b>" + text + "</b></p>");
        } else if (block.kind != Block::Kind::Diagram) {
            topics.last() += "<p style='margin-bottom: 8px'>" +
                             (block.kind == Block::Kind::ListItem ? "• " + text : text) + "</p>";
        }
    }
    constexpr qreal gutter = 70;
    const qreal width = (writer.size().width() - gutter) / 2;
    const qreal room = writer.size().height() - picture.bottom();
    Columns columns;
    for (int size = 40; size > 10 && (!columns[0] || heightOf(columns) > room); --size) {
        columns = balanced(topics, PageWriter::font(PageWriter::Face::Serif, size), width);
    }
    writer.draw(*columns[0], picture.bottomLeft());
    writer.draw(*columns[1], {width + gutter, picture.bottom()});
}

void Handouts::board(PageWriter& writer) const {
    constexpr qreal noteHeight = 70;
    ruleSheet(writer);
    const LineDrawing drawing = LineDrawing::toPlayOn(m_rules);

    const QSizeF upright = writer.size() - QSizeF(0, noteHeight);
    const Tiling tiling = fewestSheets(drawing.size(), upright);
    const auto& [whole, sideways, tiles] = tiling;
    const QSizeF tile(whole.width() / tiles.width(), whole.height() / tiles.height());
    QPainter& painter = writer.painter();
    for (int index = 0; index < tiling.count(); ++index) {
        writer.turnPage();
        writer.paragraph(tr("Part %1 of %2. Cut along the dashed lines, and tape the parts "
                            "together. The pale numbers are the seeds to start with.")
                             .arg(index + 1)
                             .arg(tiling.count()),
                         26);
        painter.save();
        painter.translate(upright.width() / 2, noteHeight + upright.height() / 2);
        painter.rotate(sideways ? 90 : 0);
        const QRectF frame(QPointF(-tile.width(), -tile.height()) / 2, tile);
        painter.setPen(QPen(Qt::gray, 2, Qt::DashLine));
        painter.drawRect(frame);
        painter.setClipRect(frame);
        const int row = index / tiles.width();
        drawing.paint(painter, {frame.topLeft() - QPointF(index % tiles.width() * tile.width(),
                                                          row * tile.height()),
                                whole});
        painter.restore();
    }
}

void Handouts::puzzles(PageWriter& writer, int ofLevel) const {
    const std::vector<Puzzle> all = puzzlesFor(m_rules);
    if (ofLevel < 0 || ofLevel >= std::ssize(all)) {
        return;
    }
    const Puzzle& chosen = all[static_cast<std::size_t>(ofLevel)];
    writer.title(tr("%1 puzzles").arg(m_entry.name), Puzzles::levelOf(chosen));
    const qreal width = writer.size().width() / 2 - 40;
    QStringList answers;
    QRectF row;
    for (int number = 0; const Puzzle& puzzle : all) {
        ++number;
        if (puzzle.solvedBy != chosen.solvedBy) {
            continue;
        }
        const std::unique_ptr<Game> game = std::move(*m_rules.open(puzzle.position));
        const LineDrawing drawing(*game, game->mover());
        const qreal height = width * drawing.size().height() / drawing.size().width();
        row = answers.size() % 2 == 0 ? writer.take(height + 150) : row.translated(width + 80, 0);
        const QString lead = QString("<b>%1.</b> ").arg(number);
        writer.draw(*PageWriter::typeset(lead + Puzzles::taskOf(m_rules, puzzle).toHtmlEscaped(),
                                         PageWriter::font(PageWriter::Face::Serif, 30), width),
                    row.topLeft());
        drawing.paint(writer.painter(), {row.topLeft() + QPointF(0, 65), QSizeF(width, height)});
        QStringList said{translated(rulebook::captionOf(*game, puzzle.solution.front()))};
        if (!puzzle.sequel.empty()) {
            said.append(tr("The best play goes on %1.").arg(SearchWords::line(puzzle.sequel)));
        }
        answers.append(lead + "<b>" + SearchWords::line(puzzle.solution).toHtmlEscaped() +
                       "</b> · " + said.join(u' ').toHtmlEscaped());
    }
    writer.turnPage();
    writer.heading(tr("Answers"));
    for (const QString& answer : std::as_const(answers)) {
        writer.paragraph(answer, 32);
    }
}

} // namespace mancala
