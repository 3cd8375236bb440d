#pragma once

#include <cstdint>

// All that PDFium asks of ICU. Qt has the same Unicode tables, which saves 30 MB.
bool u_isalpha(std::int32_t character);
bool u_isalnum(std::int32_t character);
bool u_isspace(std::int32_t character);
bool u_islower(std::int32_t character);
bool u_isupper(std::int32_t character);
std::int32_t u_tolower(std::int32_t character);
std::int32_t u_toupper(std::int32_t character);
