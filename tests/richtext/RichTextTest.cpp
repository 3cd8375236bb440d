#include "editor/import/text/TextImport.h"
#include "runtime/richtext/Escaping.h"
#include "runtime/richtext/Formula.h"
#include "runtime/richtext/LinearMath.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Test.h"

namespace quad {

class RichTextTest : public QObject {
    Q_OBJECT

    static QStringList formulasIn(const QString& markup) {
        QStringList codes;
        for (const TextRun& run : RichText(markup, Syntax::Markdown).runsOf(TextRun::Kind::Formula))
            codes << run.formula.code;
        return codes;
    }

private slots:

    void whatIsTypedIsWhatIsShown() {
        for (const char* text : {"2*3*4", "a_1 + b_2", "3. Three\n4. Four", "x < y > z & w", "<b>no tag</b>",
                                 "From $5 to $10", "C:\\notes"})
            QCOMPARE(plainText(text), text);
        QCOMPARE(plainText("**bold** and [u]under[/u]"), "bold and under");
        QCOMPARE(plainText("*a* # b", Syntax::Typed), "*a* # b");
    }

    void formulasAreToldFromMoney() {
        QCOMPARE(formulasIn(R"(\(a_1*b\), \[c\], $$d$$ and $e^2$)"), QStringList({"a_1*b", "c", "d", "e^2"}));
        QCOMPARE(formulasIn("It costs $5, or $4.50 each; US$3 and 5$ too. `$x$`"), QStringList());
        QCOMPARE(formulasIn(R"($F=$ [blank 1], $\Delta E =$[blank 2] and $ x^2 $.)"),
                 QStringList({"F=", R"(\Delta E =)", " x^2 "}));
        QCOMPARE(formulasIn("$10+$5=$ __, or $ 5 for 2^3 and $ 6; a=$b c=$d"), QStringList());
        QCOMPARE(formulasIn(R"($WIKI_REFERENCE$/a at \SI{3e8}{m/s})"), QStringList{R"(\SI{3e8}{m/s})"});
    }

    void aFormulaOnOneLineKeepsItsMeaning() {
        const std::pair<const char*, const char*> cases[]{
            {R"(\frac{a+b}{c})", "(a+b)/c"},
            {R"(a+\frac{b}{c})", "a+ b/c"},
            {R"(2\frac12x)", "2 1/2 x"},
            {R"(\dfrac{1}{\frac{1}{R}+1})", "1/(1/R +1)"},
            {R"(x^{n+1}+x^n+x_{12}^2)", "x^(n+1)+x^(n)+x₁₂²"},
            {R"(\sqrt{x+1}-\sqrt[3]{8})", "√(x+1) - ³√8"},
            {R"(2\pi\omega\times 10^{-3}\,\mathrm{m})", "2πω× 10⁻³ m"},
            {R"(\left\{\vec{v}\right\}\sin\theta=30^\circ)", "{ vec(v)} sin θ=30°"},
            {R"(\begin{pmatrix}1&2\\3&4\end{pmatrix})", "[1, 2; 3, 4]"}};
        for (const auto& [code, line] : cases) QCOMPARE(briefText(QString("\\(%1\\)").arg(code)), line);
        QCOMPARE(briefText("<math><mfrac><mn>1</mn><mrow><mn>2</mn><msup><mi>x</mi><mn>3</mn></msup></mrow></mfrac>"
                           "<annotation>hidden</annotation></math>"),
                 "1/(2x³)");
        QVERIFY(linearMath(QString(100000, '{') + 'x').endsWith('x'));
    }

    void anyTextSurvivesEscaping() {
        const QString signs = "ab1 *_`#[]()!|$<>&~\\-.:/";
        SeededRandom random(21);
        for (int round = 0; round < 3000; ++round) {
            QString text = "x";
            for (int i = random.below(12); i > 0; --i) text += signs[random.below(signs.size())];
            text = text.simplified();
            for (const Syntax syntax : {Syntax::Markdown, Syntax::Typed})
                QCOMPARE(plainText(escapedText(text, syntax), syntax), text);
        }
    }

    void htmlKeepsItsMeaningAndLoadsNothing() {
        TextImport import;
        const RichText text(
            import.convert(QString::fromUtf8(contentsOf(sourcePath("tests/fixtures/parsers/html/page.html"))) +
                               "<img src=\"https://example.org/b.png\"><a href=\"javascript:x()\">run</a>",
                           TextFormat::Html),
            Syntax::Markdown);
        QCOMPARE(text.runsOf(TextRun::Kind::Formula).size(), 2);
        QVERIFY(text.runsOf(TextRun::Kind::Picture).isEmpty() && import.takeMissing().size() == 2);
        VERIFY_CONTAINS(text.plain(), "3. one");
        VERIFY_CONTAINS(text.plain(), "2*3*4");
        const QString html = text.html([](const TextRun&) { return QString(); });
        QVERIFY(html.contains("<table") && html.contains("<sup>2</sup>") && !html.contains("javascript") &&
                !html.contains("<img"));
    }

    void markdownFromElsewhereReadsAsItsAuthorSawIt() {
        const QString page =
            "---\ntitle: Waves\n---\n# Waves\nOne &mdash; see\n[the notes](notes.pdf).\n\n- a\n- b\n\n```\nx\ny\n```";
        QCOMPARE(TextImport().convert(page, TextFormat::Markdown),
                 "# Waves\nOne — see the notes.\n\n- a\n- b\n\n```\nx\ny\n```");
    }

    void footnotesAreNumberedAndPatternsLeftAlone() {
        QCOMPARE(TextImport().convert("Light[^speed] bends, `[^speed]` and [^a-z].\n\n[^speed]: Fast.\n[^2]: Unused.",
                                      TextFormat::Markdown),
                 "Light[sup]1[/sup] bends, `[^speed]` and [^a-z].\n\n\n[sup]1[/sup] Fast.\n\n[sup]2[/sup] Unused.");
    }

    void aCommandHoldsForTheRestOfItsText() {
        const Progress progress;
        const QStringList codes = formulasIn(R"(\(\newcommand{\vel}[1]{\vec{v}_{#1}}\) So \(\vel{0}\) and \(x\))");
        for (const QString& code : codes) QCOMPARE(faultOfFormula({code}, progress), "");
        QCOMPARE(codes.last(), "x");
        QVERIFY(!faultOfFormula({formulasIn(R"(\(\vel{0}\))").first()}, progress).isEmpty());
    }

    void unitsReadAsInLatex() {
        const auto spoken = [](const QString& code) {
            typesetFormula({code}, Progress());
            return spokenText(RichText("\\(" + code + "\\)", Syntax::Markdown));
        };
        QCOMPARE(spoken(R"(\SI{9.81e3}{\milli\metre\per\second\squared})"),
                 spoken(R"({9.81\times 10^{3}}\,\mathrm{mm\,s^{-2}})"));
        QCOMPARE(spoken(R"(\qty{2}{kg.m/s} + \num{e-3})"), spoken(R"({2}\,\mathrm{kg\,m/s} + {10^{-3}})"));
        QVERIFY(!faultOfFormula({R"(\si{\furlong})"}, Progress()).isEmpty());
    }

    void formulasAreTypesetAndSpoken() {
        const Progress progress;
        for (const char* code :
             {R"(\frac{1}{2}mv^2)", R"(\ce{2H2 + O2 -> 2H2O})", "<math><msqrt><mi>x</mi></msqrt></math>",
              R"(\dv[2]{\bm{x}}{t} = \pdv{f}{x} \label{eq:v})", R"(\SIrange{1}{2}{\metre})"})
            QCOMPARE(typesetFormula({code}, progress)->fault, "");
        VERIFY_CONTAINS(spokenText(RichText(R"(\(\frac{1}{2}mv^2\))", Syntax::Markdown)), "squared");
        for (const char* code : {R"(\frac{1}{)", R"(\nonsense)", R"(\def\a{\a\a}\a)"})
            QVERIFY2(!faultOfFormula({code}, progress).isEmpty(), code);
    }
};

QUAD_TEST(RichTextTest)

} // namespace quad

#include "RichTextTest.moc"
