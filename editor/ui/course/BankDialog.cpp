#include "editor/import/questions/BankMarkup.h"
#include "editor/import/questions/QuestionBank.h"
#include "editor/ui/course/Pages.h"
#include "editor/ui/dialogs/Dialogs.h"
#include "editor/ui/shell/Theme.h"
#include "runtime/base/Text.h"
#include "runtime/player/study/AnswerForm.h"

#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QListWidget>

namespace quad {

namespace {

class BankDialog : public QDialog {
public:
    BankDialog(QWidget* parent, QString path, const std::function<void(const QList<Question>&, bool assessed)>& import)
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
        m_import = makeButton(Tr::tr("Import"), "importBank", this, [this, import] {
            accept();
            import(m_questions, m_assessed->currentData().toBool());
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
        layout->addWidget(inARow(
            {nullptr, m_assessed, makeButton(Tr::tr("Cancel"), "cancel", this, [this] { reject(); }), m_import}));
        connect(m_encoding, &QComboBox::activated, this, [this] { read(); });
        resize(860, 560);
        read();
    }

private:
    void read() {
        m_import->setEnabled(false);
        m_warnings->hide();
        m_summary->setText(Tr::tr("Reading %1…").arg(QFileInfo(m_path).fileName()));
        m_job.start([path = m_path, encoding = m_encoding->currentIndex() > 0 ? m_encoding->currentText() : QString()](
                        Progress&) { return readQuestionBank(path, encoding); },
                    [this](const Result<QuestionBank>& bank) { present(bank); });
    }

    void present(const Result<QuestionBank>& bank) {
        m_list->clear();
        m_warnings->clear();
        if (!bank) return m_summary->setText(bank.error().message());
        m_questions = bank->questions;
        m_summary->setText(QStringList{QFileInfo(m_path).fileName(), bank->format, bank->encoding,
                                       Tr::tr("%n question(s)", nullptr, int(m_questions.size()))}
                               .join("  ·  "));
        for (const Question& question : std::as_const(m_questions))
            new QTreeWidgetItem(m_list,
                                {labelOf(question.type), plainOfMarkdown(question.prompt.left(400)).simplified(),
                                 keyInWords(question).simplified()});
        for (const BankWarning& warning : bank->warnings)
            new QListWidgetItem(icon("warning"), warning.text(), m_warnings);
        m_warnings->setVisible(!bank->warnings.isEmpty());
        m_import->setEnabled(!m_questions.isEmpty());
    }

    QString m_path;
    QList<Question> m_questions;
    QLabel* m_summary = wrappedLabel({});
    QTreeWidget* m_list = new QTreeWidget;
    QListWidget* m_warnings = new QListWidget;
    QComboBox* m_encoding = new QComboBox;
    QComboBox* m_assessed = new QComboBox;
    QPushButton* m_import;
    Job m_job;
};

} // namespace

void previewQuestionBank(QWidget* parent, const QString& path,
                         const std::function<void(const QList<Question>&, bool assessed)>& import) {
    (new BankDialog(parent, path, import))->open();
}

} // namespace quad
