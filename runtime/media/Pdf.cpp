#include "runtime/media/Pdf.h"

#include "runtime/mediafiles/MediaFiles.h"

#include <QLoggingCategory>
#include <QPainter>
#include <QPdfBookmarkModel>
#include <QPdfDocument>
#include <QRegularExpression>

namespace quad {

struct Pdf::Document : QPdfDocument {
    QSet<int> pagesUsed;

    QPdfDocument::Error open(const QString& path, const QString& secret) {
        setPassword(secret);
        return load(path);
    }
};

namespace {
void collectHeadings(const QPdfBookmarkModel& model, const QModelIndex& parent, int level,
                     QList<Pdf::Heading>& headings) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        headings.append({index.data(int(QPdfBookmarkModel::Role::Title)).toString().simplified(), level,
                         index.data(int(QPdfBookmarkModel::Role::Page)).toInt()});
        collectHeadings(model, index, level + 1, headings);
    }
}

QList<QRectF> selectionBoxes(const QPdfSelection& selection) {
    QList<QRectF> boxes;
    for (const QPolygonF& shape : selection.bounds()) boxes << shape.boundingRect();
    return boxes;
}

/// QPdfDocument selects nothing unless both ends are on text.
QPointF snapToLine(QPointF point, const QList<QRectF>& lines) {
    const auto nearestIn = [&](const QRectF& line) {
        return QPointF(std::clamp(point.x(), line.left(), line.right()),
                       std::clamp(point.y(), line.top(), line.bottom()));
    };
    const QRectF line = *std::ranges::min_element(lines, {}, [&](const QRectF& candidate) {
        const QPointF away = nearestIn(candidate) - point;
        return std::abs(away.x()) + 20 * std::abs(away.y());
    });
    return {nearestIn(line).x(), line.center().y()};
}
} // namespace

Pdf::Pdf() : m_document(std::make_shared<Document>()) {}

Pdf::~Pdf() = default;

Result<std::shared_ptr<Pdf>> Pdf::open(const QString& path, const QString& password, bool* locked) {
    if (const Status readable = checkPdfFile(path); !readable) return readable.error();
    std::shared_ptr<Pdf> pdf(new Pdf);
    pdf->m_path = path;
    pdf->m_password = password;
    Document& document = *pdf->m_document;
    const QPdfDocument::Error problem = document.open(path, password);
    if (locked) *locked = problem == QPdfDocument::Error::IncorrectPassword;
    if (problem == QPdfDocument::Error::IncorrectPassword || problem == QPdfDocument::Error::UnsupportedSecurityScheme)
        return Error{path, Tr::tr("The PDF is protected by a password. Save a copy without one.")};
    if (problem != QPdfDocument::Error::None || document.pageCount() == 0)
        return Error{path, Tr::tr("The file is not a PDF, or is damaged or cut short.")};
    for (int page = 0; page < document.pageCount(); ++page)
        pdf->m_pageSizes << document.pagePointSize(page).expandedTo({1, 1});
    // Qt warns of every heading that points to a whole page, which is ordinary.
    static std::once_flag hushed;
    std::call_once(hushed, [] { QLoggingCategory::setFilterRules("qt.pdf.bookmarks.warning=false"); });
    QPdfBookmarkModel bookmarks;
    bookmarks.setDocument(&document);
    collectHeadings(bookmarks, {}, 0, pdf->m_outline);
    return pdf;
}

/// PDFium keeps every stream it has read until the document closes, so a long book is opened afresh now and then.
std::shared_ptr<Pdf::Document> Pdf::documentFor(int page) const {
    constexpr int mostPages = 16;
    const std::scoped_lock lock(m_mutex);
    if (m_document->pagesUsed.size() >= mostPages && !m_document->pagesUsed.contains(page)) {
        m_document->pagesUsed.clear();
        auto fresh = std::make_shared<Document>();
        if (fresh->open(m_path, m_password) == QPdfDocument::Error::None && fresh->pageCount() == pageCount())
            m_document = std::move(fresh);
    }
    m_document->pagesUsed << page;
    return m_document;
}

QImage Pdf::render(int page, QSize pixels) const {
    QPdfDocumentRenderOptions options;
    options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
    // QPdfDocument leaves the paper transparent.
    QImage paper(pixels, QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(0, 0, documentFor(page)->render(page, pixels, options));
    return paper;
}

QList<Pdf::Hit> Pdf::find(int page, const QString& words) const {
    QStringList parts = words.simplified().split(' ', Qt::SkipEmptyParts);
    if (parts.isEmpty()) return {};
    for (QString& part : parts) part = QRegularExpression::escape(part);
    const QRegularExpression pattern(parts.join(R"(\s+)"), QRegularExpression::CaseInsensitiveOption |
                                                               QRegularExpression::UseUnicodePropertiesOption);
    const QString text = documentFor(page)->getAllText(page).text();
    QList<Hit> hits;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        hits.append({page, int(match.capturedStart()), int(match.capturedLength())});
    return hits;
}

QList<QRectF> Pdf::boxesOf(const Hit& hit) const {
    return selectionBoxes(documentFor(hit.page)->getSelectionAtIndex(hit.page, hit.start, hit.length));
}

Pdf::Selection Pdf::select(Place from, Place to, const std::function<bool()>& stop) const {
    if (from.page > to.page || (from.page == to.page && from.point.y() > to.point.y())) std::swap(from, to);
    Selection selection;
    QStringList texts;
    for (int page = from.page; page <= to.page && !(stop && stop()); ++page) {
        const auto document = documentFor(page);
        QPdfSelection part = document->getAllText(page);
        const QList<QRectF> lines = selectionBoxes(part);
        if (lines.isEmpty()) continue;
        const bool fromTop = page != from.page || from.point.y() <= 0;
        const bool toBottom = page != to.page || to.point.y() >= pageSize(page).height();
        if (!fromTop || !toBottom)
            part = document->getSelection(page, snapToLine(fromTop ? lines.first().topLeft() : from.point, lines),
                                          snapToLine(toBottom ? lines.last().bottomRight() : to.point, lines));
        if (!part.isValid()) continue;
        texts << part.text().remove('\r').remove(QChar(0));
        selection.boxes[page] = selectionBoxes(part);
    }
    selection.text = texts.join('\n');
    return selection;
}

} // namespace quad
