#include "engine/import/html.hpp"

#include "engine/base/range.hpp"
#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>

namespace wonderland {
namespace {

void gather_text(const xmlNode* node, std::string& text) {
    for (; node != nullptr; node = node->next) {
        if (node->type == XML_TEXT_NODE) {
            text += reinterpret_cast<const char*>(node->content);
        } else if (node->type == XML_ELEMENT_NODE) {
            const htmlElemDesc* tag = htmlTagLookup(node->name);
            const bool breaks = tag != nullptr && (tag->isinline == 0 || tag->empty != 0);
            text += breaks ? "\n" : "";
            gather_text(node->children, text);
            text += breaks ? "\n" : "";
        }
    }
}

} // namespace

std::string text_of_html(std::string_view html) {
    if (html.find_first_of("<&") == std::string_view::npos) {
        return std::string(html);
    }
    [[maybe_unused]] static const bool is_ready = (xmlInitParser(), true); // Once, for all threads.
    const std::string page = fmt::format("<p>{}", html);
    constexpr int options =
        HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlReadMemory(page.data(), count_of(page), nullptr, "UTF-8", options), xmlFreeDoc);
    std::string text;
    gather_text(document ? document->children : nullptr, text);
    auto lines = split(text, "\r\n");
    std::ranges::transform(lines, lines.begin(), trim);
    std::erase(lines, "");
    return join(lines, " ");
}

} // namespace wonderland
