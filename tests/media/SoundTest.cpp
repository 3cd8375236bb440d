#include "runtime/media/Sounds.h"
#include "runtime/media/VideoView.h"
#include "tests/support/Test.h"
#include "tests/ui/Driver.h"

#include <numbers>

namespace quad {

/// Listens to the sound output that tests/support/with-null-sink records.
class SoundTest : public QObject {
    Q_OBJECT

    static constexpr int sampleRate = 8000, toneHertz = 440, samplesPerPiece = 800;

    QFile m_heard{qEnvironmentVariable("QUADRANGLE_HEARD")};
    QByteArray m_samples;

    std::span<const qint16> heard() {
        m_samples += m_heard.readAll();
        return {reinterpret_cast<const qint16*>(m_samples.constData()), size_t(m_samples.size() / 2)};
    }

    /// The time in which nearly all of the sound was the tone.
    double secondsOfTone() {
        const std::span<const qint16> samples = heard();
        int pieces = 0;
        for (size_t start = 0; start + samplesPerPiece <= samples.size(); start += samplesPerPiece) {
            double sine = 0, cosine = 0, energy = 0;
            for (int index = 0; index < samplesPerPiece; ++index) {
                const double sample = samples[start + size_t(index)];
                const double angle = 2 * std::numbers::pi * toneHertz * index / sampleRate;
                sine += sample * std::sin(angle);
                cosine += sample * std::cos(angle);
                energy += sample * sample;
            }
            pieces +=
                energy > 1e4 * samplesPerPiece && 2 * (sine * sine + cosine * cosine) / samplesPerPiece > 0.9 * energy;
        }
        return double(pieces) * samplesPerPiece / sampleRate;
    }

private slots:

    void initTestCase() {
        if (m_heard.fileName().isEmpty()) QSKIP("It needs tests/support/with-null-sink");
        QVERIFY(m_heard.open(QIODevice::ReadOnly | QIODevice::Unbuffered));
    }

    void init() {
        QTest::qWait(500);
        m_heard.seek(m_heard.size() / 2 * 2);
        m_samples.clear();
    }

    void aVideoIsHeard_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("AAC") << "tone.mp4";
        QTest::newRow("Opus") << "tone.webm";
    }

    void aVideoIsHeard() {
        QFETCH(const QString, name);
        QCOMPARE(secondsOfTone(), 0);
        VideoView view(sourcePath("tests/fixtures/" + name), VideoView::Sound::On);
        view.show();
        drive::waitUntil("the tone", [&] { return secondsOfTone() >= 1; });
        QVERIFY(!view.frame().isNull() && !view.problem());
    }

    void anEffectIsHeard() {
        Speaker speaker;
        for (int impatient = 0; impatient < 3; ++impatient) speaker.play(Effect::Chime);
        drive::waitUntil("the chime",
                         [&] { return std::ranges::any_of(heard(), [](qint16 sample) { return sample > 500; }); });
    }
};

QUAD_TEST(SoundTest)

} // namespace quad

#include "SoundTest.moc"
