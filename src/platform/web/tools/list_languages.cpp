// Runs on the machine that builds, and prints what its ICU knows that no browser tells.

#include "engine/base/language.hpp"

#include <nlohmann/json.hpp>
#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <iostream>
#include <span>

int main() { // NOLINT(bugprone-exception-escape): that would rightly stop the build.
    using namespace wonderland;
    nlohmann::json tables;
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        tables["languages"].push_back(*code);
    }

    std::int32_t count = 0;
    const icu::Locale* locales = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale& locale : std::span(locales, count)) {
        UErrorCode status = U_ZERO_ERROR;
        const auto tag = locale.toLanguageTag<std::string>(status);
        std::string letters;
        for (const std::string& letter : alphabet_of(tag)) {
            letters += letter;
        }
        tables["alphabets"][tag] = letters;
    }

    for (int code = 0; code <= u_getIntPropertyMaxValue(UCHAR_SCRIPT); ++code) {
        if (const auto script = static_cast<UScriptCode>(code);
            uscript_isRightToLeft(script) != 0) {
            tables["rightToLeft"].push_back(uscript_getShortName(script));
        }
    }
    std::cout << tables << '\n';
}
