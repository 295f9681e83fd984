#pragma once

#include <string>
#include <string_view>

namespace sgfkit::text {

/// A text for comparing: without letter case, full-width forms or the difference between composed and
/// decomposed.
std::string fold(std::string_view utf8);

/// With accents and letters joined, as NFC has them.
std::string compose(std::string_view utf8);

/// Latin letters without their accents, as the federations' lists have them: "Møller" is "Moller".
std::string without_accents(std::string_view utf8);

}  // namespace sgfkit::text
