#include "engine/night/rule.hpp"

namespace wonderland {

void NightRule::apply(const Happening& now, NightPay& pay) const {
    for (const auto& [occasion, count, effect] : clauses) {
        const int times = count != nullptr && occasion == now.occasion ? count(now, pay) : 0;
        if (times > 0) {
            pay.tokens = (pay.tokens + times * effect.tokens) * effect.token_percent / 100;
            pay.time = (pay.time + times * std::chrono::seconds{effect.seconds}) *
                       effect.time_percent / 100;
            pay.shows_move = pay.shows_move || effect.shows_move;
            pay.loses_booth = pay.loses_booth || effect.loses_booth;
            pay.causes.push_back(this);
        }
    }
}

} // namespace wonderland
