#include "app/window/access/speech.h"

#include <QAccessible>
#include <QTimer>

namespace mancala {

void Speech::announce(QObject* item, const QString& text) const {
    if (!QAccessible::isActive() || text.isEmpty()) {
        return;
    }
    // A reader fetches the text when it is told of it, and so would say a quick successor twice.
    constexpr std::chrono::milliseconds settling(150);
    QTimer::singleShot(settling, item, [item, text] {
        if (item->property("text") != text || !item->property("visible").toBool()) {
            return;
        }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        const QAccessibleInterface* named = QAccessible::queryAccessibleInterface(item);
        QAccessibleAnnouncementEvent event(item, named ? named->text(QAccessible::Name) : text);
#else
        QAccessibleEvent event(item, QAccessible::ObjectShow); // readers speak an alert as it shows
#endif
        QAccessible::updateAccessibility(&event);
    });
}

} // namespace mancala
