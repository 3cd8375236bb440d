#include "runtime/media/PdfMarks.h"

namespace quad {

void PdfMarks::search(const QString& words, int fromPage) {
    ++m_round;
    m_words = words.simplified();
    m_firstPage = fromPage;
    m_pagesSearched = 0;
    m_current = -1;
    m_hits.clear();
    m_boxes.clear();
    m_currentBoxes.clear();
    searchOn();
    emit changed();
}

void PdfMarks::searchOn() {
    if (!searching() || m_searchJob.running()) return;
    const int first = (m_firstPage + m_pagesSearched) % m_pdf->pageCount();
    const int count = std::min({8, m_pdf->pageCount() - first, m_pdf->pageCount() - m_pagesSearched});
    m_searchJob.start(
        [pdf = m_pdf, words = m_words, first, count](Progress&) {
            QList<Pdf::Hit> hits;
            for (int page = first; page < first + count; ++page) hits << pdf->find(page, words);
            return hits;
        },
        [this, round = m_round, first, count](const Result<QList<Pdf::Hit>>& found) {
            if (round != m_round) return searchOn();
            const QList<Pdf::Hit> hits = found.valueOrDefault();
            m_pagesSearched += count;
            const auto at = int(std::ranges::lower_bound(m_hits, first, {}, &Pdf::Hit::page) - m_hits.begin());
            m_hits.insert(at, hits.size(), {});
            std::ranges::copy(hits, m_hits.begin() + at);
            if (m_current >= at) {
                m_current += int(hits.size());
            } else if (m_current < 0 && !hits.isEmpty()) {
                m_current = at;
                locateCurrent();
            }
            searchOn();
            emit changed();
        });
}

void PdfMarks::stepHit(int by) {
    if (m_hits.isEmpty()) return;
    m_current = int((m_current + by + m_hits.size()) % m_hits.size());
    m_currentBoxes.clear();
    locateCurrent();
    emit changed();
}

void PdfMarks::locateCurrent() {
    if (m_current < 0 || m_currentJob.running()) return;
    const Pdf::Hit hit = m_hits[m_current];
    m_currentJob.start([pdf = m_pdf, hit](Progress&) { return pdf->boxesOf(hit); },
                       [this, hit, round = m_round](const Result<QList<QRectF>>& boxes) {
                           if (round != m_round || m_hits[m_current].page != hit.page ||
                               m_hits[m_current].start != hit.start)
                               return locateCurrent();
                           m_currentBoxes = boxes.valueOrDefault();
                           emit hitChosen(hit.page, m_currentBoxes.value(0));
                           emit changed();
                       });
}

QList<QRectF> PdfMarks::hitBoxes(int page) {
    const auto first = std::ranges::lower_bound(m_hits, page, {}, &Pdf::Hit::page) - m_hits.begin();
    const auto end = std::ranges::upper_bound(m_hits, page, {}, &Pdf::Hit::page) - m_hits.begin();
    if (first == end) return {};
    const auto& [located, boxes] = m_boxes[page];
    // QPdfDocument parses the page again for each hit, so they are located a few at a time.
    if (first + located < end && !m_boxJob.running()) {
        const QList<Pdf::Hit> next = m_hits.mid(first + located, std::min<qsizetype>(16, end - first - located));
        m_boxJob.start(
            [pdf = m_pdf, next](Progress&) {
                QList<QRectF> found;
                for (const Pdf::Hit& hit : next) found << pdf->boxesOf(hit);
                return found;
            },
            [this, page, count = next.size(), round = m_round](const Result<QList<QRectF>>& found) {
                if (round == m_round) {
                    m_boxes[page].first += count;
                    m_boxes[page].second << found.valueOrDefault();
                }
                emit changed();
            });
    }
    return boxes;
}

void PdfMarks::select(const Pdf::Place& from, const Pdf::Place& to) {
    m_span = std::pair(from, to);
    selectOn();
}

void PdfMarks::selectOn() {
    if (!m_span || m_selectJob.running()) return;
    m_selectJob.start(
        [pdf = m_pdf, span = *m_span](Progress& progress) {
            return pdf->select(span.first, span.second, [&] { return progress.cancelled(); });
        },
        [this, span = *m_span](const Result<Pdf::Selection>& selection) {
            if (m_span) m_selection = selection.valueOrDefault();
            if (m_span != span) selectOn();
            emit changed();
        });
}

void PdfMarks::clearSelection() {
    m_span.reset();
    m_selection = {};
    emit changed();
}

} // namespace quad
