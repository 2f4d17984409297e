#include "engine/games/search/nesting.hpp"

#include "engine/base/range.hpp"

namespace wonderland {

std::vector<std::optional<int>> find_hosts(std::span<const Series> targets,
                                           const Matcher& matcher) {
    std::vector<std::optional<int>> hosts(targets.size());
    for (int host = 0; host < count_of(targets); ++host) {
        const Line whole{{0, 0}, Direction::right, count_of(targets[host])};
        matcher.scan_line(Matrix::from_rows({targets[host]}), whole, [&](const Match& match) {
            if (hosts[match.target]) {
                // Its host holds those too.
                return Then::skip_those_inside;
            }
            if (match.line.length < whole.length || match.target > host) {
                hosts[match.target] = host;
            }
            return Then::go_on;
        });
    }
    return hosts;
}

} // namespace wonderland
