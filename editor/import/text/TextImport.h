#pragma once

#include "editor/import/LeftOut.h"
#include "editor/import/text/PictureStore.h"
#include "runtime/richtext/RichText.h"

namespace quad {

enum class TextFormat {
    Html,
    Loose, ///< Moodle's own: lines as they are typed, with any HTML among them.
    Plain,
    Markdown
};

/// Turns the texts of other systems into Quadrangle's markup, and gathers their pictures.
class TextImport {
public:
    using Finder = std::function<QByteArray(const QString& address)>;

    explicit TextImport(std::shared_ptr<PictureStore> pictures = std::make_shared<PictureStore>())
        : m_pictures(std::move(pictures)) {}

    /// It gives the bytes of a picture that a text refers to, or none. It is never asked for one on the web.
    void findPicturesWith(Finder finder) { m_finder = std::move(finder); }

    const Finder& finder() const { return m_finder; }

    QString convert(const QString& text, TextFormat format, Syntax syntax = Syntax::Markdown);
    /// The picture; or a link to one that is on the web; or else its name in brackets.
    QString picture(const QString& address, const QString& words);

    void noteMissing(const QString& name, const QString& cause) { m_missing.append({name.left(120), cause}); }

    /// What the texts since the last call refer to, but lack.
    QList<LeftOut> takeMissing() { return std::exchange(m_missing, {}); }

    const std::shared_ptr<PictureStore>& pictures() const { return m_pictures; }

private:
    QString convertMarkdown(QString text);

    std::shared_ptr<PictureStore> m_pictures;
    Finder m_finder;
    QList<LeftOut> m_missing;
};

/// Finds the files that lie in or below the folder of this one.
TextImport::Finder finderBeside(const QString& path);
QString plainOfHtml(const QString& html);

} // namespace quad
