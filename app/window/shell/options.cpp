#include "app/window/shell/options.h"

#include "app/window/text/language.h"
#include "app/window/text/names.h"
#include "archive/catalogue/user_games.h"
#include "engine/library/library.h"
#include "engine/library/registry.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mancala {
namespace {

constexpr QSize smallestWindow(800, 600);
constexpr QSize largestWindow(7680, 7680);

QStringList pageNames() {
    return {"games",   "catalogue",  "history",      "atlas",     "compare", "likeness",
            "census",  "glossary",   "bibliography", "opponents", "study",   "scores",
            "players", "collection", "house-rules",  "settings",  "about"};
}

QSize sizeFrom(const QString& text) {
    static const QRegularExpression form("^(\\d{1,5})[xX](\\d{1,5})$");
    const QRegularExpressionMatch match = form.match(text);
    return match.hasMatch() ? QSize(match.captured(1).toInt(), match.captured(2).toInt()) : QSize();
}

} // namespace

Result<Options, QString> Options::parse(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        tr("Browse mancala games, play them against the machine and compare opponents."));
    parser.addOptions(
        {{{"h", "help"}, tr("Show this help.")},
         {"version", tr("Show the version.")},
         {"game",
          tr("Open this game's page, or choose it on the Compare, Opponents or Study page."), "ID"},
         {"page", tr("Open one of these pages: %1.").arg(pageNames().join(", ")), "PAGE", "games"},
         {"data-dir", tr("Keep scores and settings in this folder."), "DIR",
          QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)},
         {"language", tr("The language for this run: %1.").arg(Language::codes().join(", ")),
          "CODE"},
         {"kiosk", tr("Fill the screen as an exhibit, which opens no files and keeps no scores.")},
         {"idle", tr("A kiosk goes back to its first page after so long without a visitor."),
          "SECONDS", "120"},
         {"theme", tr("Use the light or the dark theme for this run."), "THEME"},
         {"size", tr("The window's size, from 800x600."), "WxH", "1280x720"},
         {"screenshot", tr("Save the window once the page has settled, and exit."), "FILE.png"}});
    parser.addPositionalArgument("FILE", tr("A file of games to open on the analysis board."),
                                 "[FILE]");
    if (!parser.parse(arguments)) {
        return parser.errorText();
    }
    if (parser.isSet("help")) {
        return Options{.textToPrint =
                           parser.helpText().replace("<executable_name>", "mancala-archive")};
    }
    if (parser.isSet("version")) {
        return Options{.textToPrint = "mancala-archive " MANCALA_VERSION "\n"};
    }
    if (parser.positionalArguments().size() > 1) {
        return tr("Only one file can be opened, and \"%1\" is a second.")
            .arg(parser.positionalArguments()[1]);
    }
    constexpr int secondsInADay = 86'400;
    const int idle = parser.value("idle").toInt();
    if (idle < 1 || idle > secondsInADay || (parser.isSet("idle") && !parser.isSet("kiosk"))) {
        return tr("--idle goes with --kiosk, and takes a number of seconds from 1 to 86400.");
    }

    const Options options{parser.value("game"),
                          parser.value("page"),
                          parser.value("data-dir"),
                          parser.value("theme"),
                          sizeFrom(parser.value("size")),
                          parser.value("screenshot"),
                          parser.value("language"),
                          parser.positionalArguments().value(0),
                          parser.isSet("kiosk") ? idle : 0};
    if (options.size != options.size.expandedTo(smallestWindow).boundedTo(largestWindow)) {
        return tr("--size is \"%1\", but must be WIDTHxHEIGHT, from 800x600 to 7680x7680.")
            .arg(parser.value("size"));
    }
    useGamesIn(options.dataFolder);
    if (const std::optional<QString> flaw = options.flaw()) {
        return *flaw;
    }
    return options;
}

std::optional<QString> Options::flaw() const {
    if (!game.isEmpty() && page == u"games") { // which shows a game that has no board too
        if (const auto found = library::find(game.toStdString()); !found) {
            return translated(found.error());
        }
    } else if (!game.isEmpty()) {
        if (const auto board = findRuleSet(game.toStdString()); !board) {
            return translated(board.error());
        }
    }
    const QStringList pages = pageNames();
    if (!pages.contains(page)) {
        return tr("There is no page \"%1\". The pages are: %2.").arg(page, pages.join(", "));
    }
    if (!language.isEmpty() && !Language::codes().contains(language)) {
        return tr("There is no language \"%1\". The languages are: %2.")
            .arg(language, Language::codes().join(", "));
    }
    if (page == u"players" && kioskSeconds > 0) {
        return tr("A kiosk has no named players.");
    }
    if (!file.isEmpty() && kioskSeconds > 0) {
        return tr("A kiosk opens no files, such as \"%1\".").arg(file);
    }
    if (!file.isEmpty() && !QFileInfo::exists(file)) {
        return tr("There is no file \"%1\".").arg(file);
    }
    if (!QStringList{"", "light", "dark"}.contains(theme)) {
        return tr("There is no theme \"%1\". The themes are light and dark.").arg(theme);
    }
    if (dataFolder.isEmpty()) {
        return tr("--data-dir needs the name of a folder.");
    }
    return std::nullopt;
}

} // namespace mancala
