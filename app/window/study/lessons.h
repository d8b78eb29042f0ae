#pragma once

#include "app/window/study/series.h"
#include "archive/catalogue/course.h"

namespace mancala {

/// A game's course.
class Lessons : public mancala::Series {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString lesson READ lesson NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(bool inEnglishInstead MEMBER m_inEnglishInstead NOTIFY changed)

public:
    using Series::Series;

    Q_INVOKABLE void showAnswer();

    QString lesson() const { return step().lesson; }
    QString title() const { return step().title; }
    QString text() const { return step().text; }
    QString task() const { return step().task; }

protected:
    QList<Item> load(const QString& game) override;
    void present() override;
    void judge(const Turn& turn) override;

private:
    LessonStep step() const { return m_course.value(current()); }

    Course m_course;
    bool m_inEnglishInstead = false;
};

} // namespace mancala
