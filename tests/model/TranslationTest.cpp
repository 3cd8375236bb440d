#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace quad {

class TranslationTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersOf(const QString& text) {
        static const QRegularExpression placeholder(R"(%L?(\d|n))");
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) found << match.captured(1);
        found.sort();
        found.removeDuplicates();
        return found;
    }

    /// The source texts that are untranslated, or whose translation has other placeholders.
    static QStringList faultsIn(const QString& path, int* messages) {
        QStringList faults;
        QString source;
        for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement) continue;
            const bool plural = source.contains("%n") || source.contains("%Ln");
            if (xml.name() == u"source") {
                source = xml.readElementText();
                ++*messages;
            } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
                faults << source;
            } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                const QString text = xml.readElementText();
                if (text.isEmpty() || placeholdersOf(text) != placeholdersOf(source)) faults << source;
            }
        }
        return faults;
    }

private slots:

    void everyStringOfTheSourceIsTranslated() {
#ifdef Q_OS_WIN
        QSKIP("It runs a shell script on the source, which is the same on every system");
#endif
        const QTemporaryDir folder;
        const QStringList names{"quadrangle_zh_CN.ts", "quadrangle_ru.ts", "quadrangle_en.ts"};
        for (const QString& name : names)
            QVERIFY(QFile::copy(sourcePath("translations/" + name), folder.filePath(name)));
        const Ran ran = runProgram(sourcePath("translations/update"), {folder.path()});
        QVERIFY2(ran.status == 0, qUtf8Printable(ran.err));
        for (const QString& name : names) {
            int messages = 0;
            const QStringList faults = faultsIn(folder.filePath(name), &messages);
            QVERIFY2(faults.isEmpty(),
                     qUtf8Printable("Run translations/update, and translate in " + name + ":\n" + faults.join('\n')));
            QVERIFY(messages > (name.contains("_en") ? 1 : 1000));
        }
    }
};

QUAD_TEST(TranslationTest)

} // namespace quad

#include "TranslationTest.moc"
