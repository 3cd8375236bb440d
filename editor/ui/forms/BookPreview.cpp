#include "editor/ui/forms/BookPreview.h"

#include "editor/ui/dialogs/Dialogs.h"
#include "runtime/learning/Syllabus.h"
#include "runtime/media/PdfPane.h"
#include "runtime/media/VideoPane.h"
#include "runtime/mediafiles/Pictures.h"
#include "runtime/player/screens/BookModels.h"
#include "runtime/widgets/Hud.h"

namespace quad {

namespace {

QString pathOfAsset(const ProjectFile& file, AssetId id) {
    const Asset* asset = file.project.asset(id);
    return asset ? file.pathOf(*asset) : QString();
}

bool isVideoBook(const Project& project, const Book& book) {
    return Syllabus({.assets = project.assets}).isVideo(book);
}

QWidget* makeBookPane(const ProjectFile& file, const Book& book) {
    if (!isVideoBook(file.project, book)) return new PdfPane(pathOfAsset(file, book.file));
    auto* video = new VideoPane(pathOfAsset(file, book.file));
    if (book.captions) video->setCaptions(pathOfAsset(file, book.captions));
    return video;
}

void showBook(QWidget* parent, const ProjectFile& file, const Book& book) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(book.title);
    dialog->setStyleSheet(styleSheetNamed("player"));
    (new QVBoxLayout(dialog))->addWidget(makeBookPane(file, book));
    dialog->resize(1000, 640);
    dialog->open();
}

} // namespace

void addBookPreview(Form& form, const Lens<Book>& lens) {
    const Document& document = form.workspace().document;
    auto* cover = new QLabel;
    cover->setAccessibleName(Tr::tr("Cover"));
    form.onRefresh([lens, cover, &document, shown = std::optional<Book>()]() mutable {
        const Book* book = lens.find();
        if (!book || std::exchange(shown, *book) == *book) return;
        const auto own = readPicture(pathOfAsset(document.file(), book->cover), 256);
        const QImage picture = own ? *own : generatedCover(book->title, isVideoBook(document.project(), *book));
        cover->setPixmap(QPixmap::fromImage(picture.scaled(70, 98, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    });
    QPushButton* preview = makeButton(Tr::tr("Preview"), "previewBook", &form, [lens, &form, &document] {
        showBook(form.window(), document.file(), *lens.find());
    });
    form.addRow(sideBySide({cover, preview}));
}

} // namespace quad
