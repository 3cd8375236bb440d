#include "editor/check/Problems.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class CaptionProblemsTest : public QObject {
    Q_OBJECT

private slots:

    void aGuessedEncodingIsAWarning() {
        const QTemporaryDir folder;
        ProjectFile file{folder.filePath("project.quadrangle"), {}};
        const Asset captions{.id = AssetId::generate(), .kind = AssetKind::Captions, .path = "talk.srt"};
        file.project.assets << captions;
        Book book;
        book.captions = captions.id;
        Bookshelf shelf;
        shelf.books << book;
        file.project.scenes.emplaceBack().objects << Object{.id = ObjectId::generate(), .data = shelf};
        const auto guesses = [&](const QByteArray& words) {
            writeFixture(file.pathOf(captions), "00:01.000 --> 00:02.000\n" + words);
            ModelLibrary library;
            return std::ranges::count_if(findProblems(library, file), [](const Problem& problem) {
                return problem.severity == Severity::Warning && problem.message.contains("is a guess");
            });
        };
        QCOMPARE(guesses("Caf\xE9 cr\xE8me"), 1);
        QCOMPARE(guesses("Café crème"), 0);
    }
};

QUAD_TEST(CaptionProblemsTest)

} // namespace quad

#include "CaptionProblemsTest.moc"
