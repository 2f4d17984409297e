#include "engine/night/words.hpp"

#include "engine/base/text.hpp"

namespace wonderland {

std::string signed_seconds(Millis time) {
    return fmt::format("{}{} s", time < Millis{0} ? "−" : "+",
                       round<std::chrono::seconds>(abs(time)).count());
}

std::string words_of(const NightPay& pay) {
    std::vector<std::string> parts;
    if (pay.tokens != 0) {
        parts.push_back((pay.tokens < 0 ? "−" : "+") + plural(std::abs(pay.tokens), "token"));
    }
    if (pay.time != Millis{0}) {
        parts.push_back(signed_seconds(pay.time));
    }
    const std::string causes = join(map_to_vector(pay.causes, &NightRule::name), ", ");
    return join(parts, ", ") + (parts.empty() || causes.empty() ? "" : ": ") + causes;
}

std::string words_of(const NightBooth::Prize& prize) {
    if (prize.charm != nullptr) {
        return fmt::format("the {} charm", prize.charm->name);
    }
    return prize.tokens > 0 ? plural(prize.tokens, "token") : format_seconds(prize.time) + " s";
}

std::string words_of(const NightRule& rule) {
    return fmt::format("{}: {}", rule.name, rule.words);
}

std::string best_moment_of(const Night& night) {
    const Night::Receipt* best = night.best_moment();
    if (best == nullptr) {
        return {};
    }
    const Night::Visit& visit = night.route()[best->visit];
    const char* what = best->occasion == Occasion::find ? "A find in" : "Clearing";
    return fmt::format("{} {} at booth {} gave {}.",
                       best->occasion == Occasion::time_up ? "A rescue in" : what,
                       visit.booth->game->name, visit.step + 1, words_of(best->pay));
}

} // namespace wonderland
