#include "app/window/study/document_loader.h"

#include "app/session/board_id.h"
#include "app/window/study/record_words.h"
#include "app/window/text/names.h"
#include "archive/records/file_kind.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

namespace mancala {

void DocumentLoader::setDocumentModel(DocumentModel* documentModel) {
    m_documentModel = documentModel;
    if (documentModel != nullptr) {
        connect(documentModel, &DocumentModel::begun, this, [this] { setGuessed({}); });
        connect(documentModel, &DocumentModel::savedAs, this, [this](const QString& path) {
            if (isSameFile(path, m_guessed.path)) { // which is now UTF-8
                setGuessed({});
            }
        });
    }
    emit changed();
}

void DocumentLoader::setGuessed(Guessed guessed) {
    m_guessed = std::move(guessed);
    emit changed();
}

void DocumentLoader::open(const QString& path, const std::string& encoding) {
    load([=](const SearchControl& control) { return openGameFile(path, encoding, {}, control); },
         QFileInfo(path).fileName(), path, !encoding.empty());
}

void DocumentLoader::paste() {
    // Ours, with no moves after it, or PlayStrategy's.
    static const QRegularExpression position(
        R"(\A\s*((\d{1,4}\s*[-–]\s*){6}(?!.*\smoves\s)|[\dSt,]{1,80}/[\dSt,]+ +\d+ +\d+ +[SN]\b))");
    const QString text = QGuiApplication::clipboard()->text();
    const Record* shown = m_documentModel->record();
    const RuleSet& rules = shown != nullptr ? shown->rules() : firstGame();
    if (position.match(text).hasMatch()) {
        m_documentModel->begin(rules, text);
        return;
    }
    load(
        [text, likely = &rules](const SearchControl& control) -> Result<GameFile> {
            std::string utf8 = text.toStdString();
            if (const std::optional<Phrase> refusal = refusalOfBracedText(utf8)) {
                return *refusal;
            }
            Result<FiledGames> games =
                FiledGames::index(std::move(utf8), {.likely = likely}, control);
            return games ? Result<GameFile>({std::move(*games)}) : games.error();
        },
        tr("The pasted text"), {}, false);
}

void DocumentLoader::load(GameFileTasks::Source source, const QString& name, const QString& path,
                          bool reopening) {
    m_documentModel->tell({});
    m_documentModel->tasks()->load(
        std::move(source),
        [=, this](GameFileTasks::Loaded& loaded) {
            const std::string assumed = loaded.file ? loaded.file->assumedEncoding : std::string();
            if (loaded.file && !reopening) {
                setGuessed(assumed.empty()
                               ? Guessed()
                               : Guessed{path, spellingsOf(loaded.file->excerpt, assumed)});
            }
            take(loaded, name, path);
            if (!assumed.empty()) {
                m_documentModel->addToNotice(
                    tr("The file does not say how its letters are encoded, and has been read as "
                       "%1. If any letters look wrong, press “Reopen as…”.")
                        .arg(toQt(assumed)));
            }
        },
        [this](const GameFileTasks::Unreadable& found) {
            m_documentModel->addToNotice(
                tr("%n game(s) could not be read, and will be saved again unchanged. %1", nullptr,
                   found.count)
                    .arg(RecordWords::remarks(found.first, found.firstIndex)));
        });
}

void DocumentLoader::take(GameFileTasks::Loaded& loaded, const QString& name, const QString& path) {
    if (!loaded.game.record && loaded.game.choices.empty()) {
        m_documentModel->tell(tr("%1 could not be opened. %2")
                                  .arg(name, loaded.file ? RecordWords::remarks(loaded.game, 0)
                                                         : translated(loaded.file.error())),
                              true);
        return;
    }
    m_documentModel->holdFile({std::move(loaded.file->games), loaded.index, std::move(loaded.game)},
                              path);
}

QStringList DocumentLoader::encodings() const {
    QStringList names;
    for (const Spelling& spelling : m_guessed.spellings) {
        QStringList parts{translated(spelling.languages), toQt(spelling.encoding)};
        parts.removeAll(QString());
        names.append(parts.join(u" · "));
    }
    return names;
}

QStringList DocumentLoader::excerpts() const {
    QStringList texts;
    for (const Spelling& spelling : m_guessed.spellings) {
        texts.append(toQt(spelling.text));
    }
    return texts;
}

void DocumentLoader::reopenAs(int encoding) {
    if (encoding >= 0 && encoding < std::ssize(m_guessed.spellings)) {
        open(m_guessed.path, m_guessed.spellings[static_cast<std::size_t>(encoding)].encoding);
    }
}

} // namespace mancala
