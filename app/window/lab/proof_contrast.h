#pragma once

#include "app/window/lab/comparison.h"
#include "engine/analysis/solution.h"

namespace mancala {

/// What a search estimates of a comparison's position, beside what can be proved of it.
class ProofContrast : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::Comparison* comparison READ comparison WRITE setComparison NOTIFY
                   comparisonChanged REQUIRED)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    Q_PROPERTY(QString estimate MEMBER m_estimate NOTIFY changed)
    Q_PROPERTY(QString proof MEMBER m_proof NOTIFY changed)
    /// Whether the search's move keeps what was proved. Empty if that is not known.
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(bool mistaken MEMBER m_mistaken NOTIFY changed)
    Q_PROPERTY(int seconds READ seconds CONSTANT)

public:
    using QObject::QObject;

    Comparison* comparison() const { return m_comparison; }
    void setComparison(Comparison* comparison);
    static int seconds() { return 10; }

    Q_INVOKABLE void start();
    Q_INVOKABLE void clear();

signals:
    void comparisonChanged();
    void changed();

private:
    void showEstimate(const Report& report);
    void showProof(const std::optional<Solution>& best, std::optional<GameValue> ofSearchsMove);

    Comparison* m_comparison = nullptr;
    bool m_running = false;
    bool m_mistaken = false;
    QString m_estimate;
    QString m_proof;
    QString m_verdict;
    BackgroundTask m_task;
};

} // namespace mancala
