#pragma once

#include "archive/variants/rule_draft.h"

/// A saved variant is a folder among the user's games, with only a name and one rule file.
namespace mancala {

struct SavedVariant {
    QString id;
    QString name;
};

/// Leaves out any game that its owner has added more to, since new rules might not fit that.
QList<SavedVariant> savedVariants();

/// Replaces the variant of that name, if there is one, and has the library read it. Returns its id.
Result<QString> saveVariant(const QString& dataFolder, const QString& name, const RuleDraft& draft);
/// One of `savedVariants`. Its games stay in the store, and whatever holds its rules still has them
/// as a guest's. False if its folder cannot be removed.
bool removeVariant(const QString& dataFolder, const QString& id);

} // namespace mancala
