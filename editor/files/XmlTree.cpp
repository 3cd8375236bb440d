#include "editor/files/XmlTree.h"

#include "runtime/base/Files.h"
#include "runtime/base/Text.h"

#include <QRegularExpression>
#include <QSet>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

namespace quad {
namespace {

/// Files that mix HTML into XML use its entities without declaring them.
struct HtmlEntities : QXmlStreamEntityResolver {
    QString resolveUndeclaredEntity(const QString& name) override {
        return name == "nbsp" ? QString(QChar::Nbsp)
                              : QTextDocumentFragment::fromHtml('&' + name + ';').toPlainText().toHtmlEscaped();
    }
};

const XmlNode& noXmlNode() {
    static const XmlNode none;
    return none;
}

void collectText(const XmlNode& node, QString& text) {
    text += node.characters;
    for (const XmlNode& child : node.children) collectText(child, text);
}

void collectBelow(const XmlNode& node, QLatin1String name, std::vector<const XmlNode*>& found) {
    for (const XmlNode& child : node.children) {
        if (child.name == name)
            found.push_back(&child);
        else
            collectBelow(child, name, found);
    }
}

QString textOfXmlFile(const QByteArray& bytes) {
    static const QRegularExpression declared(R"(^\s*<\?xml[^>]*encoding=["'](?!(?i)utf)([\w-]+))"),
        control(R"([\x00-\x08\x0B\x0C\x0E-\x1F])");
    // Word's line breaks get into Moodle's exports as control characters.
    return decodeText(bytes, declared.match(QString::fromLatin1(bytes.left(200))).captured(1))
        .orThrow()
        .text.remove(control)
        .trimmed();
}

} // namespace

QString XmlNode::attribute(const char* key) const {
    for (const auto& [own, value] : attributes)
        if (own == QLatin1String(key)) return value;
    return {};
}

const XmlNode& XmlNode::operator[](const char* child) const {
    const auto found = std::ranges::find(children, QLatin1String(child), &XmlNode::name);
    return found == children.end() ? noXmlNode() : *found;
}

std::vector<const XmlNode*> XmlNode::all(const char* child) const {
    std::vector<const XmlNode*> found;
    for (const XmlNode& node : children)
        if (node.name == QLatin1String(child)) found.push_back(&node);
    return found;
}

std::vector<const XmlNode*> XmlNode::below(const char* descendant) const {
    std::vector<const XmlNode*> found;
    collectBelow(*this, QLatin1String(descendant), found);
    return found;
}

const XmlNode& XmlNode::firstBelow(const char* descendant) const {
    const std::vector<const XmlNode*> found = below(descendant);
    return found.empty() ? noXmlNode() : *found.front();
}

QString XmlNode::text() const {
    QString all;
    collectText(*this, all);
    return all.trimmed();
}

double XmlNode::number(double fallback) const {
    bool read = false;
    const double value = text().toDouble(&read);
    return read && std::isfinite(value) ? value : fallback;
}

bool XmlNode::isTrue() const {
    return QStringList{"1", "true", "yes"}.contains(text().toLower());
}

QString XmlNode::innerHtml(const std::function<std::optional<QString>(const XmlNode&)>& replace) const {
    QString html = characters.toHtmlEscaped();
    for (const XmlNode& child : children) {
        if (!child) {
            html += child.characters.toHtmlEscaped();
        } else if (const auto other = replace ? replace(child) : std::nullopt) {
            html += *other;
        } else {
            html += '<' + child.name;
            for (const auto& [key, value] : child.attributes) html += ' ' + key + "=\"" + value.toHtmlEscaped() + '"';
            html += '>' + child.innerHtml(replace);
            if (child.name != "br" && child.name != "img" && child.name != "hr") html += "</" + child.name + '>';
        }
    }
    return html;
}

Result<XmlNode> parseXml(const QByteArray& bytes, const XmlOptions& options) {
    return guarded({}, [&] {
        constexpr size_t deepest = 200;
        QXmlStreamReader xml(textOfXmlFile(bytes));
        HtmlEntities entities;
        xml.setEntityResolver(&entities);
        xml.setNamespaceProcessing(false);
        QSet<QString> names;
        const auto shared = [&](QStringView name) { return *names.insert(name.mid(name.indexOf(':') + 1).toString()); };

        std::vector<XmlNode> open(1);
        while (!xml.atEnd()) {
            xml.readNext();
            if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
                refuse(Tr::tr("The XML declares entities of its own, which are not read."));
            if (xml.isStartElement() && options.skipped.contains(shared(xml.qualifiedName()))) {
                xml.skipCurrentElement();
            } else if (xml.isStartElement()) {
                if (open.size() > deepest)
                    refuse(Tr::tr("The XML is nested more deeply than the limit of %1.").arg(deepest));
                XmlNode& node =
                    open.emplace_back(XmlNode{.name = shared(xml.qualifiedName()), .line = int(xml.lineNumber())});
                for (const QXmlStreamAttribute& attribute : xml.attributes())
                    node.attributes.emplace_back(shared(attribute.qualifiedName()), attribute.value().toString());
            } else if (xml.isEndElement()) {
                XmlNode done = std::move(open.back());
                open.pop_back();
                open.back().children.push_back(std::move(done));
            } else if (xml.isCharacters() && (options.keepSpaces || !xml.isWhitespace())) {
                if (open.back().children.empty())
                    open.back().characters += xml.text();
                else
                    open.back().children.push_back({.characters = xml.text().toString()});
            }
        }
        if (xml.hasError() || open.front().children.empty())
            refuse(Tr::tr("The XML is damaged at line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
        return std::move(open.front().children.front());
    });
}

Result<XmlNode> readXml(const QString& path, const XmlOptions& options) {
    return guarded(path,
                   [&] { return parseXml(readFile(path, mostXmlMegabytes * megabyte).orThrow(), options).orThrow(); });
}

QString xmlRootOf(const QByteArray& bytes) {
    static const QRegularExpression root(
        R"(^\s*(?:(?:<\?[^>]*>|<!--.*?-->|<!DOCTYPE(?:[^>\[]|\[.*?\])*>)\s*)*+<(?:[\w.-]+:)?([\w.-]+)[\s>/])",
        QRegularExpression::DotMatchesEverythingOption);
    return root.match(QString::fromUtf8(toUtf8(bytes.left(16384)))).captured(1);
}

} // namespace quad
