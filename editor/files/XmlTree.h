#pragma once

#include "runtime/base/Result.h"

#include <QStringList>

#include <functional>
#include <vector>

namespace quad {

/// An element of an XML document or, without a name, a piece of its text. Names are without their prefixes.
struct XmlNode {
    QString name, characters;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<XmlNode> children;
    int line = 0;

    explicit operator bool() const { return !name.isEmpty(); }

    QString attribute(const char* key) const;
    /// The first child of that name, or an empty node.
    const XmlNode& operator[](const char* child) const;
    /// The children of that name.
    std::vector<const XmlNode*> all(const char* child) const;
    /// Those of that name at any depth, but not within one another.
    std::vector<const XmlNode*> below(const char* descendant) const;
    const XmlNode& firstBelow(const char* descendant) const;

    /// All the text within it, trimmed.
    QString text() const;
    double number(double fallback = 0) const;
    /// Whether its text is 1, true or yes.
    bool isTrue() const;
    /// What it holds, as HTML. `replace` may give other HTML for an element.
    QString innerHtml(const std::function<std::optional<QString>(const XmlNode&)>& replace = {}) const;
};

struct XmlOptions {
    QStringList skipped;     ///< Elements that are passed over with all that they hold.
    bool keepSpaces = false; ///< Also those that stand alone between elements.
};

constexpr qint64 mostXmlMegabytes = 256;

/// It loads nothing else, expands no declared entities, and refuses nesting beyond 200 levels.
Result<XmlNode> parseXml(const QByteArray& bytes, const XmlOptions& options = {});
Result<XmlNode> readXml(const QString& path, const XmlOptions& options = {});
/// The name of the outermost element, or nothing if the bytes do not begin like XML.
QString xmlRootOf(const QByteArray& bytes);

} // namespace quad
