#pragma once

#include <QCoreApplication>

namespace quad {

/// The one translation context of the project.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(quad::Tr)
public:
    /// Marks text in a table as needing translation; pass it to tr() when it is shown.
    static constexpr const char* later(const char* text) { return text; }
};

} // namespace quad
