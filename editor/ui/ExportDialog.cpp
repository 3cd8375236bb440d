#include "editor/ui/ExportDialog.h"

#include "editor/document/Safekeeping.h"
#include "editor/publish/Export.h"
#include "editor/publish/Sizes.h"
#include "editor/ui/Dialogs.h"
#include "editor/ui/FormPanel.h"
#include "editor/ui/ProjectDialogs.h"
#include "editor/ui/Theme.h"
#include "editor/ui/WorkDialog.h"
#include "runtime/player/Hud.h"

#include <QComboBox>
#include <QPointer>
#include <QTabWidget>

namespace quad {

namespace {

QWidget* makeEditionPage(Workspace& workspace) {
    const Lens<Edition> edition = projectLens(workspace.document).member(&Project::edition);
    return new FormPanel(
        workspace, [&workspace] { return QStringList{QString::number(workspace.document.project().assets.size())}; },
        [edition, &workspace](Form& form) {
            form.addFields(projectLens(workspace.document));
            form.addFields(edition);
            form.addRow(wrappedLabel(Tr::tr("Raise the version for each update. Players that find a higher one at the "
                                            "update address offer it to students. Exam mode leaves out the answer "
                                            "keys."),
                                     "note"));
        });
}

QWidget* makeCreditsPage(Workspace& workspace) {
    const auto inUse = [&workspace] {
        const Project& project = workspace.document.project();
        const QList<AssetId> used = project.usedAssets();
        QList<Asset> assets = project.assets;
        assets.removeIf([&](const Asset& asset) { return !used.contains(asset.id); });
        return assets;
    };
    const auto outline = [inUse] {
        QStringList ids;
        for (const Asset& asset : inUse()) ids << asset.id.toString();
        return ids;
    };
    return new FormPanel(workspace, outline, [inUse, &workspace](Form& form) {
        const QList<Asset> assets = inUse();
        form.addRow(wrappedLabel(assets.isEmpty()
                                     ? Tr::tr("The course uses no files of its own, so there is nobody to credit.")
                                     : Tr::tr("Who made each file, and on what terms. Students get this list."),
                                 "note"));
        for (const Asset& asset : assets) {
            form.addHeading(form.fontMetrics().elidedText(QFileInfo(asset.path).fileName(), Qt::ElideMiddle, 420));
            form.addFields(
                projectLens(workspace.document).into([id = asset.id](auto* all) { return findById(all->assets, id); }),
                [](const Field& field) { return field.key == std::string_view("credit"); });
        }
    });
}

QWidget* makeSizeChart(const Exported& result) {
    auto* chart = new QWidget;
    chart->setObjectName("sizes");
    auto* grid = new QGridLayout(chart);
    grid->setContentsMargins(12, 12, 12, 12);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    qint64 largest = 1;
    for (const auto& [part, bytes] : result.sizes) largest = std::max(largest, bytes);
    int row = 0;
    for (const auto& [part, bytes] : result.sizes) {
        auto* bar = new QProgressBar;
        bar->setTextVisible(false);
        bar->setAccessibleName(labelOf(part));
        bar->setValue(int(std::max<qint64>(1, 100 * bytes / largest)));
        grid->addWidget(plainLabel(labelOf(part)), row, 0);
        grid->addWidget(bar, row, 1);
        grid->addWidget(plainLabel(sizeInWords(bytes)), row++, 2, Qt::AlignRight);
    }
    grid->setRowStretch(row, 1);
    return chart;
}

class ExportDialog : public WorkDialog {
public:
    ExportDialog(QWidget* parent, std::function<void()> exported)
        : WorkDialog(parent, Tr::tr("Export"), Tr::tr("Export")), m_exported(std::move(exported)) {}

    ~ExportDialog() override {
        // A field that loses the focus stores its text, so the pages go while the workspace is still there.
        delete m_tabs;
    }

    /// For a project that is not open in an editor.
    Workspace& adopt(const ProjectFile& file) {
        // NOLINTNEXTLINE(modernize-make-unique): an aggregate whose first member cannot be moved
        m_own.reset(new Workspace{.document = Document(file), .busy = busy});
        return *m_own;
    }

    void showFor(Workspace& workspace) {
        m_document = &workspace.document;
        m_kind->setObjectName("kind");
        m_kind->addItems({Tr::tr("Folder with a player"), Tr::tr("Course file (.qcourse)"),
                          Tr::tr("Archive with a player (.tar.gz)")});
        form->addRow(Tr::tr("Export as"), m_kind);
        form->addRow(m_about);
        m_path = addPath(Tr::tr("Export to"), suggestedPath(), [this](QLineEdit*) { browse(); });
        connect(m_kind, &QComboBox::activated, this, [this] { m_path->setText(pathForKind()); });
        connect(m_kind, &QComboBox::currentIndexChanged, this, &ExportDialog::explainKind);
        connect(m_path, &QLineEdit::textChanged, this, [this](const QString& text) {
            if (const ExportKind typed = exportKindOf(text); typed != ExportKind::Folder)
                m_kind->setCurrentIndex(int(typed));
        });
        m_kind->setCurrentIndex(int(exportKindOf(m_path->text())));
        explainKind();

        m_tabs->setObjectName("exportPages");
        m_tabs->addTab(scrolling(makeEditionPage(workspace)), Tr::tr("Edition"));
        m_tabs->addTab(scrolling(makeCreditsPage(workspace)), Tr::tr("Credits"));
        m_tabs->setFixedHeight(16 * fontMetrics().lineSpacing());
        form->addRow(m_tabs);
        addRivalChoice();
        // Tab goes down the dialog, though its buttons were made first.
        QWidget* last = m_kind;
        for (QWidget* next : QList<QWidget*>{m_path, findChild<QPushButton*>("browse"), m_tabs} +
                                 m_tabs->findChildren<QWidget*>() + QList<QWidget*>{m_keep, m_raise, close, go})
            if (next->window() == this && (next->focusPolicy() & Qt::TabFocus))
                setTabOrder(std::exchange(last, next), next);
        m_kind->setFocus();
        action = [this] { start(OnRival::Stop); };
        open();
    }

private:
    ExportKind kind() const { return ExportKind(m_kind->currentIndex()); }

    QString placeKey() const { return "exports/" + m_document->project().courseId().toString(); }

    QString folderName() const { return Tr::tr("%1 player").arg(safeFileName(m_document->project().name)); }

    /// The suggested name says "player" only of an export that has one.
    QString pathForKind() const {
        QString path = withEndingOf(ExportKind::Folder, m_path->text());
        const QString alone = safeFileName(m_document->project().name);
        if (kind() == ExportKind::CourseFile && QFileInfo(path).fileName() == folderName())
            path = path.chopped(folderName().size()) + alone;
        else if (kind() != ExportKind::CourseFile && QFileInfo(m_path->text()).fileName() == alone + ".qcourse")
            path = path.chopped(alone.size()) + folderName();
        return withEndingOf(kind(), path);
    }

    /// Where this very project went last time, or else beside it.
    QString suggestedPath() const {
        const ProjectFile& file = m_document->file();
        if (const QStringList last = editorSettings().value(placeKey()).toStringList(); last.value(0) == file.path)
            return last.value(1);
        return isUntitled(file.path) ? QDir::home().filePath(folderName())
                                     : QDir::cleanPath(file.folder().filePath("../" + folderName()));
    }

    void explainKind() {
        const std::array texts{Tr::tr("Students on Linux start it with “play”; they need to install nothing."),
                               Tr::tr("The course alone, for an installed player or a web server."),
                               Tr::tr("The folder with the player, as one file to download and unpack.")};
        m_about->setText(texts[size_t(kind())]);
    }

    void browse() {
        const bool folder = kind() == ExportKind::Folder;
        choosePaths(
            this, windowTitle(), folder ? Wanted::Folder : Wanted::NewName, {},
            [=, this](const QStringList& paths) {
                const QDir chosen(paths.first());
                const bool below = folder && !chosen.isEmpty() && !chosen.exists("play");
                m_path->setText(QDir::toNativeSeparators(below ? chosen.filePath(folderName())
                                                               : withEndingOf(kind(), paths.first())));
            },
            folder ? QString() : withEndingOf(kind(), typedPath(m_path)));
    }

    void addRivalChoice() {
        m_keep = makeButton(Tr::tr("Keep the version"), "keepVersion", this, [this] { start(OnRival::Warn); });
        m_raise = makeButton({}, "raiseVersion", this, [this] {
            m_document->edit(Tr::tr("Raise the version"),
                             [this](Project& project, Selection&) { project.edition.version = m_nextVersion; });
            start(OnRival::Warn);
        });
        m_raise->setProperty("role", "primary");
        auto* row = new QHBoxLayout(m_rival);
        row->setContentsMargins({});
        row->addWidget(m_raise);
        row->addWidget(m_keep);
        row->addStretch();
        outcome->addWidget(m_rival);
        m_rival->hide();
    }

    void start(OnRival onRival) {
        if (m_path->text().trimmed().isEmpty()) return say(Tr::tr("Say where to export to."));
        close->setFocus(); // which stores what is being typed
        m_rival->hide();
        delete m_report;
        m_path->setText(withEndingOf(kind(), m_path->text().trimmed()));
        perform([file = m_document->file(), path = typedPath(m_path), chosen = kind(),
                 onRival](Progress& progress) { return exportCourse(file, path, chosen, progress, onRival); },
                [this](const Exported& result) { result.written ? report(result) : offerToRaise(result); });
    }

    void offerToRaise(const Exported& result) {
        const int rival = result.rivalVersion.value_or(result.version);
        m_nextVersion = rival + 1;
        m_raise->setText(Tr::tr("Export as version %1").arg(m_nextVersion));
        m_rival->show();
        m_raise->setAutoDefault(true);
        m_keep->setAutoDefault(true);
        m_raise->setFocus();
        say(Tr::tr("This would replace version %1, whose content differs. Students are offered an update only if its "
                   "version is higher.")
                .arg(rival));
    }

    void report(const Exported& result) {
        editorSettings().setValue(placeKey(), QStringList{m_document->file().path, result.path});
        if (m_exported) m_exported();
        m_report = scrolling(makeSizeChart(result));
        m_tabs->setCurrentIndex(m_tabs->addTab(m_report, Tr::tr("Size")));
        QStringList lines = describeExport(result);
        constexpr int shown = 4;
        for (const QString& warning : result.warnings.mid(0, shown)) lines << Tr::tr("Warning: %1").arg(warning);
        if (result.warnings.size() > shown)
            lines << Tr::tr("The Problems panel has %n more warning(s).", nullptr, int(result.warnings.size() - shown));
        say(lines.join('\n'));
        close->setText(Tr::tr("Close"));
        close->setDefault(true);
    }

    std::function<void()> m_exported;
    std::unique_ptr<Workspace> m_own;
    Document* m_document = nullptr;
    QComboBox* m_kind = new QComboBox;
    QLabel* m_about = wrappedLabel({}, "note");
    QLineEdit* m_path = nullptr;
    QTabWidget* m_tabs = new QTabWidget;
    QPointer<QWidget> m_report;
    QWidget* m_rival = new QWidget;
    QPushButton *m_raise = nullptr, *m_keep = nullptr;
    int m_nextVersion = 0;
};

} // namespace

void askToExport(QWidget* parent, Workspace& workspace, const std::function<void()>& exported) {
    (new ExportDialog(parent, exported))->showFor(workspace);
}

void askToExport(QWidget* parent, const ProjectFile& file, const std::function<void()>& exported) {
    auto* dialog = new ExportDialog(parent, exported);
    dialog->showFor(dialog->adopt(file));
}

} // namespace quad
