#pragma once

#include "editor/check/Problems.h"
#include "editor/import/questions/QuestionBank.h"
#include "editor/ui/forms/FormPanel.h"
#include "runtime/learning/Learner.h"
#include "runtime/player/study/ProfileCards.h"
#include "runtime/widgets/Rows.h"

#include <QTreeWidget>

namespace quad {

/// The student's own widget, made anew from a scratch learner whenever the project changes.
class Preview : public QFrame {
public:
    Preview(Document& document, std::function<QWidget*(Learner&)> make);
    ~Preview() override;
    void refresh();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    Document& m_document;
    std::function<QWidget*(Learner&)> m_make;
    std::unique_ptr<Learner> m_learner;
    QWidget* m_content = nullptr;
};

/// A list on the left, then a form and a preview of what is chosen in it.
class ListPage : public QWidget {
protected:
    explicit ListPage(Workspace& workspace);

    struct Row {
        quint64 id;
        QString text;
        bool child = false;

        bool operator==(const Row&) const = default;
    };

    virtual QList<Row> rows() const = 0;
    virtual void fill(Form& form) = 0;
    virtual QWidget* preview(Learner& learner) = 0;
    // Of the chosen row. A duplicate returns its own.
    virtual quint64 duplicate(Project& project) const = 0;
    virtual void remove(Project& project) const = 0;
    virtual void shift(Project& project, int by) const = 0;

    /// The last thing that a constructor does. `buttons` go above the list.
    void assemble(const char* name, const QList<QWidget*>& buttons);
    void edit(const QString& label, const std::function<quint64(Project&)>& change);
    void chooseRow(quint64 id);

    const Project& project() const { return m_workspace.document.project(); }

    template <class T, class IdType>
    static void shiftIn(QList<T>& items, IdType id, int by) {
        const qsizetype from = std::ranges::find(std::as_const(items), id, &T::id) - items.cbegin();
        if (from < items.size() && from + by >= 0 && from + by < items.size()) items.move(from, from + by);
    }

    Workspace& m_workspace;
    quint64 m_chosen = 0;

private:
    void sync();

    QList<Row> m_rows;
    QTreeWidget* m_list;
    QWidget* m_rowButtons = nullptr;
    FormPanel* m_form = nullptr;
    Preview* m_preview = nullptr;
};

class TasksPage : public ListPage {
public:
    TasksPage(Workspace& workspace, std::function<void(TaskId)> play);

    void choose(TaskId task) { chooseRow(task.value); }

protected:
    QList<Row> rows() const override;
    void fill(Form& form) override;
    QWidget* preview(Learner& learner) override;
    quint64 duplicate(Project& project) const override;
    void remove(Project& project) const override;
    void shift(Project& project, int by) const override;

private:
    std::function<void(TaskId)> m_play;
};

class ExercisesPage : public ListPage {
public:
    explicit ExercisesPage(Workspace& workspace);

    void choose(ExerciseId exercise, QuestionId question) { chooseRow(question ? question.value : exercise.value); }

protected:
    QList<Row> rows() const override;
    void fill(Form& form) override;
    QWidget* preview(Learner& learner) override;
    quint64 duplicate(Project& project) const override;
    void remove(Project& project) const override;
    void shift(Project& project, int by) const override;

private:
    /// The chosen one, or the one with the chosen question.
    ExerciseId chosenExercise() const;
    void fillForExercise(Form& form, const Lens<Exercise>& lens);
    /// To the chosen exercise, or a new one.
    void addQuestion(QuestionType type);
    void importBank(const QString& path);
    void exportBank(const Lens<Exercise>& lens, bool asXml);
};

QWidget* makeProofPage(Workspace& workspace, const std::function<void(const Problem&)>& reveal);

struct BankChoice {
    QuestionBank bank;
    bool assessed = false;
    SceneId studio; ///< With `table`, where it is to go. None keeps it off every table.
    ObjectId table;
};

/// Shows what a bank holds and what could not be read, before anything is imported.
void previewQuestionBank(QWidget* parent, const Document& document, const QString& path,
                         const std::function<void(const BankChoice&)>& import);

} // namespace quad
