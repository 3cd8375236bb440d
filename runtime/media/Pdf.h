#pragma once

#include "runtime/base/Result.h"

#include <QImage>

#include <map>
#include <memory>
#include <mutex>

namespace quad {

/// An open PDF. Everything may be called from any thread. Places and boxes are in points from a page's top left.
class Pdf {
public:
    struct Heading {
        QString title;
        int level = 0, page = 0;
    };

    struct Place {
        int page = 0;
        QPointF point;

        bool operator==(const Place&) const = default;
    };

    /// A run of a page's characters.
    struct Hit {
        int page = 0, start = 0, length = 0;
    };

    struct Selection {
        QString text;
        std::map<int, QList<QRectF>> boxes; ///< By page.
    };

    /// `locked` is set if the password is what is missing or wrong.
    static Result<std::shared_ptr<Pdf>> open(const QString& path, const QString& password = {}, bool* locked = nullptr);
    ~Pdf();
    Q_DISABLE_COPY_MOVE(Pdf)

    int pageCount() const { return int(m_pageSizes.size()); }

    /// In points.
    QSizeF pageSize(int page) const { return m_pageSizes[page]; }

    const QList<Heading>& outline() const { return m_outline; }

    /// On white paper.
    QImage render(int page, QSize pixels) const;
    /// In any letter case, and across line ends.
    QList<Hit> find(int page, const QString& words) const;
    QList<QRectF> boxesOf(const Hit& hit) const;
    /// The text between two places, each of which snaps to the nearest line.
    /// Once `stop` holds, gives only the pages so far.
    Selection select(Place from, Place to, const std::function<bool()>& stop = {}) const;

private:
    Pdf();
    struct Document;
    std::shared_ptr<Document> documentFor(int page) const;

    QString m_path, m_password;
    QList<QSizeF> m_pageSizes;
    QList<Heading> m_outline;
    mutable std::mutex m_mutex;
    mutable std::shared_ptr<Document> m_document;
};

} // namespace quad
