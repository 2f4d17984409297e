#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/games/registry.hpp"
#include "engine/level/class_set.hpp"
#include "engine/sums/sums.hpp"
#include "files/text_file.hpp"
#include "scenes/challenge/hand_out.hpp"
#include "scenes/challenge/scenes.hpp"
#include "scenes/overlay.hpp"
#include "scenes/topic_field.hpp"

#include <algorithm>

namespace wonderland {
namespace {

constexpr float challenge_form_width = 640;

enum class LevelSource { sums, pack, given };
constexpr std::array<std::string_view, 3> level_source_names{"Sums", "A pack", "Chosen"};

/// All that the form asks, as a job needs it.
struct ChallengeOrder {
    Challenge terms;
    std::string topics;
    int count = 0;
    std::vector<Listing> listings; ///< With none, it is of sums.

    [[nodiscard]] Result<Challenge> make() const {
        Challenge challenge = terms;
        for (const Listing& listing : listings) {
            challenge.add(*listing.level, read_text_file(listing.path).value_or(""));
        }
        return (listings.empty() ? challenge.add_sums(topics, count) : Result<void>{})
            .and_then([&] { return challenge.check(); })
            .map([&] { return std::move(challenge); });
    }
};

class SetChallengeForm final : public Overlay {
public:
    SetChallengeForm(go::SetChallenge start, std::string seed, Catalog& catalog,
                     std::filesystem::path folder, std::string& site, Jobs& jobs)
        : start_(std::move(start)), catalog_(catalog), folder_(std::move(folder)), site_(site),
          jobs_(jobs), terms_{.seed = std::move(seed)} {
        topics_ = start_.topics.empty() ? topics_ : start_.topics;
        source_ = start_.levels.empty() ? LevelSource::sums : LevelSource::given;
        refresh();
    }

    [[nodiscard]] std::string_view name() const override {
        return hand_out_ ? "Hand it out" : "Set a challenge";
    }
    [[nodiscard]] bool is_running() const override {
        return making_.is_pending() || catalog_.is_loading();
    }

    Transition update(Instant /*now*/) override {
        if (catalog_.catch_up()) {
            refresh();
        }
        return {};
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (auto done = making_.take()) {
            Result<Challenge>& made = *done;
            complaint_ = made ? "" : as_sentence(made.error());
            if (made) {
                hand_out_.emplace(std::move(*made), site_, folder_);
            }
        }
        form.begin_dialog(name(), challenge_form_width);
        return hand_out_ ? fill_ready(form) : fill_order(form);
    }

private:
    Transition fill_order(Form& form) {
        form.row({3, 2});
        bool sets = form.button(making_.is_pending() ? "Dealing…" : "Set it", Emphasis::primary);
        if (form.button("Mark results")) {
            return replace(go::Marks{});
        }
        if (!complaint_.empty()) {
            form.note(complaint_, Tone::bad);
        }
        sets |= form.field(phrase("Title: {}", usual_title_), terms_.title).entered;
        bool changed = fill_levels(form);
        form.row({1, 1});
        changed |= form.checkbox("Timed", terms_.is_timed);
        form.checkbox("Hints allowed", terms_.allows_hints);
        form.checkbox("Different boards for each player", terms_.has_twins);
        if (changed) {
            complaint_.clear();
            refresh();
        }
        if (sets && !making_.is_pending()) {
            make();
        }
        return {};
    }

    /// Says whether anything was changed.
    bool fill_levels(Form& form) {
        int source = static_cast<int>(source_);
        bool changed =
            form.tabs(std::span(level_source_names).first(start_.levels.empty() ? 2 : 3), source);
        source_ = static_cast<LevelSource>(source);
        if (source_ == LevelSource::sums) {
            changed |= topic_field_.fill(form, topics_);
            count_ = std::clamp(count_ + form.stepper("Levels", std::to_string(count_)), 1,
                                most_challenge_levels);
            return changed;
        }
        if (source_ == LevelSource::pack) {
            if (form.cycle("Game", all_games()[game_]->name, game_, count_of(all_games()))) {
                pack_ = 0;
                changed = true;
            }
            changed |= form.cycle("Pack", pack_title_, pack_, std::max(packs_, 1));
        }
        form.note(levels_note_);
        return changed;
    }

    Transition fill_ready(Form& form) {
        hand_out_->fill(form);
        form.rule();
        form.row({1, 1});
        if (form.button("Mark results")) {
            return push(go::Marks{});
        }
        return form.button("Done") ? pop() : Transition{};
    }

    void refresh() {
        listings_.clear();
        if (source_ == LevelSource::sums) {
            usual_title_ = value_of(level_of_sums(topics_), "title");
        } else if (source_ == LevelSource::given) {
            usual_title_ = start_.title.empty() ? start_.levels.front().title : start_.title;
            take(map_to_vector(start_.levels, [](const Level& level) {
                return Listing{.title = level.title, .level = level};
            }));
        } else {
            const auto packs = catalog_.packs_of(*all_games()[game_]);
            packs_ = count_of(packs);
            pack_ = pack_ < packs_ ? pack_ : 0;
            usual_title_ = pack_title_ = packs.empty() ? "None" : packs[pack_]->info.title;
            take(packs.empty() ? std::vector<Listing>{} : packs[pack_]->levels);
        }
        usual_title_ = shortened(printable(usual_title_), longest_challenge_title);
    }

    /// Those that can be played on these terms, with a note on the rest.
    void take(const std::vector<Listing>& offered) {
        std::string first_reason;
        for (const Listing& listing : offered) {
            auto fits = listing.level ? fit_challenge(*listing.level, terms_.is_timed)
                                      : failure("is broken");
            if (fits && count_of(listings_) == most_challenge_levels) {
                fits = failure("is beyond the first {}", most_challenge_levels);
            }
            if (fits) {
                listings_.push_back(listing);
            } else if (first_reason.empty()) {
                first_reason = fmt::format("{} {}", quote(listing.title), fits.error());
            }
        }
        levels_note_ = plural(count_of(listings_), "level") + ".";
        if (!first_reason.empty()) {
            levels_note_ +=
                fmt::format(" {} left out: {}.", offered.size() - listings_.size(), first_reason);
        }
    }

    void make() {
        if (source_ == LevelSource::sums ? trim(topics_).empty() : listings_.empty()) {
            complaint_ = source_ == LevelSource::sums ? "Choose a topic first."
                                                      : "Choose other levels first.";
            return;
        }
        ChallengeOrder order{terms_, topics_, count_, listings_};
        order.terms.title = trim(terms_.title).empty() ? usual_title_ : terms_.title;
        making_ = Task<Result<Challenge>>::of(
            jobs_, std::bind_front(&ChallengeOrder::make, std::move(order)));
    }

    go::SetChallenge start_;
    Catalog& catalog_;
    std::filesystem::path folder_;
    std::string& site_;
    Jobs& jobs_;

    Challenge terms_; ///< All but its levels.
    std::string usual_title_;
    LevelSource source_ = LevelSource::sums;
    std::string topics_{TopicField::usual};
    TopicField topic_field_;
    int count_ = usual_challenge_levels;
    int game_ = 0;
    int pack_ = 0;
    int packs_ = 0;
    std::string pack_title_;
    std::vector<Listing> listings_;
    std::string levels_note_;

    std::string complaint_;
    Task<Result<Challenge>> making_;
    std::optional<ChallengeHandOut> hand_out_;
};

} // namespace

ScenePtr set_challenge_form(go::SetChallenge start, std::string seed, Catalog& catalog,
                            std::filesystem::path folder, std::string& site, Jobs& jobs) {
    return std::make_unique<SetChallengeForm>(std::move(start), std::move(seed), catalog,
                                              std::move(folder), site, jobs);
}

} // namespace wonderland
