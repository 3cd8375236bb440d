#include "editor/ui/panels/Outline.h"

#include "editor/ui/shell/Theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace quad {

namespace {

constexpr int switchWidth = 22;

/// Draws the eye and the padlock at the end of a row that is pointed at, hidden or locked.
class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool hidden = index.data(ObjectRows::Hidden).toBool(), locked = index.data(ObjectRows::Locked).toBool(),
                   pointed = option.state & QStyle::State_MouseOver;
        QStyleOptionViewItem name = option;
        name.rect.adjust(index.data(ObjectRows::Member).toBool() ? 14 : 0, 0,
                         pointed || hidden || locked ? -2 * switchWidth : 0, 0);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        QStyledItemDelegate::paint(painter, name, index);
        const auto draw = [&](int place, const char* iconName, bool on) {
            if (on || pointed)
                icon(iconName).paint(
                    painter, {option.rect.right() - place * switchWidth + 3, option.rect.center().y() - 7, 16, 16},
                    Qt::AlignCenter, on ? QIcon::Normal : QIcon::Disabled);
        };
        draw(2, hidden ? "eye-off" : "eye", hidden);
        draw(1, locked ? "lock" : "unlock", locked);
    }
};

} // namespace

Outline::Outline(Document& document) : m_document(document), m_rows(document), m_list(new QListView) {
    auto* search = new QLineEdit;
    search->setObjectName("findObjects");
    search->setPlaceholderText(Tr::tr("Search"));
    search->setClearButtonEnabled(true);
    m_list->setObjectName("objects");
    m_list->setModel(&m_rows);
    m_list->setItemDelegate(new RowPainter(this));
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setMouseTracking(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 8);
    layout->addWidget(search);
    layout->addWidget(m_list);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_rows.setFilter(text);
        showSelection();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_syncing) return;
        QList<ObjectId> objects;
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
            objects << m_rows.objectsAt(index.row());
        const QScopedValueRollback own(m_syncing, true);
        m_document.selectAll(objects);
    });
    connect(&m_rows, &QAbstractItemModel::modelReset, this, [this] {
        const int scrolled = m_list->verticalScrollBar()->value();
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
        showSelection();
    });
    connect(&document, &Document::changed, this, &Outline::sync);
    connect(&document, &Document::selectionChanged, this, [this] {
        sync();
        showSelection();
    });
    sync();
}

void Outline::sync() {
    m_rows.sync();
    m_list->viewport()->update();
}

void Outline::showSelection() {
    if (m_syncing) return;
    const QScopedValueRollback own(m_syncing, true);
    std::vector<int> rows;
    for (const ObjectId id : m_document.selection().objects())
        if (m_rows.rowOf(id) >= 0) rows.push_back(m_rows.rowOf(id));
    std::ranges::sort(rows);
    QItemSelection runs;
    for (size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1) ++last;
        runs.select(m_rows.index(rows[first]), m_rows.index(rows[last]));
    }
    m_list->selectionModel()->select(runs, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        m_list->selectionModel()->setCurrentIndex(m_rows.index(rows.front()), QItemSelectionModel::NoUpdate);
}

bool Outline::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Paint && m_rows.rowCount() == 0) {
        QPainter painter(m_list->viewport());
        painter.setPen(palette().placeholderText().color());
        const bool any = m_document.scene() && !m_document.scene()->objects.isEmpty();
        painter.drawText(m_list->viewport()->rect().adjusted(12, 12, -12, 0), Qt::TextWordWrap,
                         any ? Tr::tr("Nothing has such a name.")
                             : Tr::tr("What you place in the scene is listed here."));
    }
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) return false;
    const QPoint at = static_cast<QMouseEvent*>(event)->position().toPoint();
    const QModelIndex index = m_list->indexAt(at);
    const int place = (m_list->viewport()->width() - at.x()) / switchWidth,
              role = place == 0 ? ObjectRows::Locked : ObjectRows::Hidden;
    return index.isValid() && place < 2 && m_rows.setData(index, !index.data(role).toBool(), role);
}

} // namespace quad
