#pragma once

#include "app/window/play/ledger.h"
#include "app/window/study/exercise.h"
#include "archive/catalogue/course.h"

namespace mancala {

/// A game's course. It opens at the first step that has not been done.
class Lessons : public mancala::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_board NOTIFY asked REQUIRED)
    Q_PROPERTY(mancala::Ledger* ledger MEMBER m_ledger NOTIFY asked REQUIRED)
    /// Each with its `title` and its `steps`, which have an `index`, a `title` and `done`.
    Q_PROPERTY(mancala::Rows* outline READ outline CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int doneCount MEMBER m_doneCount NOTIFY changed)
    Q_PROPERTY(QString lesson READ lesson NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(bool inEnglishInstead MEMBER m_inEnglishInstead NOTIFY changed)

public:
    explicit Lessons(QObject* parent = nullptr);

    Q_INVOKABLE void open(int index);
    Q_INVOKABLE void showAnswer();

    Rows* outline() { return &m_outline; }
    int current() const { return m_current; }
    int count() const { return static_cast<int>(m_course.size()); }
    QString lesson() const { return step().lesson; }
    QString title() const { return step().title; }
    QString text() const { return step().text; }
    QString task() const { return step().task; }

signals:
    void asked();

protected:
    void judge(const Turn& turn) override;

private:
    void load();
    void listSteps();
    LessonStep step() const { return m_course.value(m_current); }
    QString keyOf(const LessonStep& step) const;

    QString m_board;
    Ledger* m_ledger = nullptr;
    Course m_course;
    int m_current = 0;
    int m_doneCount = 0;
    bool m_inEnglishInstead = false;
    Rows m_outline{this};
};

} // namespace mancala
