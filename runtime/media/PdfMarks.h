#pragma once

#include "runtime/base/Job.h"
#include "runtime/media/Pdf.h"

namespace quad {

/// What is found and what is selected in a PDF. All reading of text happens off the UI thread.
class PdfMarks : public QObject {
    Q_OBJECT
public:
    explicit PdfMarks(std::shared_ptr<Pdf> pdf) : m_pdf(std::move(pdf)) {}

    /// Replaces the last search. The first hit on or after `fromPage` becomes the current one.
    void search(const QString& words, int fromPage);

    bool searching() const { return !m_words.isEmpty() && m_pagesSearched < m_pdf->pageCount(); }

    int pagesSearched() const { return m_pagesSearched; }

    /// In the order of the book.
    const QList<Pdf::Hit>& hits() const { return m_hits; }

    /// -1 for none.
    int currentHit() const { return m_current; }

    /// Goes round at the ends.
    void stepHit(int by);
    /// The boxes of the page's hits that are known by now. The rest follow, with changed().
    QList<QRectF> hitBoxes(int page);

    const QList<QRectF>& currentBoxes() const { return m_currentBoxes; }

    void select(const Pdf::Place& from, const Pdf::Place& to);
    void clearSelection();

    bool selecting() const { return m_selectJob.running(); }

    const Pdf::Selection& selection() const { return m_selection; }

signals:
    void changed();
    void hitChosen(int page, const QRectF& box);

private:
    void searchOn();
    void locateCurrent();
    void selectOn();

    std::shared_ptr<Pdf> m_pdf;
    QString m_words;
    int m_round = 0; ///< Counts searches, to tell results that come too late.
    int m_firstPage = 0, m_pagesSearched = 0, m_current = -1;
    QList<Pdf::Hit> m_hits;
    std::map<int, std::pair<qsizetype, QList<QRectF>>> m_boxes; ///< By page: how many hits are located, and where.
    QList<QRectF> m_currentBoxes;
    std::optional<std::pair<Pdf::Place, Pdf::Place>> m_span;
    Pdf::Selection m_selection;
    Job m_searchJob, m_boxJob, m_currentJob, m_selectJob;
};

} // namespace quad
