#include "editor/ui/dialogs/ExportDialog.h"

#include "editor/document/Autosave.h"
#include "editor/identity/CourseVault.h"
#include "editor/publish/Export.h"
#include "editor/publish/Sizes.h"
#include "editor/ui/course/KeyDialogs.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/dialogs/ProjectDialogs.h"
#include "editor/ui/dialogs/SystemChooser.h"
#include "editor/ui/dialogs/WorkDialog.h"
#include "editor/ui/forms/FormPanel.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/widgets/Labels.h"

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
            addFields(form, projectLens(workspace.document));
            addFields(form, edition);
            form.addNote(Tr::tr("Changed content gets the next version by itself. Players that find it at the update "
                                "address offer it to students."));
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
        form.addNote(assets.isEmpty() ? Tr::tr("The course uses no files of its own, so there is nobody to credit.")
                                      : Tr::tr("Who made each file, and on what terms. Students get this list."));
        for (const Asset& asset : assets) {
            form.addHeading(form.fontMetrics().elidedText(QFileInfo(asset.path).fileName(), Qt::ElideMiddle, 420));
            addField(form, projectLens(workspace.document).into([id = asset.id](auto* all) {
                return findById(all->assets, id);
            }),
                     &Asset::credit);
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

System systemWithKey(const QString& key) {
    return key == keyOf(System::Windows) ? System::Windows : System::Linux;
}

class ExportDialog : public WorkDialog {
public:
    ExportDialog(QWidget* parent, std::function<void()> exported)
        : WorkDialog(parent, Tr::tr("Export"), Tr::tr("Export")), m_exported(std::move(exported)) {}

    ~ExportDialog() override {
        // A field that loses the focus stores its text, so the pages go while the workspace is still there.
        delete m_tabs;
    }

    void showFor(Workspace& workspace) {
        m_document = &workspace.document;
        m_kind->setObjectName("kind");
        m_kind->addItems(
            {Tr::tr("Folder with a player"), Tr::tr("Course file (.qcourse)"), Tr::tr("Archive with a player")});
        form->addRow(Tr::tr("Export as"), m_kind);
        const QStringList last = lastExport();
        m_systems = new SystemChooser(last.size() > 2 ? systemWithKey(last[2]) : thisSystem);
        form->addRow(Tr::tr("Students use"), m_systems);
        form->addRow(m_about);
        m_path = addPath(Tr::tr("Export to"), suggestedPath(), [this](QLineEdit*) { browse(); });
        connect(m_kind, &QComboBox::activated, this, [this] { m_path->setText(pathForChoices()); });
        connect(m_systems, &SystemChooser::changed, this, [this] {
            m_path->setText(pathForChoices());
            explainKind();
        });
        connect(m_kind, &QComboBox::currentIndexChanged, this, &ExportDialog::explainKind);
        connect(m_path, &QLineEdit::textChanged, this, [this](const QString& text) {
            if (const ExportKind typed = exportKindOf(text); typed != ExportKind::Folder)
                m_kind->setCurrentIndex(int(typed));
        });
        m_kind->setCurrentIndex(int(exportKindOf(m_path->text())));
        explainKind();
        m_note->setObjectName("updateNote");
        m_note->setMaxLength(2000);
        m_note->setPlaceholderText(Tr::tr("Optional. Students see it when they are offered this update."));
        form->addRow(Tr::tr("What changed"), m_note);

        m_tabs->setObjectName("exportPages");
        m_tabs->addTab(scrolling(makeEditionPage(workspace)), Tr::tr("Edition"));
        m_tabs->addTab(scrolling(makeCreditsPage(workspace)), Tr::tr("Credits"));
        m_tabs->setFixedHeight(16 * fontMetrics().lineSpacing());
        form->addRow(m_tabs);
        addAnswerButtons();
        // Tab goes down the dialog, though its buttons were made first.
        QWidget* previous = m_kind;
        for (QWidget* next : m_systems->findChildren<QWidget*>() +
                                 QList<QWidget*>{m_path, findChild<QPushButton*>("browse"), m_note, m_tabs} +
                                 m_tabs->findChildren<QWidget*>() + QList<QWidget*>{m_first, m_second, close, go})
            if (next->window() == this && (next->focusPolicy() & Qt::TabFocus))
                setTabOrder(std::exchange(previous, next), next);
        m_kind->setFocus();
        action = [this] { settleIdentity(); };
        open();
    }

private:
    ExportKind kind() const { return ExportKind(m_kind->currentIndex()); }

    QString placeKey() const { return "exports/" + m_document->project().courseId().toString(); }

    System system() const { return m_systems->system(); }

    QString nameFor(ExportKind kind, System system) const {
        const QString course = safeFileName(m_document->project().name);
        return kind == ExportKind::CourseFile ? course : Tr::tr("%1 for %2").arg(course, labelOf(system));
    }

    QString folderName() const { return nameFor(ExportKind::Folder, system()); }

    /// A suggested name follows the choices, so that the export for one system does not replace that for the other.
    QString pathForChoices() const {
        QString path = withEndingOf(ExportKind::Folder, m_path->text());
        const QString name = QFileInfo(path).fileName();
        const QStringList suggested{nameFor(ExportKind::CourseFile, system()),
                                    nameFor(ExportKind::Folder, System::Linux),
                                    nameFor(ExportKind::Folder, System::Windows)};
        if (suggested.contains(name)) path = path.chopped(name.size()) + nameFor(kind(), system());
        return withEndingOf(kind(), path, system());
    }

    /// This very project's path, where it went last time, and for which system; or nothing.
    QStringList lastExport() const {
        const QStringList last = editorSettings().value(placeKey()).toStringList();
        return last.value(0) == m_document->file().path ? last : QStringList();
    }

    QString suggestedPath() const {
        const ProjectFile& file = m_document->file();
        if (const QStringList last = lastExport(); !last.isEmpty()) return last.value(1);
        return isUntitled(file.path) ? QDir::home().filePath(folderName())
                                     : QDir::cleanPath(file.folder().filePath("../" + folderName()));
    }

    void explainKind() {
        const Bundler& bundler = bundlerFor(system());
        const std::array texts{
            Tr::tr("Students start it with “%1”; they need to install nothing.").arg(bundler.launcher()),
            Tr::tr("The course alone, for an installed player or a web server."),
            Tr::tr("One %1 file, which students unpack and start with “%2”.")
                .arg(bundler.archiveEnding(), bundler.launcher())};
        const bool withPlayer = kind() != ExportKind::CourseFile;
        const Status available = withPlayer ? bundler.available() : Status();
        m_systems->setEnabled(withPlayer);
        m_about->setText(available ? texts[size_t(kind())] : available.error().message());
        if (isVisible()) growToFit();
    }

    void browse() {
        const bool folder = kind() == ExportKind::Folder;
        choosePaths(
            this, windowTitle(), folder ? Wanted::Folder : Wanted::NewName, {},
            [=, this](const QStringList& paths) {
                const QDir chosen(paths.first());
                const bool below = folder && !chosen.isEmpty() && !isExportFolder(chosen);
                m_path->setText(QDir::toNativeSeparators(below ? chosen.filePath(folderName())
                                                               : withEndingOf(kind(), paths.first(), system())));
            },
            folder ? QString() : withEndingOf(kind(), typedPath(m_path), system()));
    }

    struct Reply {
        QString text;
        std::function<void()> chosen;
    };

    void addAnswerButtons() {
        const auto answer = [this](size_t index) {
            return [this, index] {
                m_answers->hide();
                const Reply reply = m_replies[index];
                reply.chosen();
            };
        };
        m_first = makeButton({}, "firstAnswer", this, answer(0));
        m_second = makeButton({}, "secondAnswer", this, answer(1));
        m_first->setProperty("role", "primary");
        auto* row = new QHBoxLayout(m_answers);
        row->setContentsMargins({});
        for (QPushButton* button : {m_first, m_second}) {
            button->setAutoDefault(true);
            row->addWidget(button);
        }
        row->addStretch();
        outcome->addWidget(m_answers);
        m_answers->hide();
    }

    void ask(const QString& question, const Reply& first, const Reply& second) {
        m_replies = {first, second};
        m_first->setText(first.text);
        m_second->setText(second.text);
        m_answers->show();
        m_first->setFocus();
        say(question);
    }

    void exportAsNewCourse() {
        if (const Status renewed = m_document->becomeNewCourse(); !renewed) return say(renewed.error().message());
        start();
    }

    void settleIdentity() {
        if (m_path->text().trimmed().isEmpty()) return say(Tr::tr("Say where to export to."));
        close->setFocus(); // which stores what is being typed
        if (m_document->project().edition.sample) return exportAsNewCourse();
        if (!CourseVault(m_document->file()).isUnconfirmedCopy()) return settleKey();
        ask(Tr::tr(
                "This project is a copy of another. Is it a new course, in which students start afresh? Or is it the "
                "same course, whose students keep their progress and get this as an update?"),
            {Tr::tr("A new course"), [this] { exportAsNewCourse(); }},
            {Tr::tr("The same course"), [this] { settleKey(); }});
    }

    void settleKey() {
        if (!CourseVault(m_document->file()).lacksKey()) return start();
        ask(Tr::tr("The key that signed this course is not on this computer. Without it, players will not accept this "
                   "export as an update, and you must give students the export itself. They keep their progress."),
            {Tr::tr("Take in a signing key…"),
             [this] { askToAddKey(this, m_document->file(), [this] { settleKey(); }); }},
            {Tr::tr("Export with a new key"), [this] { start(); }});
    }

    void start() {
        m_answers->hide();
        delete m_report;
        m_path->setText(withEndingOf(kind(), m_path->text().trimmed(), system()));
        perform([file = m_document->file(), path = typedPath(m_path), chosen = kind(),
                 options = ExportOptions{.note = m_note->text(), .system = system()}](
                    Progress& progress) { return exportCourse(file, path, chosen, progress, options); },
                [this](const Exported& result) { report(result); });
    }

    void report(const Exported& result) {
        editorSettings().setValue(placeKey(), QStringList{m_document->file().path, result.path, keyOf(system())});
        m_document->edit(Tr::tr("Raise the version"),
                         [&](Project& project, Selection&) { project.edition.version = result.version; });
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

    Document* m_document = nullptr;
    QComboBox* m_kind = new QComboBox;
    SystemChooser* m_systems = nullptr;
    QLabel* m_about = wrappedLabel({}, "note");
    QLineEdit* m_path = nullptr;
    QTabWidget* m_tabs = new QTabWidget;
    QPointer<QWidget> m_report;
    QLineEdit* m_note = new QLineEdit;
    QWidget* m_answers = new QWidget;
    QPushButton *m_first = nullptr, *m_second = nullptr;
    std::array<Reply, 2> m_replies;
};

} // namespace

void askToExport(QWidget* parent, Workspace& workspace, const std::function<void()>& exported) {
    (new ExportDialog(parent, exported))->showFor(workspace);
}

} // namespace quad
