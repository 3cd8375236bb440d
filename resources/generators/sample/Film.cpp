#include "resources/generators/sample/Film.h"

#include "runtime/base/Files.h"

#include <QProcess>
#include <QTime>

namespace quad {

namespace {
constexpr int frameRate = 20;

int framesOf(const Shot& shot) {
    return qRound(shot.seconds * frameRate);
}

/// The foot of the picture is left empty for the captions.
QImage frameOf(const Hall& hall, const Facts& facts, const Film& film, const Shot& shot, double share) {
    QImage frame(960, 540, QImage::Format_RGB32);
    frame.fill(hue::paper);
    QPainter painter(&frame);
    painter.setFont(inter(28, true));
    painter.setPen(hue::accent);
    painter.drawText(QRect(32, 16, 896, 48), Qt::AlignVCenter, film.title);
    painter.setFont(inter(15));
    painter.setPen(hue::slate);
    painter.drawText(QRect(32, 16, 896, 48), Qt::AlignVCenter | Qt::AlignRight, "Finding the way");
    painter.setFont(inter(15, true));
    const Panel panel = [&] {
        Sketch sketch(painter, hall, {32, 76, 656, 369});
        return shot.draw(sketch, share);
    }();
    painter.fillRect(712, 76, 216, 369, hue::white);
    painter.fillRect(712, 76, 216, 8, panel.colour);
    painter.setPen(hue::ink);
    painter.setFont(inter(22, true));
    painter.drawText(QRect(726, 96, 196, 32), Qt::AlignVCenter, facts.fill(panel.heading));
    painter.setFont(inter(17));
    painter.drawText(QRect(726, 138, 192, 300), Qt::TextWordWrap, facts.fill(panel.text));
    return frame;
}

QString captionsOf(const Facts& facts, const Film& film) {
    const bool webVtt = film.captionFile.endsWith(".vtt");
    const auto stamp = [webVtt](int frame) {
        return QTime(0, 0).addMSecs(frame * 1000 / frameRate).toString(webVtt ? "HH:mm:ss.zzz" : "HH:mm:ss,zzz");
    };
    QStringList cues;
    int frame = 0;
    for (const Shot& shot : film.shots) {
        cues << QString("%1\n%2 --> %3\n%4\n")
                    .arg(cues.size() + 1)
                    .arg(stamp(frame), stamp(frame + framesOf(shot)), facts.fill(shot.caption));
        frame += framesOf(shot);
    }
    return (webVtt ? "WEBVTT\n\n" : "") + cues.join('\n');
}

/// An ffmpeg source that sounds a soft chime of a pentatonic scale as each shot begins.
QString chimesOf(const Film& film) {
    constexpr std::array hertz{262, 330, 392, 440, 392, 294, 330};
    QStringList chimes;
    double start = 0;
    for (const Shot& shot : film.shots) {
        chimes << QString("if(gte(t,%1),0.12*(sin(2*PI*%2*t)+0.3*sin(3*PI*%2*t))*(exp(-1.5*(t-%1))-exp(-30*(t-%1))))")
                      .arg(start)
                      .arg(hertz[size_t(chimes.size()) % hertz.size()]);
        start += double(framesOf(shot)) / frameRate;
    }
    return QString("aevalsrc='%1':s=48000:d=%2").arg(chimes.join('+')).arg(start);
}
} // namespace

void writeFilm(const Hall& hall, const Facts& facts, const Film& film, const QString& folder) {
    const QString codecs =
        film.file.endsWith(".webm")
            ? "-c:v libvpx-vp9 -crf 38 -b:v 0 -cpu-used 5 -c:a libopus -b:a 16k"
            : "-c:v libx264 -profile:v main -crf 26 -tune animation -c:a aac -b:a 24k -movflags +faststart";
    QStringList arguments =
        QString("-y -v error -f rawvideo -pix_fmt bgr0 -s 960x540 -r %1 -i - -f lavfi -i").arg(frameRate).split(' ');
    arguments << chimesOf(film) << codecs.split(' ')
              << QString("-pix_fmt yuv420p -colorspace smpte170m -g %1 -map_metadata -1 -bitexact")
                     .arg(4 * frameRate)
                     .split(' ')
              << QDir(folder).absoluteFilePath(film.file);
    QProcess ffmpeg;
    ffmpeg.setProcessChannelMode(QProcess::ForwardedChannels);
    ffmpeg.start("ffmpeg", arguments);
    if (!ffmpeg.waitForStarted()) refuse("ffmpeg cannot be started.");
    for (const Shot& shot : film.shots)
        for (int i = 0; i < framesOf(shot) && ffmpeg.state() == QProcess::Running; ++i) {
            const QImage frame = frameOf(hall, facts, film, shot, double(i) / framesOf(shot));
            ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
            while (ffmpeg.bytesToWrite() > 0)
                if (!ffmpeg.waitForBytesWritten(-1)) break;
        }
    ffmpeg.closeWriteChannel();
    ffmpeg.waitForFinished(-1);
    if (ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0)
        refuse("ffmpeg could not write " + film.file);
    writeFile(QDir(folder).filePath(film.captionFile), captionsOf(facts, film).toUtf8()).orThrow();
}

} // namespace quad
