#include "engine/marks/submission.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/run/keyed_lines.hpp"
#include "engine/share/link.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr int longest_sender = 30;
constexpr std::size_t link_start_length = 28;

/// The last words before a link, such as "Ada:", which are all that tells whose it is if it is
/// broken. `before` is the text between it and the link before.
std::string words_before_link(std::string_view before) {
    before = before.substr(0, before.find_last_of(" \t\r\n") + 1); // Less the link's own start.
    auto lines = split(before, "\r\n");
    std::erase_if(lines, [](auto line) { return trim(line).empty(); });
    return lines.empty() ? "" : shortened(printable(trim(lines.back())), longest_sender);
}

void add_links(std::vector<Submission>& found, std::string_view text, const std::string& source) {
    std::vector<std::string> links = find_links(text);
    for (int number = 0; std::string & link : links) {
        std::string place =
            links.size() > 1 ? fmt::format("{}, link {}", source, ++number) : source;
        // Only its start is sure to be in the text as it stands, since a link may be wrapped.
        if (const auto at = text.find(link.substr(0, link_start_length));
            at != std::string_view::npos) {
            const std::string words = words_before_link(text.substr(0, at));
            place += words.empty() ? "" : fmt::format(", after '{}'", words);
            text.remove_prefix(std::min(text.find_first_of(" \t\r\n", at), text.size()));
        }
        found.push_back({std::move(place), std::move(link), true});
    }
}

} // namespace

std::vector<Submission> submissions_in(std::string_view text, std::string_view source) {
    const std::string name = printable(source);
    if (is_challenge_text(text)) {
        return {{name, std::string(text)}};
    }
    std::vector<Submission> found;
    bool is_in_result = false;
    for (int number = 0; const std::string_view line : split_lines(text)) {
        ++number;
        if (line.find("-result") != std::string_view::npos && is_result_text(line)) {
            found.push_back(
                {found.empty() ? name : fmt::format("{}, result {}", name, found.size() + 1), "",
                 false, number});
            is_in_result = true;
        }
        if (is_in_result) {
            found.back().text.append(line) += '\n';
        }
        is_in_result = is_in_result && trim(line) != keyed_lines::last_line;
    }
    add_links(found, text, name);
    return found;
}

bool has_result_link(std::string_view text) {
    return std::ranges::any_of(find_links(text), [](const std::string& link) {
        const auto shared = read_link(link);
        return shared && shared->kind == Shared::Kind::result;
    });
}

MarkedSubmission mark_submission(const Submission& submission, ResultReader& reader) {
    const std::string& source = submission.source;
    const auto shared = submission.is_link ? read_link(submission.text) : Result<Shared>{};
    if (!shared) {
        return {source, shared.error()};
    }
    if (submission.is_link && shared->kind != Shared::Kind::result &&
        shared->kind != Shared::Kind::challenge) {
        return {source, "this link is to something to play or watch, and not to a result"};
    }
    const std::string& text = submission.is_link ? shared->text : submission.text;
    Diagnostics diagnostics;
    if (is_challenge_text(text)) {
        if (auto challenge = read_challenge(text, diagnostics)) {
            return {source, std::move(*challenge)};
        }
    } else if (const auto result = reader.read(text, diagnostics)) {
        return {source, mark_result(*result)};
    }
    const auto& [severity, at, message] = diagnostics.first_error();
    return {source, printable(submission.is_link
                                  ? message
                                  : fmt::format("line {}: {}", submission.first_line + at.line - 1,
                                                message))};
}

} // namespace wonderland
