#include "app/window/study/notebook.h"

#include "app/window/board_id.h"
#include "app/window/study/stored_record.h"
#include "app/window/text/names.h"
#include "archive/records/game_file.h"
#include "archive/whole_file.h"
#include "engine/record/variant.h"
#include "engine/record/writer.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

#include <algorithm>

namespace mancala {

namespace {

QString knownTag(const Record& record, std::string_view name) {
    const QString value = toQt(record.tag(name)).left(80);
    return value.startsWith(u'?') || value == u'*' ? QString() : value;
}

} // namespace

const Record* Notebook::record() const {
    return m_games.empty() || !m_games[m_current].record ? nullptr : &*m_games[m_current].record;
}

Record* Notebook::record() {
    return std::as_const(*this).record() != nullptr ? &*m_games[m_current].record : nullptr;
}

void Notebook::tell(const QString& notice, bool troubled) {
    m_notice = notice;
    m_troubled = troubled;
    emit changed();
}

void Notebook::noteEdit() {
    m_unsaved = true;
    emit edited();
    emit changed();
}

void Notebook::hold(Collection games, const QString& path, Side side) {
    stopLoading();
    m_games = std::move(games);
    m_path = path;
    m_unsaved = false;
    m_reviewWanted = false;
    bottom = side;
    const auto readable = std::ranges::find_if(
        m_games, [](const FiledGame& game) { return game.record.has_value(); });
    select(static_cast<int>(readable - m_games.begin()));
}

void Notebook::select(int index) {
    if (index >= 0 && index < count()) {
        m_current = index;
        place = Record::root;
        emit turned();
        const QString remarks = remarksOn(m_games[m_current], m_current);
        tell(remarks, !remarks.isEmpty());
    }
}

QString Notebook::remarksOn(const FiledGame& game, int index) {
    constexpr qsizetype longest = 400; // a remark may quote a whole line of the file
    QStringList lines;
    for (const Remark& remark : game.remarks) {
        const QString text =
            toQt(remark.text([](const Phrase& said) { return translated(said).toStdString(); }));
        lines.append(tr("Game %1, %2")
                         .arg(index + 1)
                         .arg(text.size() > longest ? text.left(longest) + u'…' : text));
    }
    return lines.join(u'\n');
}

void Notebook::begin(const QString& board, const QString& position) {
    const RuleSet& rules = boardNamed(board);
    const auto game = openTyped(rules, position.isEmpty() ? rules.start : position.toStdString());
    if (game) {
        hold({{Record(rules, (*game)->start())}}, {},
             position.isEmpty() ? Side::South : (*game)->mover());
    } else {
        tell(tr("That is not a position of %1. %2")
                 .arg(Names::board(rules), translated(game.error())),
             true);
    }
}

void Notebook::adopt(const FinishedGame& result) {
    if (const Result<Record> stored = recordOf(result)) {
        hold({{*stored}}, {}, result.game.player);
        m_reviewWanted = true;
        emit changed();
    } else {
        tell(tr("That game cannot be replayed. %1").arg(translated(stored.error())), true);
    }
}

void Notebook::open(const QString& path) {
    m_loading = true;
    m_progress = 0;
    tell({});
    m_reader.start([this, path](Errand::Courier& courier) {
        SearchControl control = courier.control();
        control.onProgress = [&](const Progress& read) {
            if (courier.isDue()) {
                courier.post([this, read] {
                    m_progress = static_cast<qreal>(read.positions) / 100;
                    emit changed();
                });
            }
        };
        const auto games =
            std::make_shared<Result<Collection>>(readGameFile(path, nullptr, control));
        courier.post([this, games, path] { take(*games, QFileInfo(path).fileName(), path); });
    });
}

void Notebook::stopLoading() {
    m_reader.cancel();
    m_loading = false;
    emit changed();
}

void Notebook::paste() {
    static const QRegularExpression position(R"(\A\s*(\d{1,4}\s*[-–]\s*){6})");
    const QString text = QGuiApplication::clipboard()->text();
    const QString id = board().isEmpty() ? "oware" : board();
    if (position.match(text).hasMatch()) {
        begin(id, text);
        return;
    }
    m_reader.start([this, text, likely = &boardNamed(id)](const Errand::Courier& courier) {
        const auto games = std::make_shared<Result<Collection>>(
            ogn::read(text.toStdString(), likely, courier.control()));
        courier.post([this, games] { take(*games, tr("The pasted text"), {}); });
    });
}

void Notebook::take(Result<Collection>& games, const QString& source, const QString& path) {
    m_loading = false;
    const auto isUnread = [](const FiledGame& game) { return !game.record; };
    if (!games || std::ranges::all_of(*games, isUnread)) {
        tell(tr("%1 could not be opened. %2")
                 .arg(source, games ? remarksOn(games->front(), 0) : translated(games.error())),
             true);
        return;
    }
    hold(std::move(*games), path);
    if (const auto first = std::ranges::find_if(m_games, isUnread); first != m_games.end()) {
        const auto unread = static_cast<int>(std::ranges::count_if(m_games, isUnread));
        tell(tr("%n game(s) could not be read, and will be saved again unchanged. %1", nullptr,
                unread)
                 .arg(remarksOn(*first, static_cast<int>(first - m_games.begin()))),
             true);
    }
}

void Notebook::save(const QString& path) {
    if (const std::optional<Phrase> trouble = saveWhole(path, ogn::write(m_games))) {
        tell(translated(*trouble), true);
        return;
    }
    m_path = path;
    m_unsaved = false;
    QStringList news{Names::saving(path, std::nullopt)};
    if (board() == "oware" && !aualeTrouble().isEmpty()) {
        news << aualeTrouble() << tr("For Aualé, use Plain export, under Details.");
    }
    tell(news.join(u' '));
}

void Notebook::exportPlain(const QString& path) {
    if (record() != nullptr) {
        const std::optional<Phrase> trouble = saveWhole(path, ogn::write(record()->plain()));
        tell(Names::saving(path, trouble), trouble.has_value());
    }
}

void Notebook::copyGame() {
    if (record() != nullptr) {
        QGuiApplication::clipboard()->setText(toQt(ogn::write(*record())));
    }
}

QString Notebook::titleOf(int index) const {
    if (index < 0 || index >= count() || !m_games[index].record) {
        return tr("A game that could not be read");
    }
    const Record& game = *m_games[index].record;
    const QString names = playersOf(game);
    return names.isEmpty() ? Names::board(game.rules()) : names;
}

QString Notebook::playersOf(const Record& game) {
    const QString south = knownTag(game, "South");
    const QString north = knownTag(game, "North");
    return south.isEmpty() || north.isEmpty() ? QString() : tr("%1 v %2").arg(south, north);
}

QString Notebook::players() const {
    return record() != nullptr ? playersOf(*record()) : QString();
}

QString Notebook::detailOf(int index) const {
    if (index < 0 || index >= count() || !m_games[index].record) {
        return index < 0 || index >= count() ? QString() : remarksOn(m_games[index], index);
    }
    const Record& game = *m_games[index].record;
    QStringList parts{knownTag(game, "Event"), knownTag(game, "Date"), knownTag(game, "Result"),
                      tr("%n move(s)", nullptr, static_cast<int>(game.mainLine().size())),
                      m_games[index].remarks.empty() ? QString() : tr("has a warning")};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString Notebook::fileName() const {
    return QFileInfo(m_path).fileName();
}

QString Notebook::suggestedName() const {
    const QString stem =
        m_path.isEmpty() ? board().section(u':', 0, 0) : QFileInfo(m_path).completeBaseName();
    return stem + ".ogn";
}

QString Notebook::board() const {
    return record() != nullptr ? idOf(record()->rules()) : QString();
}

QString Notebook::aualeTrouble() const {
    const std::optional<Phrase> trouble =
        record() != nullptr ? ogn::troubleForAuale(*record()) : std::nullopt;
    if (trouble) {
        return translated(*trouble);
    }
    return count() > 1 ? tr("Aualé opens only a file with one game.") : QString();
}

} // namespace mancala
