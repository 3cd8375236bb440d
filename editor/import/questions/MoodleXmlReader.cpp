#include "editor/import/questions/BankFormat.h"
#include "editor/import/questions/MoodleSource.h"

#include <QUrl>

namespace quad {
namespace {

MoodleText textInXml(const XmlNode& holder, TextFormat usual = TextFormat::Loose) {
    static const QHash<QString, TextFormat> formats{{"html", TextFormat::Html},
                                                    {"markdown", TextFormat::Markdown},
                                                    {"plain_text", TextFormat::Plain},
                                                    {"moodle_auto_format", TextFormat::Loose}};
    const XmlNode& text = holder["text"];
    // Hand-written files have their HTML as elements.
    if (std::ranges::any_of(text.children, [](const XmlNode& child) { return bool(child); })) return {text.innerHtml()};
    return {text.text(), formats.value(holder.attribute("format"), usual)};
}

MoodleSource sourceInXml(const XmlNode& question) {
    MoodleSource source{.type = question.attribute("type"),
                        .name = question["name"].text(),
                        .prompt = textInXml(question["questiontext"])};
    const TextFormat usual = source.prompt.format;
    source.feedback = textInXml(question["generalfeedback"], usual);
    source.starter = textInXml(question["responsetemplate"], usual);
    source.points = question["defaultgrade"].number(1);
    source.single = !question["single"] || question["single"].isTrue();
    source.caseSensitive = question["usecase"].isTrue();
    source.monospaced = question["responseformat"].text() == "monospaced";
    source.unitIsMarked = question["unitgradingtype"].number() != 0;
    for (const XmlNode* answer : question.all("answer"))
        source.answers.append({textInXml(*answer, usual), textInXml((*answer)["feedback"], usual),
                               answer->attribute("fraction").toDouble() / 100, (*answer)["tolerance"].number()});
    for (const XmlNode* pair : question.all("subquestion"))
        source.answers.append({.text = textInXml(*pair, usual), .match = (*pair)["answer"]["text"].text()});
    for (const char* kind : {"selectoption", "dragbox"})
        for (const XmlNode* word : question.all(kind))
            source.answers.append({.text = textInXml(*word), .group = (*word)["group"].text().toInt()});
    for (const XmlNode* unit : question["units"].all("unit"))
        source.units.append({(*unit)["unit_name"].text(), (*unit)["multiplier"].number(1)});
    // Moodle 1.9 kept one picture apart from the text.
    if (question["image_base64"])
        source.prompt.text += "<br><img src=\"data:," + question["image_base64"].text() + "\">";
    return source;
}

void readMoodleXml(const XmlNode& quiz, BankBuilder& builder) {
    for (const XmlNode* question : quiz.all("question")) {
        if (question->attribute("type") == "category") {
            builder.setMoodleCategory((*question)["category"].text());
            continue;
        }
        builder.text().findPicturesWith([question](const QString& address) {
            const QString name = QUrl::fromPercentEncoding(address.section('?', 0, 0).section('/', -1).toUtf8());
            for (const XmlNode* file : question->below("file"))
                if (file->attribute("name") == name) return QByteArray::fromBase64(file->text().toLatin1());
            return QByteArray();
        });
        builder.add(question->line, (*question)["name"].text(),
                    [&] { return questionFromMoodle(sourceInXml(*question), builder); });
    }
    builder.text().findPicturesWith({});
}

} // namespace

const XmlBankFormat moodleXmlFormat{"Moodle XML", "quiz", readMoodleXml};

} // namespace quad
