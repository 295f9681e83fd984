// The functions of iconv over the tables, between UTF-8 and those encodings, UTF-16, UTF-32 and ISO-2022-JP.
#pragma once

#include <cstddef>

namespace sgfkit::text::tables {

using iconv_t = void*;  // NOLINT(readability-identifier-naming): as in <iconv.h>

iconv_t iconv_open(const char* to, const char* from);
std::size_t iconv(iconv_t handle, char** in, std::size_t* in_left, char** out, std::size_t* out_left);
int iconv_close(iconv_t handle);

}  // namespace sgfkit::text::tables
