#pragma once

#include "runtime/model/ProjectFile.h"
#include "runtime/richtext/RichText.h"

#include <QTextDocument>
#include <QTextObjectInterface>

namespace quad {

/// Lays rich text out, and draws its formulas and pictures. It loads no file but the project's own pictures.
class RichTextDocument : public QTextDocument, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit RichTextDocument(QObject* parent);

    /// A formula that has not been typeset yet leaves a gap.
    void fill(const RichText& text, const ProjectFile& file);

    /// Pictures and formulas shrink to this.
    void setRoom(QSizeF room) { m_room = room; }

    void setOneColour(bool one) { m_oneColour = one; }

    /// The text makes room for these, by the numbers of its blanks.
    void setBlanks(const QList<QWidget*>& blanks) { m_blanks = blanks; }

    /// Moves each to its place, once the text is laid out.
    void placeBlanks();

    QSizeF intrinsicSize(QTextDocument*, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& place, QTextDocument*, int position,
                    const QTextFormat& format) override;

private:
    struct Embedded {
        TextRun run;
        QImage picture;
        QPixmap scaled;
        int position = 0;
    };

    void addBlock(QTextCursor& cursor, const TextBlock& block, const ProjectFile& file);
    void addTable(QTextCursor& cursor, const TextBlock& table, const ProjectFile& file);
    void addRuns(QTextCursor& cursor, const TextRuns& runs, const QTextCharFormat& base, const ProjectFile& file);
    void embed(QTextCursor& cursor, const TextRun& run, QTextCharFormat format, const ProjectFile& file);
    qreal em() const;

    QList<Embedded> m_embedded;
    QList<QWidget*> m_blanks;
    QSizeF m_room{600, 360};
    bool m_oneColour = false, m_blockIsFree = true;
};

} // namespace quad
