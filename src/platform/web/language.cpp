#include "engine/base/language.hpp"

#include "platform/decode.hpp"
#include "platform/web/page.hpp"

namespace wonderland {

bool is_language(std::string_view tag) {
    return browser().call<bool>("isLanguage", std::string(tag));
}

std::string in_capitals(std::string_view text, std::string_view language) {
    return browser().call<std::string>("inCapitals", std::string(text), std::string(language));
}

std::string in_small_letters(std::string_view text, std::string_view language) {
    return browser().call<std::string>("inSmallLetters", std::string(text), std::string(language));
}

std::string without_accents(std::string_view text) {
    return browser().call<std::string>("withoutAccents", std::string(text));
}

std::vector<std::string> alphabet_of(std::string_view language) {
    return emscripten::vecFromJSArray<std::string>(
        browser().call<emscripten::val>("alphabetOf", std::string(language)));
}

bool is_right_to_left(std::string_view language) {
    return browser().call<bool>("isRightToLeft", std::string(language));
}

std::optional<std::string> decode(std::string bytes, const char* encoding) {
    const auto view = emscripten::typed_memory_view(bytes.size(), bytes.data());
    const auto text = browser().call<emscripten::val>("decode", view, std::string(encoding));
    return text.isUndefined() ? std::nullopt : std::optional(text.as<std::string>());
}

} // namespace wonderland
