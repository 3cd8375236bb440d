#pragma once

#include <QByteArray>
#include <QString>

#include <map>
#include <memory>

namespace quad {

enum class Effect { Click, Door, Book, Chime };

constexpr int effectSampleRate = 22050;
/// Mono, 16 bits, in this machine's byte order.
QByteArray synthesise(Effect effect);

/// From 1 within a metre and a half to 0 at twelve.
float loudnessAt(float metres);

/// Plays effects and voices. Without a sound device it stays silent.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    void setVolume(float volume) { m_volume = volume; }

    void play(Effect effect);
    /// Takes the place of whatever `speaker` was saying.
    void speak(quint64 speaker, const QString& path, float loudness);
    void setLoudness(quint64 speaker, float loudness);
    void hush();

private:
    struct Channel;
    struct Voice;
    bool audible() const;

    float m_volume = 1;
    std::map<Effect, std::unique_ptr<Channel>> m_channels;
    std::map<quint64, std::unique_ptr<Voice>> m_voices;
};

} // namespace quad
