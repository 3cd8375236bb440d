#pragma once

#include <QHash>
#include <QString>

namespace quad {

/// Hears the parts of an HTML text in order. Every element that opens also closes, even `<br>`.
class HtmlListener {
public:
    using Attributes = QHash<QString, QString>;

    virtual ~HtmlListener() = default;
    /// Names are in lower case.
    virtual void openElement(const QString& name, const Attributes& attributes) = 0;
    virtual void closeElement(const QString& name) = 0;
    /// With its entities decoded. Scripts, styles and comments are left out.
    virtual void addText(const QString& text) = 0;
};

void parseHtml(const QString& html, HtmlListener& listener);

} // namespace quad
