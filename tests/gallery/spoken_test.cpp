#include "app/listener.hpp"
#include "gallery/inspect.hpp"

namespace wonderland::test {
namespace {

std::vector<std::string> faults_in_words(Park& park) {
    std::vector<std::string> faults;
    park.stage().listen(false);
    Listener ear(park);
    if (matches_in(ear.hear(), "([.!?])( |$)").size() < 3) {
        faults.emplace_back("it says no more than its name and the key that reads it");
    }
    if (!ear.hear().empty()) {
        faults.emplace_back("it says something again, though nothing has changed");
    }
    if (park.stage().top().typing() != Typing::any_key && ear.press("F7").empty()) {
        faults.emplace_back("the key that reads the board says nothing");
    }
    return faults;
}

TEST_CASE("Every screen has words of its own, and says them once") {
    inspect_gallery({}, Park::size, faults_in_words);
}

} // namespace
} // namespace wonderland::test
