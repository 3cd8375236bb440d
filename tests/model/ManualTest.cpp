#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QRegularExpression>

namespace quad {

class ManualTest : public QObject {
    Q_OBJECT

    static QStringList anchorsOf(const QString& path) {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption),
            punctuation(R"([^\w -])");
        QStringList anchors;
        for (const QRegularExpressionMatch& match : heading.globalMatch(QString::fromUtf8(contentsOf(path))))
            anchors << match.captured(1).toLower().remove(punctuation).replace(' ', '-');
        return anchors;
    }

private slots:

    void everyLinkLeadsSomewhere() {
        static const QRegularExpression link(R"(\]\(([^):#]*)(?:#([^)]*))?\))");
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages << QFileInfo(sourcePath("README.md"));
        int links = 0;
        for (const QFileInfo& page : std::as_const(pages))
            for (const QRegularExpressionMatch& match :
                 link.globalMatch(QString::fromUtf8(contentsOf(page.filePath())))) {
                const QString target =
                    match.captured(1).isEmpty() ? page.filePath() : page.dir().filePath(match.captured(1));
                const bool found = QFileInfo::exists(target) &&
                                   (match.captured(2).isEmpty() || anchorsOf(target).contains(match.captured(2)));
                QVERIFY2(found, qUtf8Printable(page.fileName() + ": " + match.captured()));
                ++links;
            }
        QVERIFY(links > 50);
    }
};

QUAD_TEST(ManualTest)

} // namespace quad

#include "ManualTest.moc"
