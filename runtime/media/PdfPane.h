#pragma once

#include "runtime/media/PdfView.h"

#include <QLabel>

class QLineEdit;
class QStackedLayout;
class QToolButton;

namespace quad {

/// The view with its tools, sidebar and search.
class PdfPane : public QWidget {
    Q_OBJECT
public:
    /// Opens the file in the background. The password is asked for, and errors are shown, inside the pane.
    explicit PdfPane(const QString& path, QWidget* parent = nullptr);
    explicit PdfPane(const std::shared_ptr<Pdf>& pdf, QWidget* parent = nullptr);

    /// From 0.
    int currentPage() const { return m_view ? m_view->currentPage() : m_wantedPage; }

    /// May be called before the file is open.
    void showPage(int page);

    /// 0 until the file is open.
    int pageCount() const { return m_view ? m_view->pageCount() : 0; }

    /// How long a page must stay well in view to count as read.
    void setDwell(int milliseconds);

signals:
    void pageChanged(int page);
    /// Once for each page, after it has stayed in view, rendered and large enough to read.
    void pageRead(int page, int pageCount);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void open(const QString& path, const QString& password);
    void showNotice(const QString& text, QWidget* field = nullptr);
    void askForPassword(const QString& path, bool again);
    void showPdf(const std::shared_ptr<Pdf>& pdf);
    void showOnly(QWidget* content, QWidget* focus);
    QLayout* makeTools(QWidget* sidebar);
    QWidget* makeSearchBar();

    QStackedLayout* m_stack;
    PdfView* m_view = nullptr;
    QToolButton* m_searchButton = nullptr;
    QLineEdit* m_searchField = nullptr;
    int m_wantedPage = 0;
    std::optional<int> m_dwell;
    Job m_opening;
};

} // namespace quad
