#include "archive/records/file_kind.h"

#include "engine/record/filed_games.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace mancala {

std::optional<Phrase> refusalOfBracedText(std::string_view text) {
    if (QString::fromUtf8(text.substr(0, 64)).trimmed().startsWith(uR"({\rtf)")) {
        return phrase("Record",
                      "It is a rich text (RTF) document. Save it as plain text, and open that.");
    }
    const auto parsed = [](QByteArrayView json) {
        return QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), json.size()));
    };
    const QJsonObject firstLine = parsed(text.substr(0, text.find('\n'))).object();
    if (firstLine.contains("mancalaTournament")) {
        return phrase("Record", "It is a tournament's journal, in JSON, and not a game file.");
    }
    if (!firstLine.isEmpty() || !parsed(text).isNull()) {
        return phrase("Record", "It is JSON data, and not a game file.");
    }
    return std::nullopt;
}

Phrase refusalOfOtherFile(const QString& path, bool isText) {
    // The name of a game file says nothing of what has been saved under it.
    static const QRegularExpression ourName(R"(\.(ogn|pgn|txt)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QMimeType type = QMimeDatabase().mimeTypeForFile(
        path, path.contains(ourName) ? QMimeDatabase::MatchContent : QMimeDatabase::MatchDefault);
    if (type.isDefault() || type.name() == "text/plain" ||
        type.name() == "application/x-zerosize") {
        return isText ? FiledGames::noGame()
                      : phrase("Record",
                               "It is not a text file. Save it as plain text, and open that.");
    }
    return (isText ? phrase("Record", "There is no game in it. Its type is: %1.")
                   : phrase("Record", "It is not a text file. Its type is: %1."))
        .with(type.comment().toStdString());
}

} // namespace mancala
