#include "runtime/media/Pdf.h"

#include "runtime/base/MediaFiles.h"

#include <QPainter>
#include <QPdfDocument>

namespace quad {

struct Pdf::Document : QPdfDocument {};

Pdf::Pdf() : m_document(std::make_unique<Document>()) {}

Pdf::~Pdf() = default;

Result<std::shared_ptr<Pdf>> Pdf::open(const QString& path) {
    if (const Status readable = checkPdfFile(path); !readable) return readable.error();
    std::shared_ptr<Pdf> pdf(new Pdf);
    const QPdfDocument::Error problem = pdf->m_document->load(path);
    if (problem == QPdfDocument::Error::IncorrectPassword || problem == QPdfDocument::Error::UnsupportedSecurityScheme)
        return Error{path, Tr::tr("The PDF is protected by a password. Save a copy without one.")};
    if (problem != QPdfDocument::Error::None || pdf->m_document->pageCount() == 0)
        return Error{path, Tr::tr("The file is not a PDF, or is damaged or cut short.")};
    for (int page = 0; page < pdf->m_document->pageCount(); ++page)
        pdf->m_pageSizes << pdf->m_document->pagePointSize(page).expandedTo({1, 1});
    return pdf;
}

QImage Pdf::render(int page, QSize pixels) const {
    // QPdfDocument leaves the paper transparent.
    QImage paper(pixels, QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(0, 0, m_document->render(page, pixels));
    return paper;
}

} // namespace quad
