#include "editor/import/text/HtmlEvents.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

#include <memory>

namespace quad {

namespace {

struct HtmlReading {
    HtmlListener& listener;
    QString text; ///< libxml2 hands it over in pieces.

    void flush() {
        // Browsers read the control codes 128 to 159, as in &#146;, as Windows-1252.
        static const QString windows = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
        for (QChar& character : text)
            if (character.unicode() >= 128 && character.unicode() < 160) character = windows[character.unicode() - 128];
        if (!text.isEmpty()) listener.addText(std::exchange(text, {}));
    }
};

QString fromXml(const xmlChar* text, int length = -1) {
    return QString::fromUtf8(reinterpret_cast<const char*>(text), length);
}

htmlSAXHandler makeHtmlHandler() {
    htmlSAXHandler handler{};
    handler.startElement = [](void* context, const xmlChar* name, const xmlChar** pairs) {
        HtmlListener::Attributes attributes;
        for (; pairs && pairs[0]; pairs += 2) attributes[fromXml(pairs[0])] = fromXml(pairs[1]);
        auto& reading = *static_cast<HtmlReading*>(context);
        reading.flush();
        reading.listener.openElement(fromXml(name), attributes);
    };
    handler.endElement = [](void* context, const xmlChar* name) {
        auto& reading = *static_cast<HtmlReading*>(context);
        reading.flush();
        reading.listener.closeElement(fromXml(name));
    };
    handler.characters = [](void* context, const xmlChar* text, int length) {
        static_cast<HtmlReading*>(context)->text += fromXml(text, length);
    };
    handler.ignorableWhitespace = handler.characters;
    handler.cdataBlock = [](void*, const xmlChar*, int) {};
    return handler;
}

} // namespace

void parseHtml(const QString& html, HtmlListener& listener) {
    // In "if a<b" the author meant a sign, but a parser would take the rest of the text for a tag.
    static const QRegularExpression lessThan("<(?!!--|[^<>]*>)");
    const QByteArray bytes = "<body>" + QString(html).remove(QChar::Null).replace(lessThan, "&lt;").toUtf8();
    xmlInitParser();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(
        htmlCreateMemoryParserCtxt(bytes.constData(), int(bytes.size())), htmlFreeParserCtxt);
    if (!parser) throw std::bad_alloc();
    HtmlReading reading{listener};
    *parser->sax = makeHtmlHandler();
    parser->userData = &reading;
    htmlCtxtUseOptions(parser.get(), HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC);
    xmlSwitchEncoding(parser.get(), XML_CHAR_ENCODING_UTF8);
    parser->encoding = xmlStrdup(reinterpret_cast<const xmlChar*>("UTF-8"));
    htmlParseDocument(parser.get());
    reading.flush();
}

} // namespace quad
