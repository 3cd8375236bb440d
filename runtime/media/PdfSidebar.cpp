#include "runtime/media/PdfSidebar.h"

#include "runtime/media/MediaControls.h"

#include <QBoxLayout>
#include <QCache>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace quad {

namespace {
/// Renders only what is painted, and remembers a screenful or two.
class ThumbnailPainter : public QStyledItemDelegate {
public:
    ThumbnailPainter(std::shared_ptr<Pdf> pdf, QListView* list)
        : QStyledItemDelegate(list), m_pdf(std::move(pdf)), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {136, fitted(0, 144).height() + option.fontMetrics.height() + 20};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int page = index.row();
        QRect place({}, fitted(page, fitted(0, 144).height()));
        place.moveCenter(option.rect.center() - QPoint(0, option.fontMetrics.height() / 2 + 1));
        const int edge = option.state & QStyle::State_Selected ? 3 : 1;
        painter->fillRect(place.adjusted(-edge, -edge, edge, edge), QColor(edge > 1 ? 0x12776f : 0xc3cac8));
        if (const QImage* image = m_images.object(page)) {
            painter->drawImage(place, *image);
        } else {
            painter->fillRect(place, Qt::white);
            request(page, place.size() * m_list->devicePixelRatioF());
        }
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(option.rect.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom,
                          index.data().toString());
    }

private:
    QSize fitted(int page, int height) const {
        return m_pdf->pageSize(page).scaled(128, height, Qt::KeepAspectRatio).toSize().expandedTo({16, 16});
    }

    void request(int page, QSize pixels) const {
        if (m_job.running()) return;
        m_job.start([pdf = m_pdf, page, pixels](Progress&) { return pdf->render(page, pixels); },
                    [this, page](const Result<QImage>& image) {
                        m_images.setMaxCost(8 + 2 * m_list->height() / m_list->sizeHintForRow(0));
                        m_images.insert(page, new QImage(image.valueOrDefault()));
                        m_list->viewport()->update();
                    });
    }

    std::shared_ptr<Pdf> m_pdf;
    QListView* m_list;
    mutable QCache<int, QImage> m_images;
    mutable Job m_job;
};

QWidget* makeThumbnails(const std::shared_ptr<Pdf>& pdf, PdfView* view) {
    QStringList numbers;
    for (int page = 1; page <= pdf->pageCount(); ++page) numbers << QString::number(page);
    auto* list = new QListView;
    dressMediaList(list, "thumbnails", Tr::tr("Thumbnails"));
    list->setUniformItemSizes(true);
    list->setModel(new QStringListModel(numbers, list));
    list->setItemDelegate(new ThumbnailPainter(pdf, list));
    const auto follow = [=] { list->setCurrentIndex(list->model()->index(view->currentPage(), 0)); };
    follow();
    QObject::connect(view, &PdfView::pageChanged, list, follow);
    QObject::connect(list->selectionModel(), &QItemSelectionModel::currentChanged, view,
                     [view](const QModelIndex& index) {
                         if (index.isValid() && index.row() != view->currentPage()) view->showPage(index.row());
                     });
    return list;
}

QWidget* makeOutline(const Pdf& pdf, PdfView* view) {
    auto* tree = new QTreeWidget;
    dressMediaList(tree, "pdfOutline", Tr::tr("Contents"));
    tree->setHeaderHidden(true);
    tree->setIndentation(14);
    QList<QTreeWidgetItem*> parents{tree->invisibleRootItem()};
    for (const Pdf::Heading& heading : pdf.outline()) {
        parents.resize(heading.level + 1);
        auto* item = new QTreeWidgetItem(parents.last(), {heading.title});
        item->setToolTip(0, "<p>" + heading.title.toHtmlEscaped());
        item->setData(0, Qt::UserRole, heading.page);
        parents << item;
    }
    if (pdf.outline().size() <= 40) tree->expandAll();
    const auto go = [view](const QTreeWidgetItem* item) {
        if (const int page = item->data(0, Qt::UserRole).toInt(); page >= 0) view->showPage(page);
    };
    QObject::connect(tree, &QTreeWidget::itemClicked, view, go);
    QObject::connect(tree, &QTreeWidget::itemActivated, view, go);
    return tree;
}
} // namespace

QWidget* makePdfSidebar(const std::shared_ptr<Pdf>& pdf, PdfView* view) {
    auto* sidebar = new QWidget;
    auto* layout = new QVBoxLayout(sidebar);
    auto* lists = new QStackedWidget;
    layout->setContentsMargins({});
    lists->addWidget(makeThumbnails(pdf, view));
    sidebar->setFixedWidth(pdf->outline().isEmpty() ? 168 : 208);
    if (!pdf->outline().isEmpty()) {
        lists->addWidget(makeOutline(*pdf, view));
        auto* tabs = new QHBoxLayout;
        for (const int index : {0, 1}) {
            auto* tab = new QPushButton(index == 0 ? Tr::tr("Pages") : Tr::tr("Contents"));
            tab->setProperty("role", "segment");
            tab->setCheckable(true);
            tab->setAutoExclusive(true);
            tab->setChecked(index == 0);
            QObject::connect(tab, &QPushButton::toggled, lists, [=](bool on) {
                if (on) lists->setCurrentIndex(index);
            });
            tabs->addWidget(tab);
        }
        layout->addLayout(tabs);
    }
    layout->addWidget(lists, 1);
    return sidebar;
}

} // namespace quad
