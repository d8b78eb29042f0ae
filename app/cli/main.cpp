#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "archive/catalogue/user_games.h"
#include "archive/qt_text.h"
#include "archive/whole_file.h"
#include "engine/library/registry.h"

#include <QCoreApplication>
#include <QStandardPaths>

#include <iostream>

namespace mancala::cli {
namespace {

bool wouldReplaceRuleFile(const Request& request) {
    return isRuleFilePath(request.game) &&
           std::ranges::any_of(std::array{request.output, request.csvFile, request.journal},
                               [&](const std::string& path) {
                                   return !path.empty() &&
                                          isSameFile(toQt(path), toQt(request.game));
                               });
}

Response carryOut(const Request& request) {
    if (wouldReplaceRuleFile(request)) {
        return Stop{Stop::BadInput, "The output must be another file than the rule file."};
    }
    switch (request.command) {
    case Command::Games:
        return listGames();
    case Command::Opponents:
        return listOpponents(request);
    case Command::Rules:
        return rules(request);
    case Command::Turns:
        return turns(request);
    case Command::Replay:
        return replay(request);
    case Command::Perft:
        return perft(request);
    case Command::Think:
        return think(request);
    case Command::Match:
        return match(request);
    case Command::Tournament:
        return tournament(request);
    case Command::Ratings:
        return ratings(request);
    case Command::Solve:
        return solve(request);
    case Command::Endgames:
        return endgames(request);
    case Command::Train:
        return train(request);
    case Command::Learn:
        return learn(request);
    case Command::Bench:
        return bench(request);
    case Command::Record:
        return record(request);
    case Command::Explore:
        return explore(request);
    case Command::Puzzles:
        return puzzles(request);
    case Command::Levels:
        return levels(request);
    case Command::SelfPlay:
        return selfPlay(request);
    case Command::Census:
        return census(request);
    case Command::Book:
        return book(request);
    case Command::Uci:
        break;
    }
    return serveUci(request);
}

int complain(const Stop& stop) {
    if (!stop.message.empty()) { // or the command has said why already
        std::cerr << "mancala-engine: " << oneLine(stop.message) << '\n';
    }
    return stop.status;
}

int print(const std::string& text) {
    std::cout << text << std::flush;
    return std::cout ? 0 : complain({Stop::Failed, "The output could not be written."});
}

/// The window's, unless another is named.
QString dataFolderOf(const Request& request) {
    QCoreApplication::setApplicationName("mancala-archive");
    return request.dataFolder.empty()
               ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
               : QString::fromStdString(request.dataFolder);
}

int run(int argc, const char* const* argv) {
    const auto request = readArguments(argc, argv);
    if (request) {
        useGamesIn(dataFolderOf(*request));
    }
    const Response answer = request ? carryOut(*request) : request.error();
    if (!answer) {
        const Stop& stop = answer.error();
        return stop.status == Stop::Done ? print(stop.message) : complain(stop);
    }
    const int printed =
        request->json && !answer->json.isNull()
            ? print(answer->json.toJson(QJsonDocument::Compact).toStdString() + '\n')
            : print(answer->text);
    return printed != 0 ? printed : answer->status;
}

} // namespace
} // namespace mancala::cli

int main(int argc, char** argv) {
    try {
        return mancala::cli::run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "mancala-engine: There is not enough memory for this.\n";
        return mancala::cli::Stop::Failed;
    } catch (const std::exception& error) { // such as having no threads left
        std::cerr << "mancala-engine: " << error.what() << '\n';
        return mancala::cli::Stop::Failed;
    }
}
