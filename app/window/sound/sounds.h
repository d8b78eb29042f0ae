#pragma once

#include <QElapsedTimer>
#include <QThread>
#include <QtQml/qqmlregistration.h>

namespace mancala {

/// Plays the app's sounds on a thread of their own, which starts with the first. With no audio
/// device, or in a build without Qt Multimedia, it does nothing.
class Sounds : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool muted MEMBER m_muted NOTIFY changed)
    Q_PROPERTY(bool builtIn READ isBuiltIn CONSTANT)

public:
    enum Cue { Drop, Capture, Win, Loss, Draw };
    Q_ENUM(Cue)

    using QObject::QObject;
    ~Sounds() override;

    Q_INVOKABLE void play(mancala::Sounds::Cue cue);
    bool isBuiltIn() const { return MANCALA_SOUND != 0; }

signals:
    void changed();
    void played(mancala::Sounds::Cue cue);

private:
    bool m_muted = true;
    std::uint64_t m_takes = 0;
    QElapsedTimer m_sinceLast;
    QThread m_thread;
    QObject* m_speaker = nullptr; ///< lives on the thread
};

} // namespace mancala
