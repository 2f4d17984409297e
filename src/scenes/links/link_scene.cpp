#include "engine/share/levels.hpp"
#include "engine/speedrun/board_code.hpp"
#include "files/categories.hpp"
#include "platform/exchange.hpp"
#include "scenes/link_offer.hpp"
#include "scenes/links/scenes.hpp"
#include "scenes/overlay.hpp"
#include "scenes/speedrun/sharing.hpp"
#include "scenes/speedrun/timed_daily.hpp"

namespace wonderland {
namespace {

using ReadLink = Result<LinkVisit>;

ReadLink visit_of_levels(const SharedLevels& read) {
    LinkVisit visit;
    visit.title = read.title;
    visit.levels = map_to_vector(read.levels, [](const Level& level) { return list_level(level); });
    return visit;
}

ReadLink visit_of_replay(std::string_view text) {
    Diagnostics diagnostics;
    auto replay = read_replay(text, diagnostics);
    if (!replay) {
        return failure("the replay in this link was refused: {}",
                       diagnostics.first_error().message);
    }
    if (replay->player.empty()) {
        replay->player = "A friend";
    }
    LinkVisit visit;
    visit.title = replay->course.category.title();
    visit.replay = std::make_shared<const Replay>(std::move(*replay));
    return visit;
}

ReadLink visit_of_board(const FreeBoard& board) {
    LinkVisit visit;
    visit.title = fmt::format("{}: {}", board.kind.game->name, board.kind.name());
    visit.board = board;
    return visit;
}

ReadLink visit_of_race(const go::Race& race) {
    LinkVisit visit;
    visit.title = shown_name(race.category);
    visit.race = race;
    return visit;
}

class LinkScene final : public Overlay {
public:
    LinkScene(Result<Shared> shared, Catalog& catalog, std::filesystem::path shipped_levels,
              Jobs& jobs, bool is_signed_in)
        : catalog_(catalog), shipped_levels_(std::move(shipped_levels)),
          way_out_(is_signed_in ? "Close" : "Go to the park") {
        if (!shared) {
            complaint_ = as_sentence(shared.error());
            return;
        }
        shared_ = std::move(*shared);
        if (shared_.kind == Shared::Kind::replay) {
            reading_ = Task<ReadLink>::of(jobs, std::bind_front(visit_of_replay, shared_.text));
        } else if (shared_.kind == Shared::Kind::levels) {
            // A stranger's levels may take long, so the job ends once the scene has been left.
            reader_ = std::make_shared<SharedLevelsReader>(shared_.text);
            reading_ = Task<ReadLink>::in_steps(jobs, [weak = std::weak_ptr(reader_)] {
                const auto reader = weak.lock();
                const auto read = reader ? reader->step() : Result<SharedLevels>{};
                return read ? std::optional(read->and_then(visit_of_levels)) : std::nullopt;
            });
        }
    }

    [[nodiscard]] std::string_view name() const override {
        return complaint_.empty() ? "Opening the link" : "This link can't be opened";
    }
    [[nodiscard]] bool is_running() const override { return complaint_.empty(); }
    [[nodiscard]] bool takes_paste() const override { return true; }

    Transition handle(const Input& input) override {
        const auto* pasted = input.as<Pasted>();
        return pasted != nullptr ? replace(go::Link{pasted->text}) : Overlay::handle(input);
    }

    Transition fill(Form& form, Instant /*now*/) override {
        if (auto read = complaint_.empty() ? take_visit() : std::nullopt) {
            if (*read) {
                (*read)->shared = shared_;
                return replace(go::Visit{std::make_shared<LinkVisit>(std::move(**read))});
            }
            complaint_ = as_sentence(read->error());
        }
        form.begin_dialog(name());
        if (!complaint_.empty()) {
            form.text(complaint_, Tone::bad);
            form.note("Whoever sent it can send it again, or save it as a page and attach that.");
            if (form.button("Paste a link", Emphasis::primary)) {
                request_paste();
            }
        }
        return form.button(way_out_) ? pop() : Transition{};
    }

private:
    [[nodiscard]] std::optional<ReadLink> take_visit() {
        if (shared_.kind != Shared::Kind::board) {
            return reading_.take();
        }
        // Only a board's code has a dot. That of a run names levels that must be installed.
        const auto board = read_board_code(shared_.text);
        if (board || shared_.text.find('.') != std::string::npos) {
            return board.and_then(visit_of_board);
        }
        catalog_.catch_up();
        if (catalog_.is_loading()) {
            return std::nullopt;
        }
        return race_of_code(shared_.text, list_categories(catalog_, shipped_levels_))
            .and_then(visit_of_race);
    }

    Catalog& catalog_;
    std::filesystem::path shipped_levels_;
    std::string_view way_out_;
    Shared shared_;
    std::shared_ptr<SharedLevelsReader> reader_;
    Task<ReadLink> reading_;
    std::string complaint_;
};

} // namespace

ScenePtr link_scene(Result<Shared> shared, Catalog& catalog, std::filesystem::path shipped_levels,
                    Jobs& jobs, bool is_signed_in) {
    return std::make_unique<LinkScene>(std::move(shared), catalog, std::move(shipped_levels), jobs,
                                       is_signed_in);
}

} // namespace wonderland
