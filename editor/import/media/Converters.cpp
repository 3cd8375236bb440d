#include "editor/import/media/Converters.h"

#include "runtime/base/Files.h"
#include "runtime/platform/System.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace quad {
namespace {

QString findConverter(const char* variable, const QString& name, const QStringList& foldersOnWindows) {
    if (qEnvironmentVariableIsSet(variable)) return QStandardPaths::findExecutable(qEnvironmentVariable(variable));
    QStringList folders{QCoreApplication::applicationDirPath()};
    if (thisSystem == System::Windows)
        for (const char* root : {"ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"})
            for (const QString& folder : foldersOnWindows) folders << qEnvironmentVariable(root) + '/' + folder;
    const QString beside = QStandardPaths::findExecutable(name, folders);
    return beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside;
}

QString findLibreOffice() {
    return findConverter("QUADRANGLE_LIBREOFFICE", "soffice", {"LibreOffice/program"});
}

/// `hear` gets what it prints, and says whether that shows it to be getting on. Returns whether it succeeded.
bool runConverter(const QString& program, const QStringList& arguments, int patienceSeconds, const Progress& progress,
                  const std::function<bool(const QString&)>& hear = {}) {
    QProcess child;
    child.setProcessChannelMode(QProcess::MergedChannels);
    child.setStandardInputFile(QProcess::nullDevice());
    child.start(program, arguments);
    if (!child.waitForStarted())
        refuse(Tr::tr("The converter %1 cannot be started: %2.").arg(program, child.errorString()));
    for (QDeadlineTimer deadline(patienceSeconds * 1000); child.state() != QProcess::NotRunning;) {
        child.waitForFinished(50);
        const QString said = QString::fromUtf8(child.readAll());
        if (!progress.cancelled() && hear && hear(said)) deadline.setRemainingTime(patienceSeconds * 1000);
        if (!progress.cancelled() && !deadline.hasExpired()) continue;
        // LibreOffice passes a request to stop on to its helper, but not a kill.
        child.terminate();
        if (!child.waitForFinished(500)) child.kill();
        child.waitForFinished();
        progress.throwIfCancelled();
        refuse(Tr::tr("The converter made no progress for %1 seconds, and was stopped.").arg(patienceSeconds));
    }
    return child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0;
}

QStringList outputOptionsFor(Recoding conversion) {
    switch (conversion) {
    case Recoding::Repack: return {"-map", "0:V:0", "-map", "0:a:0?", "-c", "copy"};
    case Recoding::Sound: return {"-map", "0:a:0", "-c:a", "aac", "-b:a", "128k", "-movflags", "+faststart"};
    case Recoding::Video: break;
    }
    const QString shrink = "min(1,1920/max(iw*sar,ih))";
    const QString filters = QString("yadif=deint=interlaced,scale=w='2*trunc(iw*sar*%1/2)':h='2*trunc(ih*%1/"
                                    "2)':out_range=tv:out_color_matrix=bt709,setsar=1")
                                .arg(shrink);
    return {"-map",     "0:V:0", "-map", "0:a:0?",   "-vf",     filters,       "-c:v",      "libx264",      "-preset",
            "veryfast", "-crf",  "22",   "-pix_fmt", "yuv420p", "-colorspace", "bt709",     "-color_range", "tv",
            "-c:a",     "aac",   "-ac",  "2",        "-b:a",    "128k",        "-movflags", "+faststart"};
}

/// LibreOffice takes whatever it does not know for plain text, and would print a damaged file as gibberish.
void checkIsDocument(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) refuse(file.errorString());
    const QByteArray start = file.read(4096);
    const bool container = start.startsWith("PK") || start.startsWith("\xD0\xCF\x11\xE0"),
               mayBeText = QStringList{"doc", "rtf"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    if (!container && (!mayBeText || start.contains('\1')))
        refuse(Tr::tr("It is damaged, or not the kind of document that its name says."));
}

double secondsIn(const QRegularExpressionMatch& clock) {
    return (clock.captured(1).toDouble() * 60 + clock.captured(2).toDouble()) * 60 + clock.captured(3).toDouble();
}

} // namespace

Result<QString> convertRecording(const QString& path, Recoding conversion, const QDir& folder, Progress& progress) {
    return guarded(path, [&] {
        constexpr int patienceSeconds = 120;
        const QString ffmpeg = findConverter("QUADRANGLE_FFMPEG", "ffmpeg", {"ffmpeg/bin", "Microsoft/WinGet/Links"});
        if (ffmpeg.isEmpty() && thisSystem == System::Windows)
            refuse(
                Tr::tr("It must be converted before students can play it, which takes the free program FFmpeg. Type "
                       "“winget install ffmpeg” in a terminal, or put ffmpeg.exe from ffmpeg.org beside Quadrangle."));
        if (ffmpeg.isEmpty())
            refuse(Tr::tr("It must be converted before students can play it, which takes the free program FFmpeg. "
                          "Install the package “ffmpeg”."));

        QString output =
            folder.absoluteFilePath(std::array{"converted.mp4", "converted.mkv", "converted.m4a"}[size_t(conversion)]);
        // A list of other files, dressed up as a video, must not be followed. With "file:", no name is an option or an
        // address.
        const QStringList input{"-nostdin",
                                "-y",
                                "-max_alloc",
                                "1000000000",
                                "-protocol_whitelist",
                                "file",
                                "-format_whitelist",
                                "mov,matroska,avi,asf,flv,mpeg,mpegts,mxf,dv,ogg,wav,mp3,aac,flac,aiff,amr,caf",
                                "-i",
                                "file:" + QFileInfo(path).absoluteFilePath()};
        // A phone's recording says where it was made.
        const QStringList limits{"-map_metadata", "-1", "-fs", QString::number(16000 * megabyte), "file:" + output};
        static const QRegularExpression length(R"(Duration: (\d+):(\d+):([\d.]+))"),
            reached(R"(time=(\d+):(\d+):([\d.]+))");
        double whole = 0, done = 0;
        const auto hear = [&](const QString& said) {
            whole = std::max(whole, secondsIn(length.match(said)));
            const double before = std::exchange(done, std::max(done, secondsIn(reached.match(said))));
            progress.report(whole > 0 ? float(std::min(1.0, done / whole)) : 0,
                            Tr::tr("Converting %1").arg(QFileInfo(path).fileName()));
            return done > before;
        };
        if (!runConverter(ffmpeg, input + outputOptionsFor(conversion) + limits, patienceSeconds, progress, hear))
            refuse(Tr::tr("It cannot be converted. It is damaged or no recording, or the disk is full."));
        return output;
    });
}

Result<QString> convertToPdf(const QString& path, const QDir& folder, Progress& progress) {
    return guarded(path, [&] {
        constexpr int patienceSeconds = 300;
        checkIsDocument(path);
        if (!hasLibreOffice()) refuse(Tr::tr("LibreOffice is not installed."));
        Progress copying(progress, 0, 0.1F);
        const QString input = folder.absoluteFilePath("document." + QFileInfo(path).suffix().toLower());
        copyFile(path, input, copying).orThrow();
        progress.report(0.1F, Tr::tr("Converting %1").arg(QFileInfo(path).fileName()));

        // With settings of its own it also works while LibreOffice is open, and loads no picture that a document links
        // to.
        writeFile(
            folder.filePath("settings/user/registrymodifications.xcu"),
            R"(<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Office.Common/Security/Scripting">)"
            R"(<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop><prop oor:name="DisableMacrosExecution"><value>true</value></prop></item></oor:items>)")
            .orThrow();
        const QString settings = QUrl::fromLocalFile(folder.absoluteFilePath("settings")).toString(QUrl::FullyEncoded);
        runConverter(findLibreOffice(),
                     {"-env:UserInstallation=" + settings, "--headless", "--norestore", "--convert-to", "pdf",
                      "--outdir", folder.absolutePath(), input},
                     patienceSeconds, progress);
        if (!folder.exists("document.pdf"))
            refuse(Tr::tr("LibreOffice cannot read it. Save it as PDF, and attach that."));
        return folder.filePath("document.pdf");
    });
}

bool hasLibreOffice() {
    return !findLibreOffice().isEmpty();
}

QStringList documentSuffixes() {
    return {"pptx", "ppt", "ppsx", "pps", "odp", "docx", "doc", "odt", "rtf", "odg"};
}

} // namespace quad
