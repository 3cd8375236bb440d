#include "editor/import/questions/MoodleXmlWriter.h"

#include "editor/import/questions/MoodleMarking.h"
#include "runtime/learning/questions/ClozeKind.h"
#include "runtime/richtext/RichText.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace quad {
namespace {

QString exactFigure(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

QString typedKeyForMoodle(const Answer& answer, bool number) {
    if (!number) return moodlePatternOf(answer);
    return answer.wildcard ? "*" : exactFigure(answer.value);
}

QString inlineHtml(const QString& markup) {
    static const QRegularExpression paragraph("</?p>");
    return RichText(markup, Syntax::Typed)
        .html([](const TextRun& run) { return run.text.toHtmlEscaped(); })
        .remove(paragraph);
}

/// Its weights are whole numbers, whose sum Moodle takes for the question's points.
QString embeddedBlankOf(const Blank& blank, Scoring scoring, int weight) {
    static const QRegularExpression special("([}#~])");
    Question part = questionOfBlank(blank, scoring);
    if (blank.type != BlankType::DropDown) part = forMoodle(part, MoodleFile::Xml).question;
    QStringList answers;
    for (const Answer& answer : std::as_const(part.answers)) {
        QString text = blank.type == BlankType::DropDown
                           ? inlineHtml(answer.text)
                           : typedKeyForMoodle(answer, blank.type == BlankType::Numeric).toHtmlEscaped();
        if (blank.type == BlankType::Numeric && !answer.wildcard) text += ':' + exactFigure(answer.tolerance);
        answers << QString("%%1%").arg(qRound(answer.credit * 100)) + text.replace(special, "\\\\1");
        if (!answer.feedback.isEmpty()) answers.last() += '#' + inlineHtml(answer.feedback).replace(special, "\\\\1");
    }
    const char* kind = std::array{blank.caseSensitive ? "SHORTANSWER_C" : "SHORTANSWER", "NUMERICAL",
                                  "MULTICHOICE"}[size_t(blank.type)];
    return QString("{%1:%2:%3}").arg(QString::number(weight), kind, answers.join('~'));
}

class MoodleXmlWriter {
public:
    MoodleXmlWriter(QByteArray& bytes, const ProjectFile& pictures) : m_xml(&bytes), m_pictures(pictures) {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("quiz");
    }

    /// Returns how it will differ in Moodle.
    QStringList write(const Question& original) {
        MoodleQuestion made = forMoodle(original, MoodleFile::Xml);
        const Question& question = made.question;
        if (std::exchange(m_category, question.category) != question.category) {
            m_xml.writeStartElement("question");
            m_xml.writeAttribute("type", "category");
            writePlain("category", question.category.isEmpty() ? "$course$/top" : "$course$/top/" + question.category);
            m_xml.writeEndElement();
        }
        m_xml.writeStartElement("question");
        m_xml.writeAttribute("type", typeOf(question.type));
        writePlain("name",
                   question.title.isEmpty() ? briefText(question.prompt, Syntax::Markdown, 60) : question.title);
        m_blanks = embeddedBlanksOf(question, made.differences);
        writeRich("questiontext", question.prompt, Syntax::Markdown);
        writeRich("generalfeedback", question.feedback, Syntax::Markdown);
        m_xml.writeTextElement("defaultgrade", QString::number(isAsked(question.type) ? question.points : 0));
        writeSettings(question);
        for (const Answer& answer : question.answers) writeAnswer(question, answer);
        m_xml.writeEndElement();
        return made.differences;
    }

    void finish() { m_xml.writeEndDocument(); }

private:
    static const char* typeOf(QuestionType type) {
        switch (type) {
        case QuestionType::Single:
        case QuestionType::Multiple: return "multichoice";
        case QuestionType::TrueFalse: return "truefalse";
        case QuestionType::Short: return "shortanswer";
        case QuestionType::Numeric: return "numerical";
        case QuestionType::Matching: return "matching";
        case QuestionType::Cloze: return "cloze";
        case QuestionType::Essay:
        case QuestionType::Code: return "essay";
        case QuestionType::Description: break;
        }
        return "description";
    }

    static QStringList embeddedBlanksOf(const Question& question, QStringList& differences) {
        const bool whole = std::ranges::all_of(
            question.blanks, [](const Blank& blank) { return blank.weight == std::round(blank.weight); });
        QStringList blanks;
        int points = 0;
        for (const Blank& blank : question.blanks) {
            const int weight = qRound(blank.weight * (whole ? 1 : 10));
            blanks << embeddedBlankOf(blank, question.scoring, weight);
            points += weight;
        }
        if (!blanks.isEmpty() && float(points) != question.points)
            differences << Tr::tr("Moodle gives it %1 points, the sum of its blanks. Set them to %2 in the quiz.")
                               .arg(points)
                               .arg(double(question.points));
        return blanks;
    }

    void writeText(QString text) {
        static const QRegularExpression control(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
        m_xml.writeTextElement("text", text.remove(control));
    }

    void writePlain(const char* element, const QString& text) {
        m_xml.writeStartElement(element);
        writeText(text);
        m_xml.writeEndElement();
    }

    /// Into the open element, which must have no content yet.
    void writeRichContent(const QString& markup, Syntax syntax) {
        QMap<QString, QString> files;
        m_xml.writeAttribute("format", "html");
        writeText(RichText(markup, syntax).html([&](const TextRun& run) {
            if (run.kind == TextRun::Kind::Blank) return m_blanks.value(run.blank - 1);
            const Asset* asset = m_pictures.project.asset(run.picture);
            if (!asset) return run.text.toHtmlEscaped();
            const QString path = m_pictures.pathOf(*asset),
                          name = asset->id.toString() + '.' + QImageReader::imageFormat(path);
            files[name] = path;
            return QString("<img src=\"@@PLUGINFILE@@/%1\" alt=\"%2\">").arg(name, run.text.toHtmlEscaped());
        }));
        for (auto file = files.cbegin(); file != files.cend(); ++file) {
            m_xml.writeStartElement("file");
            m_xml.writeAttribute("name", file.key());
            m_xml.writeAttribute("path", "/");
            m_xml.writeAttribute("encoding", "base64");
            m_xml.writeCharacters(readFile(*file, 200 * megabyte).valueOrDefault().toBase64());
            m_xml.writeEndElement();
        }
    }

    void writeRich(const char* element, const QString& markup, Syntax syntax) {
        m_xml.writeStartElement(element);
        writeRichContent(markup, syntax);
        m_xml.writeEndElement();
    }

    void writeSettings(const Question& question) {
        if (question.type == QuestionType::Single || question.type == QuestionType::Multiple)
            m_xml.writeTextElement("single", question.type == QuestionType::Single ? "true" : "false");
        if (question.type == QuestionType::Short) m_xml.writeTextElement("usecase", question.caseSensitive ? "1" : "0");
        if (isTeacherMarked(question.type)) {
            m_xml.writeTextElement("responseformat", question.type == QuestionType::Code ? "monospaced" : "editor");
            m_xml.writeStartElement("responsetemplate");
            m_xml.writeAttribute("format", "plain_text");
            writeText(question.starter);
            m_xml.writeEndElement();
        }
        if (question.type != QuestionType::Numeric || question.unit.isEmpty()) return;
        m_xml.writeStartElement("units");
        for (const OtherUnit& unit : QList<OtherUnit>{{question.unit}} + question.otherUnits) {
            m_xml.writeStartElement("unit");
            m_xml.writeTextElement("multiplier", exactFigure(1 / unit.size));
            m_xml.writeTextElement("unit_name", unit.name);
            m_xml.writeEndElement();
        }
        m_xml.writeEndElement();
        m_xml.writeTextElement("unitgradingtype", "0");
        m_xml.writeTextElement("showunits", "0");
    }

    void writeAnswer(const Question& question, const Answer& answer) {
        if (question.type == QuestionType::Matching) {
            m_xml.writeStartElement("subquestion");
            writeRichContent(answer.text, Syntax::Typed);
            writePlain("answer", plainText(answer.match, Syntax::Typed));
            return m_xml.writeEndElement();
        }
        m_xml.writeStartElement("answer");
        m_xml.writeAttribute("fraction", QString::number(answer.credit * 100, 'g', 7));
        if (question.type == QuestionType::TrueFalse)
            writeText(answer.text.toLower());
        else if (hasOptions(question.type))
            writeRichContent(answer.text, Syntax::Typed);
        else
            writeText(typedKeyForMoodle(answer, question.type == QuestionType::Numeric));
        writeRich("feedback", answer.feedback, Syntax::Typed);
        if (question.type == QuestionType::Numeric) m_xml.writeTextElement("tolerance", exactFigure(answer.tolerance));
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
    const ProjectFile& m_pictures;
    QString m_category;
    QStringList m_blanks;
};

} // namespace

BankExport toMoodleXml(const QList<Question>& questions, const ProjectFile& pictures) {
    BankExport made;
    MoodleXmlWriter writer(made.file, pictures);
    for (qsizetype i = 0; i < questions.size(); ++i) made.warnOf(i + 1, questions[i], writer.write(questions[i]));
    writer.finish();
    return made;
}

} // namespace quad
