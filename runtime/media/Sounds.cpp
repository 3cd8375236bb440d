#include "runtime/media/Sounds.h"

#include "runtime/geometry/Geometry.h"
#include "runtime/media/Video.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QTimer>
#include <QUrl>

#include <random>

namespace quad {

QByteArray synthesise(Effect effect) {
    const float seconds = std::array{0.06F, 0.55F, 0.32F, 0.5F}[size_t(effect)];
    std::vector<qint16> samples(size_t(seconds * effectSampleRate));
    std::minstd_rand random;
    float rumble = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const float t = float(i) / effectSampleRate, hiss = float(random() % 2001) / 1000 - 1;
        rumble += (hiss - rumble) * (effect == Effect::Door ? 0.03F : 0.35F);
        const auto ping = [t](float start, float hertz, float fade) {
            return t < start ? 0 : std::sin(2 * pi * hertz * (t - start)) * std::exp(-fade * (t - start));
        };
        const float swell = std::sin(pi * t / seconds);
        const float value = effect == Effect::Click ? 0.3F * ping(0, 1100, 80) + 0.15F * ping(0, 1650, 120)
                            : effect == Effect::Door
                                ? 0.3F * ping(0, 620, 70) + 0.35F * ping(0.07F, 140, 22) + 0.9F * rumble * swell * swell
                            : effect == Effect::Book
                                ? 0.4F * (hiss - rumble) * swell * swell * swell * (0.6F + 0.4F * std::sin(90 * t)) +
                                      0.25F * ping(0.24F, 190, 45)
                                : 0.18F * ping(0, 660, 9) + 0.18F * ping(0.09F, 880, 9);
        // Both ends are faded, or they would click.
        samples[i] =
            qint16(32767 * std::clamp(value, -1.0F, 1.0F) * std::min({1.0F, t / 0.002F, (seconds - t) / 0.02F}));
    }
    return {reinterpret_cast<const char*>(samples.data()), qsizetype(2 * samples.size())};
}

float loudnessAt(float metres) {
    return std::clamp((12 - metres) / 10.5F, 0.0F, 1.0F) * std::min(1.0F, 3 / (metres + 1.5F));
}

/// One effect, which starts again if it is still playing.
struct Speaker::Channel {
    Channel(Effect effect, const QAudioFormat& format) : sink(format) {
        samples.setData(synthesise(effect));
        samples.open(QIODevice::ReadOnly);
        // An open stream would keep waking the program.
        constexpr int lingerMilliseconds = 1000;
        closing.setSingleShot(true);
        closing.callOnTimeout(&sink, &QAudioSink::stop);
        QObject::connect(&sink, &QAudioSink::stateChanged, &closing, [this](QAudio::State state) {
            if (state == QAudio::IdleState) closing.start(lingerMilliseconds);
        });
    }

    // Qt 6.4 aborts when a PulseAudio sink is destroyed while it plays.
    ~Channel() { sink.stop(); }

    Q_DISABLE_COPY_MOVE(Channel)

    QBuffer samples;
    QAudioSink sink;
    QTimer closing;
};

struct Speaker::Voice {
    QAudioOutput output;
    QMediaPlayer player;
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

bool Speaker::audible() const {
    return m_volume > 0 && videoAvailable() && !QMediaDevices::audioOutputs().isEmpty();
}

void Speaker::play(Effect effect) {
    if (!audible()) return;
    QAudioFormat format;
    format.setSampleRate(effectSampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    std::unique_ptr<Channel>& channel = m_channels[effect];
    if (!channel) channel = std::make_unique<Channel>(effect, format);
    channel->closing.stop();
    channel->sink.stop();
    channel->samples.seek(0);
    channel->sink.setVolume(m_volume);
    channel->sink.start(&channel->samples);
}

void Speaker::speak(quint64 speaker, const QString& path, float loudness) {
    if (!audible()) return;
    Voice& voice = *(m_voices[speaker] = std::make_unique<Voice>());
    voice.player.setAudioOutput(&voice.output);
    setLoudness(speaker, loudness);
    voice.player.setSource(QUrl::fromLocalFile(path));
    voice.player.play();
}

void Speaker::setLoudness(quint64 speaker, float loudness) {
    if (const auto found = m_voices.find(speaker); found != m_voices.end())
        found->second->output.setVolume(m_volume * loudness);
}

void Speaker::hush() {
    m_voices.clear();
}

} // namespace quad
