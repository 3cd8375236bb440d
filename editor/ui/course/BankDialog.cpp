#include "editor/import/questions/QuestionBank.h"
#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/base/Text.h"
#include "runtime/learning/questions/QuestionTexts.h"
#include "runtime/player/study/AnswerForm.h"
#include "runtime/richtext/Escaping.h"

#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QListWidget>

namespace quad {

namespace {

class BankDialog : public QDialog {
public:
    BankDialog(QWidget* parent, const Document& document, QString path,
               const std::function<void(const BankChoice&)>& import)
        : QDialog(parent), m_path(std::move(path)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Tr::tr("Import questions"));
        m_list->setObjectName("bankQuestions");
        m_list->setHeaderLabels({Tr::tr("Kind"), Tr::tr("Question"), Tr::tr("Answer")});
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->header()->resizeSection(0, 150);
        m_list->header()->resizeSection(1, 420);
        m_warnings->setObjectName("bankWarnings");
        m_warnings->setWordWrap(true);
        m_warnings->setMaximumHeight(130);
        m_encoding->setAccessibleName(Tr::tr("Encoding"));
        m_encoding->addItems(QStringList{Tr::tr("Auto")} + commonEncodings());
        m_assessed->setObjectName("assessed");
        m_assessed->setAccessibleName(Tr::tr("Practice or assessed"));
        m_assessed->addItem(Tr::tr("Practice"), false);
        m_assessed->addItem(Tr::tr("Assessed"), true);
        listTables(document);
        m_import = makeButton(Tr::tr("Import"), "importBank", this, [this, import] {
            accept();
            const auto [studio, table] = m_tables[m_table->currentIndex()];
            import({m_bank, m_assessed->currentData().toBool(), studio, table});
        });
        m_import->setDefault(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_summary);
        layout->addWidget(m_list, 1);
        layout->addWidget(m_warnings);
        layout->addWidget(inARow(
            {plainLabel(Tr::tr("If the letters look wrong, choose the encoding:"), "note"), m_encoding, nullptr}));
        layout->addWidget(wrappedLabel(
            Tr::tr(
                "Practice shows students their marks at once; assessed keys stay with you, and the Gradebook marks."),
            "note"));
        layout->addWidget(inARow({plainLabel(m_table->accessibleName()), m_table, nullptr, m_assessed,
                                  makeButton(Tr::tr("Cancel"), "cancel", this, [this] { reject(); }), m_import}));
        connect(m_encoding, &QComboBox::activated, this, [this] { read(); });
        resize(860, 560);
        read();
    }

private:
    /// With several to choose from, none is taken for granted.
    void listTables(const Document& document) {
        m_table->setObjectName("bankTable");
        m_table->setAccessibleName(Tr::tr("Put it on"));
        m_table->addItem(Tr::tr("No table yet"));
        for (const Scene& scene : document.project().scenes)
            for (const ObjectPtr& object : scene.objects) {
                if (!object->as<PracticeTable>()) continue;
                m_tables.append({scene.id, object.id()});
                m_table->addItem(Syllabus::nameOf({&scene, &*object}).left(70));
                if (object.id() == document.selection().object) m_table->setCurrentIndex(m_table->count() - 1);
            }
        if (m_table->count() == 2) m_table->setCurrentIndex(1);
    }

    void read() {
        m_import->setEnabled(false);
        m_warnings->hide();
        m_summary->setText(Tr::tr("Reading %1…").arg(QFileInfo(m_path).fileName()));
        m_job.start(
            [path = m_path,
             encoding = m_encoding->currentIndex() > 0 ? m_encoding->currentText() : QString()](Progress& progress) {
                TextImport text;
                text.findPicturesWith(finderBeside(path));
                return readQuestionBank(path, encoding, text, progress);
            },
            [this](const Result<QuestionBank>& bank) { present(bank); });
    }

    void present(const Result<QuestionBank>& bank) {
        m_list->clear();
        m_warnings->clear();
        if (!bank) return m_summary->setText(bank.error().message());
        m_bank = *bank;
        m_summary->setText(QStringList{QFileInfo(m_path).fileName(), bank->format, bank->encoding,
                                       Tr::tr("%n question(s)", nullptr, int(m_bank.questions.size()))}
                               .join("  ·  "));
        for (const Question& question : std::as_const(m_bank.questions))
            new QTreeWidgetItem(m_list, {labelOf(question.type), briefText(question.prompt),
                                         answerInBrief(question, keyInWords(question))});
        for (const BankWarning& warning : bank->warnings)
            new QListWidgetItem(icon("warning"), warning.text(), m_warnings);
        m_warnings->setVisible(!bank->warnings.isEmpty());
        m_import->setEnabled(!m_bank.questions.isEmpty());
    }

    QString m_path;
    QuestionBank m_bank;
    QList<std::pair<SceneId, ObjectId>> m_tables{{}};
    QComboBox* m_table = new QComboBox;
    QLabel* m_summary = wrappedLabel({});
    QTreeWidget* m_list = new QTreeWidget;
    QListWidget* m_warnings = new QListWidget;
    QComboBox* m_encoding = new QComboBox;
    QComboBox* m_assessed = new QComboBox;
    QPushButton* m_import;
    Job m_job;
};

} // namespace

void previewQuestionBank(QWidget* parent, const Document& document, const QString& path,
                         const std::function<void(const BankChoice&)>& import) {
    (new BankDialog(parent, document, path, import))->open();
}

} // namespace quad
