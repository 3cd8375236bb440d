#include "editor/import/text/TextImport.h"

#include "editor/import/text/HtmlConversion.h"
#include "runtime/richtext/Escaping.h"
#include "runtime/richtext/MarkupParser.h"

#include <QRegularExpression>
#include <QUrl>

namespace quad {
namespace {

/// Only tags that HTML has, so that "vector<int>" and "a<b" stay text.
QString knownTagPattern() {
    return R"(<(?:/?(?:a|b|i|u|s|p|br|hr|em|strong|su[bp]|span|div|font|img|code|pre|tt|[uo]l|li|table|t[rdh]|tbody|thead|h[1-6]|blockquote|center))"
           R"((?:\s+[\w-]+=(?:"[^"]*"|'[^']*'|[^\s>]+))*\s*/?>|!--))";
}

bool holdsHtml(const QString& text) {
    // A lone <b> is being talked about, not used.
    static const QRegularExpression used(
        R"(<(\w+)(?:\s[^<>]*)?>[\s\S]*</\1>|<(?:br|hr|img)\b[^<>]*>|&(?:lt|gt|amp|nbsp|quot|#\d+);)"),
        known(knownTagPattern() + "|&\\w+;|&#");
    return text.contains(known) && text.contains(used);
}

QString withStraySignsEscaped(QString text) {
    static const QRegularExpression stray("<math[\\s\\S]*?</math>(*SKIP)(*FAIL)|" + knownTagPattern() +
                                          "(*SKIP)(*FAIL)|<");
    return text.replace(stray, "&lt;");
}

/// In Markdown a paragraph flows on over single line ends, whereas in Quadrangle's markup each is kept.
QString withParagraphsJoined(QString text) {
    static const QRegularExpression softBreak(
        R"((?:```[\s\S]*?```|~~~[\s\S]*?~~~|^(?:#|[^\n]*\|)[^\n]*\n|)" + formulaPattern() +
            R"()(*SKIP)(*FAIL)|)"
            R"((?<=[^\s\\>]) ?\n(?![\s#>|<`~=]|[-*+] |---|\d+[.)] |!\[|\$\$|\\\[|\\begin|[^\n]*\|))",
        QRegularExpression::MultilineOption);
    return text.replace(softBreak, " ");
}

/// Each note stays where it is written, as a paragraph that begins with its number.
QString withFootnotesNumbered(QString text) {
    constexpr int mostNotes = 500;
    static const QRegularExpression note(R"(^\[\^([\w-]+)\]: )", QRegularExpression::MultilineOption);
    int number = 0;
    for (const QRegularExpressionMatch& match : note.globalMatch(QString(text))) {
        if (++number > mostNotes) break;
        const QString raised = QString("[sup]%1[/sup]").arg(number),
                      sign = R"((?:```[\s\S]*?```|`[^`\n]+`)(*SKIP)(*FAIL)|%1\[\^)" + match.captured(1) + R"(\]%2)";
        text.replace(QRegularExpression(sign.arg("(?<![^\n])", ":")), '\n' + raised)
            .replace(QRegularExpression(sign.arg("", "")), raised);
    }
    return text;
}

} // namespace

QString TextImport::convert(const QString& text, TextFormat format, Syntax syntax) {
    if (format == TextFormat::Html) return markupOfHtml(text, syntax, *this);
    if (format == TextFormat::Loose && holdsHtml(text)) {
        static const QRegularExpression lineEnd(R"((?<![>\s]) *\n|\n(?=\s*[^<\s]))");
        return markupOfHtml(withStraySignsEscaped(text).replace(lineEnd, text.contains("<pre") ? "\n" : "<br>"), syntax,
                            *this);
    }
    if (format != TextFormat::Markdown)
        return syntax == Syntax::Markdown ? markdownOfPlain(text) : escapedText(text.trimmed(), syntax);

    QString markdown = convertMarkdown(text);
    if (syntax == Syntax::Markdown) return markdown;
    const auto embed = [](const TextRun& run) {
        return QString("<img src=\"picture:%1\">").arg(run.picture.toString());
    };
    return markupOfHtml(RichText(markdown, Syntax::Markdown).html(embed), syntax, *this);
}

QString TextImport::convertMarkdown(QString text) {
    static const QRegularExpression frontMatter(R"(\A---\n(?:[\w-]+:[^\n]*\n(?:[ -] [^\n]*\n)*)+---\n)");
    // Other dialects take a heading without its space, and authors rule their tables with underscores.
    static const QRegularExpression heading(R"(^(#{1,6})(?=\p{Lu}))", QRegularExpression::MultilineOption),
        ruling(R"(^\|[_|]+\| *\n)", QRegularExpression::MultilineOption), comment("<!--[\\s\\S]*?-->");
    static const QRegularExpression part(
        R"(```[\s\S]*?```(*SKIP)(*FAIL)|`[^`\n]+`(*SKIP)(*FAIL)|(?:)" + formulaPattern() +
        ")(*SKIP)(*FAIL)|"
        R"(!\[(?<words>[^\]]*)\]\(<?(?!picture:)(?<address>[^)>"]*?)>?(?: +"[^"]*")?\)|(?<break><br */?>)|<img\b[^<>]*>|)"
        R"((?<entity>&#?\w{2,8};)|(?<![\w!\]])\[(?<label>[^\]\n]+)\]\((?!https?:|mailto:|picture:)[^)\n]*[.#][^)\n]+\)|)"
        R"((?<!\\)<(?<element>table|p|div|b|i|u|em|strong|su[bp]|span|a|code|[uo]l)\b[^<>]*>[\s\S]*?</\k<element>>)");
    text = withParagraphsJoined(withFootnotesNumbered(
        text.remove('\r').remove(frontMatter).remove(comment).replace(heading, "\\1 ").remove(ruling)));
    QString markup;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        markup += text.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        if (match.captured().startsWith('!'))
            markup += picture(match.captured("address"), match.captured("words"));
        else if (match.capturedLength("label") > 0)
            markup += match.captured("label");
        else if (match.capturedLength("entity") > 0)
            markup += escapedText(plainOfHtml('x' + match.captured() + 'x').mid(1).chopped(1), Syntax::Markdown);
        else if (match.capturedLength("break") > 0)
            markup += markup.section('\n', -1).startsWith('|') ? "[br]" : "\n";
        else
            markup += markupOfHtml(match.captured(), Syntax::Markdown, *this);
    }
    return (markup + text.mid(done)).trimmed();
}

QString TextImport::picture(const QString& address, const QString& words) {
    static const QRegularExpression remote("^(?:https?:)?//", QRegularExpression::CaseInsensitiveOption);
    if (address.startsWith("picture:"))
        return pictureMarkdown(words, {parseIdValue(address.section(':', 1)).value_or(0)});
    const bool embedded = address.startsWith("data:");
    const QString name =
        embedded ? QString() : QUrl::fromPercentEncoding(address.section('?', 0, 0).section('/', -1).toUtf8());
    if (address.contains(remote)) {
        noteMissing(address, Tr::tr("The picture is on the web, and nothing is fetched. Students get a link to it."));
        return linkMarkup(words.trimmed().isEmpty() ? Tr::tr("Picture on the web")
                                                    : Tr::tr("Picture on the web: %1").arg(words),
                          address.startsWith("//") ? "https:" + address : address);
    }
    QByteArray bytes;
    if (embedded)
        bytes = QByteArray::fromBase64(QByteArray::fromPercentEncoding(address.section(',', 1).toLatin1()));
    else if (m_finder)
        bytes = m_finder(address);
    if (const AssetId id = bytes.isEmpty() ? AssetId() : m_pictures->add(bytes, name))
        return pictureMarkdown(words, id);
    noteMissing(name, bytes.isEmpty() ? Tr::tr("The picture is missing.") : Tr::tr("The picture cannot be read."));
    return escapedText(
        '[' + Tr::tr("Missing picture: %1").arg(words.trimmed().isEmpty() ? name.left(60) : words.simplified()) + ']',
        Syntax::Typed);
}

TextImport::Finder finderBeside(const QString& path) {
    return [folder = QDir(QFileInfo(path).absoluteDir().canonicalPath())](QString address) {
        const QString named =
            folder.filePath(QUrl::fromPercentEncoding(address.remove("@@PLUGINFILE@@/").replace('\\', '/').toUtf8()));
        const QString real = QFileInfo(named).canonicalFilePath();
        return !real.isEmpty() && staysInside(folder.relativeFilePath(real))
                   ? readFile(real, 200 * megabyte).valueOrDefault()
                   : QByteArray();
    };
}

QString plainOfHtml(const QString& html) {
    return plainText(TextImport().convert(html, TextFormat::Html, Syntax::Typed), Syntax::Typed);
}

} // namespace quad
