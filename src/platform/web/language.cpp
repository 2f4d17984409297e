#include "engine/base/language.hpp"

#include "engine/base/unicode.hpp"
#include "platform/web/page.hpp"

namespace wonderland {

bool is_language(std::string_view tag) {
    return page().call<bool>("isLanguage", std::string(tag));
}

std::string in_capitals(std::string_view text, std::string_view language) {
    return page().call<std::string>("inCapitals", std::string(text), std::string(language));
}

std::string in_small_letters(std::string_view text, std::string_view language) {
    return page().call<std::string>("inSmallLetters", std::string(text), std::string(language));
}

std::string without_accents(std::string_view text) {
    return page().call<std::string>("withoutAccents", std::string(text));
}

std::vector<std::string> alphabet_of(std::string_view language) {
    return emscripten::vecFromJSArray<std::string>(
        page().call<emscripten::val>("alphabetOf", std::string(language)));
}

bool is_right_to_left(std::string_view language) {
    return page().call<bool>("isRightToLeft", std::string(language));
}

} // namespace wonderland
