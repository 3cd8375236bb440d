// Writes the PDFs, films, captions and exercise pictures of the sample's course.

#include "resources/generators/sample/Chapter.h"
#include "resources/generators/sample/Figures.h"
#include "resources/generators/sample/Film.h"
#include "runtime/base/Files.h"

#include <QGuiApplication>

namespace quad {
namespace {

void writePicture(const Hall& hall, const QString& figure, QSize size, const QString& path) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(hue::paper);
    QPainter painter(&image);
    painter.setFont(inter(13, true));
    drawFigure(painter, hall, figure, image.rect().adjusted(8, 8, -8, -8));
    if (!image.save(path)) refuse(path + " cannot be written.");
}

void writeMedia(const QDir& chapters, const QDir& media) {
    const Hall hall;
    const Facts facts(hall);
    int number = 0;
    // "1-finding-the-way.html" becomes "finding-the-way.pdf".
    for (const QFileInfo& source : chapters.entryInfoList({"*.html"}, QDir::Files, QDir::Name))
        writeChapter(hall, facts.fill(QString::fromUtf8(readFile(source.filePath(), megabyte).orThrow())), ++number,
                     media.filePath(source.baseName().section('-', 1) + ".pdf"));
    if (number == 0) refuse("There are no chapters in " + chapters.path());
    for (const QString figure : {"grid", "shapes", "search-early", "three-paths", "corner", "chase"})
        writePicture(hall, figure, {figure == "corner" ? 408 : 480, figure == "shapes" ? 148 : 277},
                     media.filePath("figure-" + figure + ".png"));
    for (const Film& film : courseFilms(hall)) writeFilm(hall, facts, film, media.path());
}

} // namespace
} // namespace quad

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() != 3) {
        qWarning("Usage: quadrangle-sample-media CHAPTERS MEDIA");
        return 2;
    }
    const quad::Status done = quad::guarded({}, [&] { quad::writeMedia(arguments[1], arguments[2]); });
    if (!done) qWarning("%s", qPrintable(done.error().message()));
    return done ? 0 : 1;
}
