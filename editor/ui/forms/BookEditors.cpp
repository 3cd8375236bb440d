#include "editor/ui/forms/BookEditors.h"

#include "editor/document/CourseEdits.h"
#include "editor/import/media/Converters.h"
#include "editor/import/media/MediaIntake.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/forms/Fields.h"
#include "editor/ui/forms/FoldingList.h"
#include "runtime/mediafiles/Pictures.h"
#include "runtime/player/screens/BookModels.h"
#include "runtime/player/study/BookPanes.h"
#include "runtime/widgets/Hud.h"

namespace quad {
namespace {

void showBook(QWidget* parent, const ProjectFile& file, const Book& book) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(book.title);
    dialog->setStyleSheet(styleSheetNamed("player"));
    QFrame* sheet = makePanel("sheet");
    sheet->layout()->addWidget(makeBookPane(file, book).widget);
    (new QVBoxLayout(dialog))->addWidget(sheet);
    dialog->resize(1000, 640);
    dialog->open();
}

void addBookPreview(Form& form, const Lens<Book>& lens) {
    const Document& document = form.workspace().document;
    auto* cover = new QLabel;
    cover->setAccessibleName(Tr::tr("Cover"));
    form.onRefresh([lens, cover, &document, shown = std::optional<Book>()]() mutable {
        const Book* book = lens.find();
        if (!book || std::exchange(shown, *book) == *book) return;
        const Asset* own = document.project().asset(book->cover);
        QImage picture = own ? readPicture(document.file().pathOf(*own), 256).valueOrDefault() : QImage();
        if (picture.isNull()) picture = generatedCover(book->title, isRecording(document.project().kindOf(*book)));
        cover->setPixmap(QPixmap::fromImage(picture.scaled(70, 98, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    });
    QPushButton* preview = makeButton(Tr::tr("Preview"), "previewBook", &form, [lens, &form, &document] {
        showBook(form.window(), document.file(), *lens.find());
    });
    form.addRow(sideBySide({cover, preview}));
}

bool suitsBook(std::string_view key, BookKind kind) {
    if (key == "captions") return isRecording(kind);
    if (key == "maySave") return kind == BookKind::Pdf;
    if (key == "link") return kind == BookKind::Link;
    if (key == "file") return kind != BookKind::Link;
    return key != "text" || kind == BookKind::Page || kind == BookKind::Link || kind == BookKind::File;
}

void addBookFields(Form& form, const Lens<Book>& lens) {
    const auto kind = [&form, lens] { return lens.find() ? form.project().kindOf(*lens.find()) : BookKind::Page; };
    form.dependOn([kind] { return QString(keyOf(kind())); });
    addFields(form, lens, {}, [&](const Field& field) { return suitsBook(field.key, kind()); });
    addBookPreview(form, lens);
}

} // namespace

void attachBooks(Workspace& workspace, const Lens<QList<Book>>& lens, const QStringList& paths) {
    for (const QString& path : paths) {
        const auto attach = [&workspace, lens, path](const Result<ImportedBook>& made) {
            QWidget* window = workspace.busy->window();
            if (!made) return showError(window, Tr::tr("This cannot be attached"), made.error());
            Document& document = workspace.document;
            emit document.interrupting();
            document.history().beginMacro(Tr::tr("Attach %1").arg(QFileInfo(path).completeBaseName()));
            document.edit({}, [&](Project& project, Selection&) { project.assets << made->assets; });
            lens.modify({}, [&](QList<Book>& books) {
                if (books.size() < maxOnAStation) books << made->book;
            });
            document.history().endMacro();
            if (!made->notes.isEmpty())
                showMessage(window, made->book.title, made->notes.join("\n\n"), QMessageBox::Information);
        };
        workspace.busy->run(
            Tr::tr("Adding a book"),
            [file = workspace.document.file(), path](Progress& progress) { return importBook(file, path, progress); },
            attach);
    }
}

void addEditor(const FieldRow& row, const Lens<QList<Book>>& lens) {
    Form& form = row.form;
    FoldingList list = foldingListOf(row, lens, [](const Book& book, const QString&) { return book.title; });
    list.addEditors = [&form, lens](qsizetype index) { addBookFields(form, itemOf(lens, index)); };
    addFoldingList(row, list);
    if (lens.find()->size() >= maxOnAStation) return;

    form.addRow(makeButton(Tr::tr("Attach files…"), "attach", &form, [lens, &form] {
        const QString filter =
            Tr::tr("All files (*)") + ";;" + fileFilter(Tr::tr("Videos and PDFs"), {AssetKind::Video, AssetKind::Pdf});
        choosePaths(
            form.window(), Tr::tr("Attach recordings, slides, PDFs or any other files"), Wanted::Files, filter,
            [lens, &workspace = form.workspace()](const QStringList& paths) { attachBooks(workspace, lens, paths); });
    }));
    const auto adder = [&](const QString& label, const char* name, const Book& book) {
        return makeButton(label, name, &form, [=, &form, key = row.field.key] {
            form.workspace().opened[key] = int(lens.find()->size());
            lens.modify(label, [&](QList<Book>& books) { books.emplaceBack(book).id = BookId::generate(); });
        });
    };
    form.addRow(
        sideBySide({adder(Tr::tr("Write a page"), "addPage", {.title = labelOf(BookKind::Page)}),
                    adder(Tr::tr("Add a link"), "addLink", {.title = labelOf(BookKind::Link), .link = "https://"})}));
}

} // namespace quad
