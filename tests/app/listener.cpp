#include "app/listener.hpp"

#include "engine/base/text.hpp"

#include <regex>
#include <stdexcept>

namespace wonderland::test {

std::vector<std::string> matches_in(const std::string& text, const char* pattern) {
    const std::regex expression(pattern);
    std::vector<std::string> groups;
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end;
         ++match) {
        groups.push_back(match->str(1));
    }
    return groups;
}

Listener::Listener(Park& park) : park_(park) {
    park.stage().listen(true);
}

std::string Listener::hear() {
    park_.stage().update(park_.now());
    std::string all;
    for (const Utterance& said : park_.stage().take_utterances()) {
        all += said.text + ' ';
        transcript_ += said.text + '\n';
        heard_.push_back(said);
    }
    if (const auto rows = matches_in(all, R"(Row (\d+), column \d+:)"); !rows.empty()) {
        const auto columns = matches_in(all, R"(Row \d+, column (\d+):)");
        cursor_ = {std::stoi(rows.back()) - 1, std::stoi(columns.back()) - 1};
    }
    return std::string(trim(all));
}

std::string Listener::press(const std::string& key) {
    park_.let_play_run(Millis{200});
    transcript_ += fmt::format("[{}] ", key);
    park_.press(key);
    return hear();
}

std::string Listener::type(const std::string& text) {
    park_.let_play_run(Millis{200});
    transcript_ += fmt::format("[{}] ", text);
    park_.type(text);
    return hear();
}

std::string Listener::wait_for(std::string_view words) {
    std::string all;
    for (int frame = 0; frame < 600; ++frame) {
        park_.let_play_run(Millis{100});
        const std::string said = hear();
        all += all.empty() || said.empty() ? said : ' ' + said;
        if (all.find(words) != std::string::npos) {
            return all;
        }
    }
    throw std::runtime_error(fmt::format("'{}' never came:\n{}", words, transcript_));
}

std::string Listener::seek(std::string_view words, const std::string& key) {
    for (int count = 0; count < 60; ++count) {
        if (std::string said = press(key); said.find(words) != std::string::npos) {
            return said;
        }
    }
    throw std::runtime_error(fmt::format("'{}' was never reached:\n{}", words, transcript_));
}

Grid<std::string> Listener::read_board() {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& row : matches_in(press("F7"), R"(Row \d+: ([^.]+)\.)")) {
        rows.push_back(matches_in(row, "([^, ][^,]*)"));
    }
    return Grid<std::string>::from_rows(rows);
}

std::string Listener::go_to(Cell cell) {
    std::string said;
    while (cursor_ != cell) {
        const char* across = cursor_.col < cell.col ? "Right" : "Left";
        const char* along = cursor_.row < cell.row ? "Down" : "Up";
        const Cell before = cursor_;
        said = press(cursor_.row == cell.row ? across : along);
        if (cursor_ == before) {
            throw std::runtime_error("the cursor's move was not announced:\n" + transcript_);
        }
    }
    return said;
}

} // namespace wonderland::test
