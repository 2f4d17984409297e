#pragma once

#include "engine/night/map.hpp"

namespace wonderland {

/// What makes one Night harder than another.
struct NightTerms {
    std::string_view name;
    Millis start;          ///< On the clock.
    int allowance_percent; ///< Of its board's par, which a booth adds to the clock.
    int untimed_percent;   ///< Of the same, which it then takes off in an untimed Night.
    Millis miss_cost;
    int price_percent;
};
[[nodiscard]] const NightTerms& terms_of(Difficulty difficulty);

/// The rules of A Night at the Fair: the route, the clock, tokens and charms. It knows a board only
/// by its par and by what it is told of it, so a model can play it with no board at all.
///
///     shop → choosing → booth → paid → shop or choosing … → won
///                         └→ lost
///
/// `taken` is always the time spent so far at the booth.
class Night {
public:
    enum class Phase { shop, choosing, booth, paid, won, lost };

    static constexpr int most_charms = 8;
    static constexpr Millis time_for_sale{20'000};
    static constexpr Millis forfeit_cost{20'000};

    /// A booth that was entered.
    struct Visit {
        const NightBooth* booth = nullptr;
        int step = 0;
        bool has_twist = false;
        bool is_cleared = false;
        Millis taken{0};
    };
    struct Receipt {
        Occasion occasion = Occasion::entry;
        int visit = 0;
        NightPay pay;
    };

    Night(NightSettings settings, std::string_view seed);

    [[nodiscard]] const NightSettings& settings() const { return settings_; }
    [[nodiscard]] const NightMap& map() const { return *map_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    /// The one that is being chosen or played. In a shop, the next.
    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] std::span<const NightBooth> booths() const { return map()[step_]; }
    [[nodiscard]] Millis clock(Millis taken = {}) const;
    [[nodiscard]] int tokens() const { return tokens_; }
    /// Every token that was won, and after a win the seconds that were left.
    [[nodiscard]] int score() const;
    [[nodiscard]] const std::vector<const NightRule*>& charms() const { return charms_; }
    /// The boss and the twist of the booth entered last.
    [[nodiscard]] const std::vector<const NightRule*>& hazards() const { return hazards_; }
    [[nodiscard]] const std::vector<Visit>& route() const { return route_; }
    /// Of all that has paid or cost at a booth.
    [[nodiscard]] const std::vector<Receipt>& receipts() const { return receipts_; }
    /// The one that paid most, a second counting as a token, of those that a charm had a part in
    /// if any did. Null before the first find.
    [[nodiscard]] const Receipt* best_moment() const;

    // In a shop. The first gives away one charm, and the rest also sell time.

    [[nodiscard]] static bool has_shop_before(int step) { return step % 2 == 0; }
    [[nodiscard]] bool is_gift() const { return step_ == 0; }
    /// Null stands for time.
    [[nodiscard]] const std::vector<const NightRule*>& wares() const { return wares_; }
    [[nodiscard]] int price(const NightRule* ware) const;
    Result<void> buy(int ware);
    /// Leaves the shop, or a booth that has paid.
    void go_on();

    // While choosing.

    /// What entering would add to the clock. In an untimed Night it may be a cost.
    [[nodiscard]] Millis allowance(int booth, bool with_twist, Millis par) const;
    /// The part of that which an untimed Night takes off, in place of the time that passes.
    [[nodiscard]] Millis fee(Millis par) const;
    [[nodiscard]] int twist_bonus(const NightBooth& booth) const;
    void enter(int booth, bool with_twist, Millis par);

    // At a booth. Any of these may end it, or the Night.

    void find(Find found, bool is_final, Millis taken);
    /// `penalty` is what the game itself charges.
    void miss(Millis penalty, Millis taken);
    /// What help that is listed at this price would cost just now.
    [[nodiscard]] Millis hint_cost(Millis listed) const;
    void hint(Millis cost, bool shows_move, Millis taken);
    void clear(Millis taken);
    /// There is no prize, and no time is gained. A boss must be faced again.
    void forfeit(Millis taken);
    /// Call it when the clock has reached zero by running.
    void check_clock(Millis taken);

private:
    [[nodiscard]] Happening happening(Occasion occasion, Millis taken) const;
    [[nodiscard]] NightPay weigh(const Happening& now, NightPay pay) const;
    [[nodiscard]] NightPay begin_visit(int booth, bool with_twist, Millis par);
    void settle(const Happening& now, NightPay pay, Millis taken);
    void end_visit(Phase next, Millis taken);
    [[nodiscard]] bool can_take(const NightRule* charm) const;
    void take(const NightRule* charm);
    void open_shop();

    NightSettings settings_;
    std::string seed_;
    std::shared_ptr<const NightMap> map_;
    Phase phase_ = Phase::shop;
    int step_ = 0;
    Millis bank_; ///< The clock, before the time taken at this booth comes off it.
    int tokens_ = 0;
    int tokens_won_ = 0;
    int times_bought_ = 0;
    std::vector<const NightRule*> charms_;
    std::vector<const NightRule*> hazards_;
    std::vector<const NightRule*> wares_;
    std::vector<Visit> route_;
    std::vector<Receipt> receipts_;

    Happening so_far_; ///< Holds the counts, and what is fixed for the visit.
    Millis clock_at_entry_{0};
    Millis found_at_{0};
    Find last_find_;
};

} // namespace wonderland
