#pragma once

#include "app/window/study/series.h"
#include "app/window/tasks/background_task.h"
#include "archive/catalogue/course.h"
#include "engine/rulebook/first_lesson.h"

namespace mancala {

/// A board's written course, or else the first lesson that the engine makes in the background.
class Lessons : public mancala::Series {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString lesson READ lesson NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    /// Which pits are yours and how the game ends, which a written course takes for granted.
    Q_PROPERTY(QString basics READ basics NOTIFY changed)
    Q_PROPERTY(bool inEnglishInstead MEMBER m_inEnglishInstead NOTIFY changed)
    Q_PROPERTY(bool generated MEMBER m_generated NOTIFY changed)
    Q_PROPERTY(bool preparing READ isPreparing NOTIFY changed)
    /// The game has a written course, though perhaps for another of its rule sets.
    Q_PROPERTY(bool hasWritten MEMBER m_hasWritten NOTIFY changed)

public:
    using Series::Series;

    /// A right move in the position that is being asked about.
    Q_INVOKABLE QString answer() const;
    Q_INVOKABLE void showAnswer();
    /// Turns from the written course to the generated lesson, or back.
    Q_INVOKABLE void changeCourse();

    bool isPreparing() const { return m_generated && m_madeFor != board(); }
    QString basics() const;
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

    const rulebook::Step& made() const { return m_made[static_cast<std::size_t>(current())]; }
    void prepare();
    Course wordedLesson() const;
    QString accountOfAttempt(const Turn& turn);

    Course m_course;
    bool m_inEnglishInstead = false;
    bool m_generated = false;
    bool m_hasWritten = false;
    QString m_changedFor; ///< the board whose other course was asked for
    QString m_madeFor;
    std::vector<rulebook::Step> m_made;
    BackgroundTask m_maker;
};

} // namespace mancala
