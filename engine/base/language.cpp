#include "engine/base/language.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uniset.h>
#include <unicode/ures.h>
#include <unicode/usetiter.h>

// This is the only file that uses ICU, so that a platform with rules of its own can replace it.

namespace wonderland {
namespace {

icu::Locale locale_of(std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    return language.empty() ? icu::Locale::getRoot()
                            : icu::Locale::forLanguageTag(std::string(language), status);
}

std::string as_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    text.toUTF8String(bytes);
    return bytes;
}

/// One of the sets of letters in the language's locale data.
icu::UnicodeSet letters_named(const char* name, const icu::Locale& locale) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUResourceBundlePointer data(ures_open(nullptr, locale.getBaseName(), &status));
    if (status == U_USING_DEFAULT_WARNING) {
        return {}; // The machine's own locale was opened instead.
    }
    const auto pattern = icu::ures_getUnicodeStringByKey(data.getAlias(), name, &status);
    return U_SUCCESS(status) != 0 ? icu::UnicodeSet(pattern, status) : icu::UnicodeSet();
}

} // namespace

bool is_language(std::string_view tag) {
    const icu::Locale locale = locale_of(tag);
    return locale.isBogus() == 0 && *locale.getISO3Language() != '\0';
}

std::string in_capitals(std::string_view text, std::string_view language) {
    auto wide = icu::UnicodeString::fromUTF8({text.data(), count_of(text)});
    return composed(as_utf8(wide.toUpper(locale_of(language))));
}

std::string in_small_letters(std::string_view text, std::string_view language) {
    auto wide = icu::UnicodeString::fromUTF8({text.data(), count_of(text)});
    return composed(as_utf8(wide.toLower(locale_of(language))));
}

std::string without_accents(std::string_view text) {

    std::string plain;
    for (const char32_t part : code_points(decomposed(text))) {
        if (is_letter(part) ||
            u_hasBinaryProperty(static_cast<UChar32>(part), UCHAR_DIACRITIC) == 0) {
            plain += to_utf8(part);
        }
    }
    return composed(plain);
}

std::vector<std::string> alphabet_of(std::string_view language) {
    const icu::Locale locale = locale_of(language);
    // An index may have letters that only foreign words begin with, as Turkish has Q, W and X.
    const icu::UnicodeSet native = letters_named("ExemplarCharacters", locale);
    const icu::UnicodeSet index = letters_named("ExemplarCharactersIndex", locale);
    std::vector<std::string> letters;
    for (icu::UnicodeSetIterator each(index); each.next() != 0 && each.isString() == 0;) {
        if (native.contains(icu::UnicodeString(each.getString()).toLower(locale)) != 0) {
            letters.push_back(as_utf8(each.getString()));
        }
    }
    return letters;
}

bool is_right_to_left(std::string_view language) {
    return !language.empty() && locale_of(language).isRightToLeft() != 0;
}

} // namespace wonderland
