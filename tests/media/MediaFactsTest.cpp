#include "runtime/base/Text.h"
#include "runtime/mediafiles/Captions.h"
#include "runtime/mediafiles/VideoFacts.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

namespace quad {

class MediaFactsTest : public QObject {
    Q_OBJECT

private slots:

    void shortTextsAreDecoded() {
        const QList<std::pair<QString, const char*>> samples{{"José {T}", "UTF-8"},
                                                             {"中国的首都是哪里？{=北京 ~上海}", "GB18030"},
                                                             {"Земля круглая.{T}", "WINDOWS-1251"},
                                                             {"What’s the price in €? {=“five”}", "WINDOWS-1252"}};
        for (const auto& [text, encoding] : samples) {
            const QByteArray bytes = inLegacyEncoding(text, encoding);
            const DecodedText guessed = decodeText(bytes).orThrow(), named = decodeText(bytes, encoding).orThrow();
            QCOMPARE(guessed.text, text);
            QCOMPARE(guessed.encoding, encoding);
            QCOMPARE(guessed.warning.contains("is a guess"), guessed.encoding != "UTF-8");
            QCOMPARE(named.text, text);
            QCOMPARE(named.warning, "");
        }
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            const DecodedText decoded =
                decodeText(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(u"真的")).orThrow();
            QCOMPARE(decoded.text, "真的");
            QCOMPARE(decoded.warning, "");
        }
        const QString korean = "한국의 수도는 어디입니까? 다음 중에서 하나를 고르십시오.";
        QCOMPARE(decodeText(inLegacyEncoding(korean, "EUC-KR")).orThrow().text, korean);
        VERIFY_CONTAINS(errorOf(decodeText("caf\xE9 au lait", "UTF-8")), "not text in the encoding UTF-8");
        VERIFY_CONTAINS(errorOf(decodeText("text", "runes")), "not known");
        VERIFY_CONTAINS(errorOf(decodeText(QByteArray("PK\3\4\0\0\0", 7))), "not plain text");
    }

    void captionsAreReadInBothFormats() {
        QList<Caption> expected{{1500, 3000, "a < b & vector<int>\n1984"}, {3723004, 3724000, "你好"}};
        QCOMPARE(parseCaptions("\xEF\xBB\xBF"
                               "2\r\n01:02:03,004 --> 01:02:04,000 X1:5\r\n{\\an8}<font color=red>你好</font>\r\n"
                               "1\r\n0:00:01.5-->00:00:03,000\r\n<I>a < b</I> & vector<int>\r\n1984\r\n\r\n")
                     .orThrow()
                     .captions,
                 expected);
        expected.first().text.prepend("Guide: ");
        QCOMPARE(parseCaptions("WEBVTT - a title\n\nSTYLE\n::cue {}\n\nfirst\n00:01.500 --> 00:03.000 line:0\n"
                               "<v Guide>a &lt; b &amp; <00:02.000>vector&lt;int&gt;\n1984\n\nNOTE unseen\n\n"
                               "01:02:03.004 --> 01:02:04.000\n<c.loud>你好</c>")
                     .orThrow()
                     .captions,
                 expected);
        VERIFY_CONTAINS(parseCaptions("00:01.000 --> 00:02.000\nCaf\xE9 cr\xE8me").orThrow().warning, "is a guess");
        VERIFY_CONTAINS(errorOf(parseCaptions("1\n00:00:01,000 --> soon\nText")), "Line 2: the times");
        VERIFY_CONTAINS(errorOf(parseCaptions("00:05.000 --> 00:01.000\nText")), "ends before it starts");
        VERIFY_CONTAINS(errorOf(readCaptions(sourcePath("LICENSE"))), "LICENSE: The file holds no captions");
    }

    void codecsThatThePlayerLacksAreNamed() {
        const auto facts = [](const char* name) { return probeVideo(sourcePath("tests/fixtures/") + name).orThrow(); };
        VERIFY_NEAR(facts("six-seconds.webm").milliseconds, 6000, 30);
        VERIFY_NEAR(facts("h264-444.mp4").milliseconds, 500, 30);
        QCOMPARE(facts("six-seconds.webm").unplayable, QStringList());
        QCOMPARE(probeVideo(sourcePath("sample_projects/harbour/media/the-funnel.mp4")).orThrow().unplayable,
                 QStringList());
        QCOMPARE(facts("hevc-ac3.mp4").unplayable, QStringList({"HEVC (H.265)", "AC-3"}));
        QCOMPARE(facts("h264-444.mp4").unplayable, QStringList{"H.264 High 4:4:4 Predictive"});
        QCOMPARE(facts("h264-5k.mp4").unplayable, QStringList{"H.264 larger than 4096 × 2304"});
        QCOMPARE(facts("av1.webm").unplayable, QStringList{"AV1"});
        VERIFY_CONTAINS(errorOf(probeVideo(sourcePath("LICENSE"))), "not an MP4 or WebM");
    }
};

QUAD_TEST(MediaFactsTest)

} // namespace quad

#include "MediaFactsTest.moc"
