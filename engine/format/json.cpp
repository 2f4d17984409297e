#include "engine/format/json.hpp"

#include "engine/base/range.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/limits.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace wonderland {
namespace {

using Json = nlohmann::json;

/// Builds the tree from the parser's events, and follows the parser through the text.
class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    TreeBuilder(std::string_view text, std::string_view json, Diagnostics& diagnostics)
        : text_(text), start_(json.data() - text.data()), stream_(std::string(json)),
          diagnostics_(diagnostics) {
        advance_to(start_);
    }

    std::optional<JsonNode> build() {
        return Json::sax_parse(stream_, this) ? std::optional(std::move(root_)) : std::nullopt;
    }

    bool null() override { return add(JsonNode::Kind::null, ""); }
    bool boolean(bool value) override { return add_scalar(value ? "yes" : "no"); }
    bool number_integer(std::int64_t value) override { return add_scalar(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override { return add_scalar(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override {
        return add_scalar(text);
    }
    bool string(std::string& value) override { return add_scalar(value); }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonNode::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonNode::Kind::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        const Position at = take_token();
        key_ = name;
        if (!open_.back().keys.insert(name).second) {
            diagnostics_.error(at, "{} is given twice: keep one of the two", quote(name));
            return false;
        }
        return true;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const Json::exception& error) override {
        advance_to(start_ + std::max<std::size_t>(offset, 1) - 1);
        // The library's message is "[id] place: syntax error - cause; last read: text".
        std::string_view cause = error.what();
        const auto dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        constexpr int longest_cause = 80;
        diagnostics_.error(at_, "this is not valid JSON: {}",
                           shortened(cause.substr(0, cause.find("; last read")), longest_cause));
        return false;
    }

private:
    struct Open {
        JsonNode* node = nullptr;
        std::set<std::string> keys;
    };

    void advance_to(std::size_t offset) {
        while (offset_ < std::min(offset, text_.size())) {
            std::string_view rest = text_.substr(offset_);
            const char32_t character = take_code_point(rest);
            const bool ends_line =
                character == '\n' || (character == '\r' && !rest.starts_with('\n'));
            at_ = ends_line ? Position{at_.line + 1, 1} : Position{at_.line, at_.column + 1};
            offset_ = text_.size() - rest.size();
        }
    }

    /// Where the token that the parser has just read begins; for a string, its text.
    Position take_token() {
        advance_to(text_.find_first_not_of(" \t\r\n,:]}", offset_));
        const bool is_string = text_.substr(offset_).starts_with('"');
        const Position at{at_.line, at_.column + (is_string ? 1 : 0)};
        advance_to(start_ + stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return at;
    }

    bool add_scalar(std::string text) { return add(JsonNode::Kind::scalar, std::move(text)); }

    bool add(JsonNode::Kind kind, std::string text) {
        JsonNode& node = open_.empty() ? root_ : open_.back().node->children.emplace_back();
        node = {kind, {std::move(text), take_token()}, std::exchange(key_, {}), {}};
        return true;
    }

    bool open(JsonNode::Kind kind) {
        add(kind, "");
        open_.push_back({open_.empty() ? &root_ : &open_.back().node->children.back(), {}});
        if (count_of(open_) > limits::nesting) {
            diagnostics_.error(open_.back().node->value.at,
                               "this JSON is nested more than {} deep, which no puzzle is",
                               limits::nesting);
        }
        return count_of(open_) <= limits::nesting;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::string_view text_;
    std::size_t start_;
    std::istringstream stream_;
    Diagnostics& diagnostics_;
    std::size_t offset_ = 0;
    Position at_;
    JsonNode root_;
    std::vector<Open> open_;
    std::string key_;
};

} // namespace

const JsonNode& JsonNode::operator[](std::string_view name) const {
    static const JsonNode absent;
    const auto found = std::ranges::find(children, name, &JsonNode::key);
    return found == children.end() ? absent : *found;
}

bool is_json(std::string_view text) {
    return Json::accept(text);
}

std::optional<JsonNode> parse_json(std::string_view text, std::string_view json,
                                   Diagnostics& diagnostics) {
    return TreeBuilder(text, json, diagnostics).build();
}

JsonText::JsonText(std::string_view string) : text_(Json(string).dump()) {}

JsonText::JsonText(std::initializer_list<Member> members) : text_("{}") {
    for (const auto& [key, value] : members) {
        add(key, value);
    }
}

void JsonText::add(std::string_view key, const JsonText& value) {
    append(JsonText(key).text_ + ':' + value.text_);
}

void JsonText::append(std::string_view item) {
    text_.insert(text_.size() - 1, fmt::format("{}{}", text_.size() > 2 ? "," : "", item));
}

Result<void> write_json(std::ostream& out, const JsonText& json) {
    out << json.text();
    return {};
}

} // namespace wonderland
