#include "editor/ui/gradebook/GradeCharts.h"

#include "editor/ui/dialogs/Dialogs.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace quad {

namespace {

constexpr int barColumn = 1, hardestShown = 20;

/// Draws the share in Qt::UserRole as a bar, and as a percentage beside it.
class ShareBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const int inset = option.rect.height() / 4;
        QRectF bar = option.rect.adjusted(option.fontMetrics.horizontalAdvance("100 %") + 20, inset, -16, -inset);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.palette.button());
        painter->drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * index.data(Qt::UserRole).toDouble());
        painter->setBrush(QColor(option.palette.base().color().lightness() < 128 ? 0x5BD0C4 : 0x0F6F68));
        painter->drawRoundedRect(bar, 3, 3);
        painter->restore();
    }
};

QTreeWidget* makeChart(const char* name, const QString& title, const QStringList& headings) {
    auto* chart = new QTreeWidget;
    chart->setObjectName(name);
    chart->setAccessibleName(title);
    chart->setHeaderLabels(headings);
    chart->setRootIsDecorated(false);
    chart->setItemDelegateForColumn(barColumn, new ShareBar(chart));
    chart->header()->setStretchLastSection(false);
    chart->header()->setMinimumSectionSize(90);
    for (int column = 0; column < headings.size(); ++column)
        chart->header()->setSectionResizeMode(column, column <= barColumn ? QHeaderView::Stretch
                                                                          : QHeaderView::ResizeToContents);
    return chart;
}

void addBar(QTreeWidget* chart, const QString& label, double share, const QStringList& figures) {
    auto* item = new QTreeWidgetItem(chart, QStringList{label, QString("%1 %").arg(qRound(100 * share))} + figures);
    item->setData(barColumn, Qt::UserRole, share);
}

} // namespace

GradeCharts::GradeCharts()
    : m_completion(makeChart("completionChart", Tr::tr("Completion of each task"),
                             {Tr::tr("Task"), Tr::tr("Share of students who passed"), Tr::tr("Passed"),
                              Tr::tr("Below the pass mark"), Tr::tr("Started"), Tr::tr("Not started")})),
      m_hardest(makeChart(
          "hardestChart", Tr::tr("Hardest questions"),
          {Tr::tr("Question"), Tr::tr("Share of the points earned"), Tr::tr("Exercise"), Tr::tr("Students")})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QTreeWidget* chart : {m_completion, m_hardest}) {
        layout->addWidget(wrappedLabel(chart->accessibleName(), "heading"));
        layout->addWidget(chart, chart == m_hardest ? 2 : 1);
    }
}

void GradeCharts::present(const Gradebook& book, const TeacherMarks& marks) {
    m_completion->clear();
    m_hardest->clear();
    if (book.students.isEmpty()) return;
    const QList<std::array<int, 4>> completion = completionOf(book, marks);
    for (qsizetype i = 0; i < book.project.tasks.size(); ++i) {
        const std::array<int, 4>& counts = completion[i];
        QStringList figures;
        for (const int count : counts) figures.prepend(QString::number(count));
        addBar(m_completion, book.project.tasks[i].title,
               counts[size_t(TaskOutcome::Passed)] / double(book.students.size()), figures);
    }
    for (const QuestionDifficulty& found : hardestQuestions(book).mid(0, hardestShown)) {
        const Exercise& exercise = book.project.exercises[found.exercise];
        addBar(m_hardest, questionInBrief(exercise.questions[found.question]), found.credit,
               {exercise.title.left(40), QString::number(found.students)});
    }
}

} // namespace quad
