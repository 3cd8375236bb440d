#pragma once

#include "runtime/base/Result.h"

#include <QImage>

#include <memory>

namespace quad {

/// An open PDF.
class Pdf {
public:
    static Result<std::shared_ptr<Pdf>> open(const QString& path);
    ~Pdf();
    Q_DISABLE_COPY_MOVE(Pdf)

    int pageCount() const { return int(m_pageSizes.size()); }

    /// In points.
    QSizeF pageSize(int page) const { return m_pageSizes[page]; }

    /// On white paper. May be called from any thread.
    QImage render(int page, QSize pixels) const;

private:
    Pdf();
    struct Document;
    std::unique_ptr<Document> m_document;
    QList<QSizeF> m_pageSizes;
};

} // namespace quad
