#pragma once

#include "archive/store/salvage.h"

#include <QCoreApplication>

namespace mancala {

/// What the player is told when the store is in trouble.
class StoreNotices {
    Q_DECLARE_TR_FUNCTIONS(mancala::Store)

public:
    /// `backlogIsSafe`: what cannot be written will be there at the next start.
    static QString fault(Fault fault, const QString& path, bool backlogIsSafe);
    static QString repair(const QString& keptPath, const SalvageCounts& saved);
    static QString salvaged(const SalvageCounts& saved);
    static QString collectionRepair(const QString& keptPath, int gamesSaved);
    static QString collectionFault(Fault fault);
    static QString backlogLost();
    static QString backlogDamaged(const QString& keptPath);
    static QString linesParted();
};

} // namespace mancala
