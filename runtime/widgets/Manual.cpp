#include "runtime/widgets/Manual.h"

#include "runtime/base/Tr.h"

#include <QDialog>
#include <QHBoxLayout>
#include <QListWidget>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace quad {

namespace {

class ManualView : public QTextBrowser {
public:
    ManualView() {
        setObjectName("manual");
        setAccessibleName(Tr::tr("Manual"));
        setOpenLinks(false);
        setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
        document()->setDocumentMargin(20);
    }

    QVariant loadResource(int, const QUrl& name) override {
        const QImage picture(":/docs/" + name.path());
        QImage scaled = picture.isNull()
                            ? picture
                            : picture.scaledToWidth(int(640 * devicePixelRatioF()), Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatioF());
        return scaled;
    }

    void showPage(const QString& markdown) {
        setMarkdown(markdown);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
                format.setTopMargin(20);
                format.setBottomMargin(6);
                QTextCursor(block).setBlockFormat(format);
            }
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(Qt::gray);
                format.setCellPadding(5);
                table->setFormat(format);
            }
    }

    /// `anchor` is a heading in lower case, with hyphens for spaces.
    void showHeading(const QString& anchor) {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(',').replace(' ', '-') == anchor) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
            }
    }
};

QString manualPage(const QString& name) {
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

void showManual(QWidget* parent, const QString& page) {
    delete parent->findChild<QDialog*>("manualWindow");
    auto* window = new QDialog(parent);
    window->setObjectName("manualWindow");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Tr::tr("Manual"));
    // Those for staff, then the students' page. The developers' pages are reached only through links.
    const QStringList listed{"tutorial.md",  "editor.md",     "navigation.md",      "characters.md",
                             "models.md",    "teaching.md",   "question-banks.md",  "handing-out.md",
                             "gradebook.md", "installing.md", "troubleshooting.md", "students.md"};
    QStringList pages = listed + QDir(":/docs").entryList({"*.md"});
    pages.removeDuplicates();
    pages.removeIf([](const QString& name) { return manualPage(name).isEmpty(); });
    auto* contents = new QListWidget;
    auto* view = new ManualView;
    contents->setAccessibleName(Tr::tr("Contents"));
    contents->setFixedWidth(230);
    contents->setWordWrap(true);
    for (const QString& name : std::as_const(pages)) {
        contents->addItem(manualPage(name).section('\n', 0, 0).mid(2));
        contents->setRowHidden(contents->count() - 1, !listed.contains(name));
    }
    QObject::connect(contents, &QListWidget::currentRowChanged, view,
                     [=](int row) { view->showPage(manualPage(pages.value(row))); });
    QObject::connect(view, &QTextBrowser::anchorClicked, view, [=](const QUrl& link) {
        if (pages.contains(link.path())) contents->setCurrentRow(int(pages.indexOf(link.path())));
        view->showHeading(link.fragment());
    });
    auto* layout = new QHBoxLayout(window);
    layout->addWidget(contents);
    layout->addWidget(view, 1);
    contents->setVisible(pages.size() > 1);
    contents->setCurrentRow(int(pages.indexOf(page)));
    window->resize(
        QSize(pages.size() > 1 ? 1040 : 780, 760).boundedTo(window->screen()->availableSize() - QSize(40, 70)));
    window->show();
    view->setFocus();
}

} // namespace quad
