#include "gallery/exhibits.hpp"
#include "support/marked_class.hpp"

namespace wonderland::test {
namespace {

/// A class's results, one of them cut off, with a second attempt.
void open_marks(Park& park) {
    static const std::string thread = [] {
        constexpr int levels = 10;
        const Challenge challenge = sums_challenge(levels);
        std::string text = result_link({.name = "Noor"}, challenge).substr(0, 200) + "\n\n";
        for (int index = 0; index < 20; ++index) {
            text += result_text(pupil_of_class(index, levels), challenge);
        }
        Pupil again = pupil_of_class(1, levels);
        again.attempt = 2;
        again.pace = Millis{1111};
        return text + result_text(again, challenge);
    }();
    park.go(go::Marks{.pasted = thread});
}

Exhibit marks_after(std::string name, std::string_view button) {
    return {std::move(name), [button](Park& park) {
                open_marks(park);
                park.click_on(button);
            }};
}

} // namespace

std::vector<Exhibit> marks_exhibits() {
    return {
        {"empty", [](Park& park) { park.go(go::Marks{}); }},
        {"by-level", open_marks},
        marks_after("by-question", "By question"),
        marks_after("hardest", "Hardest"),
        marks_after("refused", "Refused: 1"),
        marks_after("entry", "Ada"),
        marks_after("export", "CSV"),
    };
}

} // namespace wonderland::test
