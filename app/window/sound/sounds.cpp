#include "app/window/sound/sounds.h"

#include "app/window/sound/synthesis.h"

#if MANCALA_SOUND
#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>
#endif

namespace mancala {

static_assert(static_cast<int>(sound::Cue::Capture) == Sounds::Capture &&
              static_cast<int>(sound::Cue::Win) == Sounds::Win &&
              static_cast<int>(sound::Cue::Loss) == Sounds::Loss &&
              static_cast<int>(sound::Cue::Draw) == Sounds::Draw);

namespace {

thread_local bool isSoundThread = false;

/// Qt warns when it finds no sound server, but having none is no fault.
void hushThisThread() {
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!isSoundThread || type == QtFatalMsg) {
                usual(type, context, text);
            }
        });
    isSoundThread = true;
}

void playOn([[maybe_unused]] QObject* speaker,
            [[maybe_unused]] const std::vector<std::int16_t>& samples) {
#if MANCALA_SOUND
    constexpr qsizetype mostAtOnce = 6;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull() || speaker->children().size() >= mostAtOnce) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sound::sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format, speaker);
    auto* buffer = new QBuffer(sink);
    // A sound server holds back a stream that is shorter than its buffer, so silence follows.
    buffer->setData(
        QByteArray(reinterpret_cast<const char*>(samples.data()), 2 * std::ssize(samples)) +
        QByteArray(format.bytesForDuration(250'000), '\0'));
    buffer->open(QIODevice::ReadOnly);
    sink->start(buffer);
    QTimer::singleShot(std::chrono::milliseconds(
                           format.durationForBytes(static_cast<qint32>(buffer->size())) / 1000),
                       sink, [sink] {
                           sink->stop();
                           sink->deleteLater();
                       });
#endif
}

} // namespace

Sounds::~Sounds() {
    m_thread.quit();
    m_thread.wait();
}

void Sounds::play(Cue cue) {
    constexpr int leastGap = 70; // in milliseconds: a quick relay is a patter, not a buzz
    if (m_muted || (cue <= Capture && m_sinceLast.isValid() && m_sinceLast.elapsed() < leastGap)) {
        return;
    }
    m_sinceLast.start();
    if (m_speaker == nullptr) {
        m_speaker = new QObject;
        m_speaker->moveToThread(&m_thread);
        connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
        m_thread.start();
    }
    QMetaObject::invokeMethod(m_speaker, [speaker = m_speaker, cue, take = ++m_takes,
                                          asked = m_sinceLast] {
        hushThisThread();
        if (asked.elapsed() < 500) { // opening the device can be slow, and a late knock is wrong
            playOn(speaker, sound::samplesOf(static_cast<sound::Cue>(cue), take));
        }
    });
    emit played(cue);
}

} // namespace mancala
