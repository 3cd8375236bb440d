#include "runtime/widgets/Labels.h"

namespace quad {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(40);
    return label;
}

QString buttonText(QString text) {
    return text.replace('&', "&&");
}

} // namespace quad
