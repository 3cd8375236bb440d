#pragma once

#include "runtime/learning/questions/Response.h"

#include <QPlainTextEdit>

namespace quad {

/// A question as a student saw it, beside the question as it is now.
class WordingComparison : public QWidget {
public:
    WordingComparison();

    void present(const Response& response, const Question& question);

private:
    QPlainTextEdit *m_then = new QPlainTextEdit, *m_now = new QPlainTextEdit;
};

} // namespace quad
