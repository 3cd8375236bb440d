#include "runtime/richtext/LinearMath.h"

#include "runtime/richtext/MathMlFold.h"

#include <QHash>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace quad {
namespace {

QString bracketedUnlessSingle(const QString& part) {
    static const QRegularExpression single(R"(\A(?:[0-9.]+|\X[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\))\z)");
    return part.contains(single) ? part : '(' + part + ')';
}

/// The spaces keep a neighbour from seeming part of it.
QString linearFraction(const QString& above, const QString& below) {
    return ' ' + bracketedUnlessSingle(above.trimmed()) + '/' + bracketedUnlessSingle(below.trimmed()) + ' ';
}

QString linearRoot(const QString& degree, const QString& under) {
    return (degree.isEmpty() ? degree : ' ' + linearScript(degree, true)) + u'√' +
           bracketedUnlessSingle(under.trimmed()) + ' ';
}

QString linearElement(const QString& name, const QStringList& parts) {
    const QString first = parts.value(0), second = parts.value(1);
    if (name == "mfrac") return linearFraction(first, second);
    if (name == "msqrt") return linearRoot({}, parts.join(""));
    if (name == "mroot") return linearRoot(second, first);
    if (name == "msup" || name == "msub")
        return bracketedUnlessSingle(first.trimmed()) + linearScript(second, name == "msup");
    if (name == "msubsup" || name == "munderover")
        return first + linearScript(second, false) + linearScript(parts.value(2), true);
    if (name == "mfenced") return '(' + parts.join(", ") + ')';
    if (name == "mtr" || name == "mtable") return parts.join(name == "mtr" ? ", " : "; ");
    return parts.join("");
}

const QHash<QString, QString>& texSigns() {
    static const QHash<QString, QString> signs = [] {
        const QStringList words =
            QString(
                "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ "
                "mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ "
                "Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω times × cdot · div ÷ pm ± mp ∓ "
                "le ≤ leq ≤ ge ≥ geq ≥ lt < gt > ne ≠ neq ≠ approx ≈ equiv ≡ propto ∝ infty ∞ sum ∑ prod ∏ int ∫ "
                "partial ∂ nabla ∇ hbar ħ to → rightarrow → Rightarrow ⇒ in ∈ notin ∉ subset ⊂ cup ∪ cap ∩ circ ∘ "
                "dots … ldots … cdots …")
                .split(' ');
        QHash<QString, QString> made{{"\\", "; "}};
        for (qsizetype i = 0; i < words.size(); i += 2) made[words[i]] = words[i + 1];
        for (const char* space : {",", ";", ":", " ", "quad", "qquad"}) made[space] = " ";
        return made;
    }();
    return signs;
}

class LinearTex {
public:
    explicit LinearTex(QStringView code) : m_rest(code) {}

    /// Up to and over `end`.
    QString readUntil(QChar end) {
        QString line;
        while (!m_rest.isEmpty() && !take(end)) line += readItem();
        return line;
    }

private:
    bool take(QChar sign) {
        const bool found = m_rest.startsWith(sign);
        if (found) m_rest = m_rest.mid(1);
        return found;
    }

    QString readArgument() {
        while (take(' ')) {
        }
        return readItem();
    }

    QString readItem() {
        constexpr int deepestNesting = 40;
        if (m_rest.isEmpty()) return {};
        const QChar first = m_rest.first();
        take(first);
        if (m_depth == deepestNesting) return first;
        const QScopedValueRollback depth(m_depth, m_depth + 1);
        switch (first.unicode()) {
        case '{': return readUntil('}');
        case '\\': return readCommand();
        case '^':
        case '_': return linearScript(readArgument(), first == '^');
        case '&': return ", ";
        case '~': return " ";
        default: return first;
        }
    }

    QString readCommand() {
        static const QRegularExpression layout(R"(\A(?:left|right|[bB]igg?[lr]?|text[a-z]*|math[a-z]+|[a-z]+style|)"
                                               R"(operatorname|boldsymbol|bm|mbox|ce|num|si|limits|!)\z)");
        const qsizetype letters =
            std::ranges::find_if_not(m_rest, [](QChar c) { return c.isLetter(); }) - m_rest.begin();
        QString name = m_rest.left(std::max<qsizetype>(1, letters)).toString();
        m_rest = m_rest.mid(name.size());
        if (texSigns().contains(name)) return texSigns()[name];
        if (name.contains(layout)) return {};
        if (name.endsWith("frac")) {
            const QString above = readArgument();
            return linearFraction(above, readArgument());
        }
        if (name == "sqrt") {
            const QString degree = take('[') ? readUntil(']') : QString();
            return linearRoot(degree, readArgument());
        }
        if (name == "begin" || name == "end") {
            readArgument();
            return name == "begin" ? "[" : "]";
        }
        if (letters == 0) return name;
        QStringList arguments;
        while (take('{')) arguments << readUntil('}');
        if (name == "SI" || name == "qty") return arguments.join(' ');
        return ' ' + name + (arguments.isEmpty() ? " " : '(' + arguments.join(", ") + ')');
    }

    QStringView m_rest;
    int m_depth = 0;
};

} // namespace

QString linearScript(QString text, bool raised) {
    static const QString signs = "0123456789+-−", above = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", below = "₀₁₂₃₄₅₆₇₈₉₊₋₋";
    if (raised && text == u"∘") return "°";
    if (!std::ranges::all_of(text, [](QChar character) { return signs.contains(character); }))
        return (raised ? "^(" : "_(") + text + ')';
    for (QChar& character : text) character = (raised ? above : below)[signs.indexOf(character)];
    return text;
}

QString linearMath(const QString& code) {
    static const QRegularExpression needlessSpace(R"((?<=[(\[]) | (?=[)\],;_^]))");
    const QString line = code.startsWith("<math") ? foldMathMl(code, linearElement) : LinearTex(code).readUntil({});
    return line.simplified().remove(needlessSpace);
}

} // namespace quad
