#include "archive/store/notices.h"

#include <QDir>

namespace mancala {

QString StoreNotices::fault(Fault fault, const QString& path, bool backlogIsSafe) {
    const bool lasting = fault == Fault::Newer || fault == Fault::UpgradeFailed;
    QString prospect =
        lasting ? tr("You can play on, but new scores will last only until you quit.")
                : tr("You can play on. New scores will be saved if this is put right before you "
                     "quit.");
    if (backlogIsSafe) {
        prospect = tr("You can play on, and quit when you like: new moves and scores are kept "
                      "beside that file until they can be added to it.");
    }
    const QString shown = QDir::toNativeSeparators(path);
    switch (fault) {
    case Fault::Damaged:
        return tr("Your scores file, %1, is damaged and could not be set aside: its folder may be "
                  "read-only or the disk full. %2")
            .arg(shown, prospect);
    case Fault::Newer:
        return tr("Your scores file, %1, is from a newer version of Mancala Archive and has been "
                  "left untouched. %2")
            .arg(shown, prospect);
    case Fault::UpgradeFailed:
        return tr("Your scores file, %1, could not be upgraded for this version of Mancala Archive "
                  "and has been left as it was. %2")
            .arg(shown, prospect);
    case Fault::Full:
        return tr("Scores cannot be saved to %1 because the disk is full or has failed. %2")
            .arg(shown, prospect);
    case Fault::ReadOnly:
        return tr("Scores cannot be saved to %1 because the file or its folder is read-only or "
                  "cannot be opened. %2")
            .arg(shown, prospect);
    case Fault::Busy:
        return tr("Scores cannot be saved to %1 because another program has locked it. %2")
            .arg(shown, prospect);
    case Fault::NoMemory:
        return tr("Scores cannot be saved to %1 because the computer has run out of memory. %2")
            .arg(shown, prospect);
    case Fault::NoDriver:
        break;
    }
    return tr("Scores cannot be kept because Qt's SQLite driver is not installed. "
              "You can play on without them.");
}

QString StoreNotices::repair(const QString& keptPath, const SalvageCounts& saved) {
    const QString shown = QDir::toNativeSeparators(keptPath);
    if (saved.isEmpty()) {
        return tr("Your scores file was damaged, so a new one has been started. "
                  "The damaged file is kept as %1.")
            .arg(shown);
    }
    return tr("Your scores file was damaged, so whatever could not be read is missing. %1 The "
              "damaged file is kept as %2.")
        .arg(salvaged(saved), shown);
}

QString StoreNotices::salvaged(const SalvageCounts& saved) {
    return tr("Saved from it: %1, %2, %3, and %4.")
        .arg(tr("%Ln finished game(s)", nullptr, saved.finishedGames),
             tr("%Ln unfinished game(s)", nullptr, saved.unfinishedGames),
             tr("%Ln lesson step(s) or puzzle(s)", nullptr, saved.studied),
             tr("%Ln score(s) or streak(s)", nullptr, saved.scores));
}

QString StoreNotices::collectionRepair(const QString& keptPath, int gamesSaved) {
    return tr("Your collection was damaged, and %Ln game(s) could be read from it. The damaged "
              "file "
              "is kept as %1.",
              nullptr, gamesSaved)
        .arg(QDir::toNativeSeparators(keptPath));
}

QString StoreNotices::collectionFault(Fault fault) {
    switch (fault) {
    case Fault::Newer:
        return tr(
            "Your collection is from a newer version of Mancala Archive, and is left as it is.");
    case Fault::Full:
        return tr("The disk is full, so your collection was not changed.");
    case Fault::Busy:
        return tr("Another window is using your collection. Try again in a moment.");
    case Fault::NoMemory:
        return tr("The computer ran out of memory, so your collection was not changed.");
    default:
        return tr("Your collection’s file cannot be read or written, so it was not changed.");
    }
}

QString StoreNotices::backlogLost() {
    return tr("There is now nowhere to keep your latest moves and scores. They will be lost unless "
              "this is put right before you quit.");
}

QString StoreNotices::backlogDamaged(const QString& keptPath) {
    return tr("Some moves or scores that were waiting to be saved could not be read. Their file is "
              "kept as %1.")
        .arg(QDir::toNativeSeparators(keptPath));
}

QString StoreNotices::linesParted() {
    return tr("This game has gone on differently in another window. Both versions are kept: press "
              "\"Other games\", under the board, to open the other one.");
}

} // namespace mancala
