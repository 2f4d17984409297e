#include "scenes/levels/high_scores_scene.hpp"

#include "files/run_files.hpp"
#include "games/registry.hpp"
#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/icons.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace wonderland {
namespace {

constexpr Point widest_stage{1160, extent::tallest};
constexpr float side_width = 240;
constexpr float side_share = 0.24F;
constexpr float save_width = 84;
constexpr int usual_rows = HighScores::places + 1;
constexpr int large_rows = 6;
constexpr std::array podium{Medal::gold, Medal::silver, Medal::bronze};

/// Shares of a row.
namespace column {
constexpr float place = 0.08F;
constexpr float mark = 0.15F;
constexpr float score = 0.19F;
constexpr float date = 0.22F;
} // namespace column

std::string local_day(WallTime time) {
    return fmt::format("{:%Y-%m-%d}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

/// The nearest step up from the viewer's latest play.
std::string challenge_of(std::vector<HighScore> scores) {
    std::erase_if(scores, [](const HighScore& entry) { return entry.place == 0; });
    if (scores.empty() || scores.front().score == 0) {
        return "The top place is there for the taking!";
    }
    const auto latest = std::ranges::find(scores, true, &HighScore::is_latest);
    if (latest == scores.end()) {
        return fmt::format("{} is the score to beat. Your turn!", scores.front().score);
    }
    if (latest == scores.begin()) {
        return "Top of the table! Can you go higher still?";
    }
    const HighScore& above = *std::prev(latest);
    return fmt::format("{} more would have taken place {}.", above.score - latest->score + 1,
                       std::ranges::find(scores, above.score, &HighScore::score)->place);
}

} // namespace

HighScoresScene::HighScoresScene(Listing listing, PlayerData player)
    : listing_(std::move(listing)), player_(std::move(player)) {
    reveal();
}

void HighScoresScene::reveal() {
    const auto scores = player_.high_scores().table(listing_.content_id, player_.account.id);
    rows_.clear();
    for (const HighScore& entry : scores) {
        rows_.push_back({entry, local_day(entry.finished)});
    }
    pager_.count = count_of(rows_);
    challenge_ = challenge_of(scores);
    news_ =
        rows_.empty() ? "" : "Choose a play to watch it, or save its replay as a file to share.";
}

void HighScoresScene::arrange(const Viewport& viewport) {
    Rect stage = viewport.stage().at_most(viewport.roomy(widest_stage.x), widest_stage.y);
    stage.cut_bottom(space::xs);
    host_ = stage.cut_right(std::min(viewport.roomy(side_width), stage.w * side_share), space::l);
    heading_ = cut_heading(viewport, stage);
    panel_ = stage;

    const int per_page = viewport.has_large_text() ? large_rows : usual_rows;
    if (std::exchange(pager_.per_page, per_page) != per_page) {
        const auto latest =
            std::ranges::find_if(rows_, [](const Row& row) { return row.entry.is_latest; });
        pager_.turn_to(latest != rows_.end() ? static_cast<int>(latest - rows_.begin()) : 0);
    }

    items_.clear();
    std::vector<Rect> boxes;
    const auto add = [&](Item item, Rect box) {
        items_.push_back(item);
        boxes.push_back(box);
    };
    host_.cut_top(panel_.y - host_.y);
    add({Item::Kind::play}, host_.cut_top(viewport.roomy(extent::control), space::m));
    if (pager_.pages() > 1) {
        add({Item::Kind::more}, host_.cut_top(extent::control, space::m));
    }
    Rect table = panel_.inset(space::m, space::m - space::xs);
    news_box_ = table.cut_bottom(viewport.roomy(2 * type::caption + space::xs), space::xs);
    const int slots = std::max(std::min(per_page, HighScores::places), pager_.shown());
    for (int slot = 0; slot < pager_.shown(); ++slot) {
        Rect line = table.row(slot, slots, space::xs + space::hair);
        const Rect save = line.cut_right(viewport.roomy(save_width), space::s);
        add({Item::Kind::watch, pager_.first() + slot}, line);
        add({Item::Kind::save, pager_.first() + slot}, save);
    }
    menu_.arrange(std::move(boxes));
}

Transition HighScoresScene::handle(const Input& input) {
    if (input.is(Action::back)) {
        return pop();
    }
    if (input.is(Action::restart)) {
        return choose({Item::Kind::play});
    }
    const auto chosen = menu_.handle(input);
    return chosen ? choose(items_[*chosen]) : Transition{};
}

Transition HighScoresScene::choose(Item item) {
    switch (item.kind) {
    case Item::Kind::play:
        return replace(go::Play{listing_});
    case Item::Kind::more:
        pager_.turn(1);
        break;
    case Item::Kind::watch: {
        auto replay = replay_in(item.row);
        if (replay) {
            return push(go::Watch{std::make_shared<const Replay>(std::move(*replay))});
        }
        news_ = tl::unexpected(replay.error());
        break;
    }
    case Item::Kind::save:
        news_ =
            replay_in(item.row)
                .and_then([&](const Replay& replay) { return save_replay(player_.home(), replay); })
                .map([](const auto& file) { return fmt::format("Saved as {}", file.string()); });
        break;
    }
    return {};
}

Result<Replay> HighScoresScene::replay_in(int row) const {
    if (rows_[row].entry.place == 0) {
        return failure("That score was imported, and no replay bears it out. Only you see it.");
    }
    Diagnostics diagnostics;
    if (auto replay =
            read_replay(player_.high_scores().replay_text(rows_[row].entry.play), diagnostics)) {
        return std::move(*replay);
    }
    return failure("That replay can't be played: {}", diagnostics.first_error().message);
}

void HighScoresScene::draw(Canvas& canvas, Instant /*now*/) const {
    const Theme& theme = canvas.theme();
    const Game& game = *listing_.level->game;
    draw_heading(canvas, heading_, listing_.title, "High scores on this machine",
                 theme.accent(attraction_of(game).accent));
    draw_panel(canvas, panel_);
    if (rows_.empty()) {
        draw_paragraph(canvas, "Nobody has a score here yet.", panel_.inset(space::l),
                       {type::label, theme.muted});
    }
    for (int index = 0; index < count_of(items_); ++index) {
        const auto [kind, row] = items_[index];
        const Rect box = menu_.box(index);
        const bool focused = index == menu_.focus();
        if (kind == Item::Kind::watch) {
            draw_row(canvas, box, rows_[row], focused);
        } else if (kind == Item::Kind::save) {
            draw_button(canvas, box, "", Emphasis::plain, focused);
            draw_text(canvas, "Save", box.inset(space::s, space::hair),
                      {type::caption, theme.text});
        } else if (kind == Item::Kind::play) {
            draw_button(canvas, box, "Play", Emphasis::primary, focused);
        } else {
            draw_button(canvas, box, phrase("More ({} of {})", pager_.page + 1, pager_.pages()),
                        Emphasis::plain, focused);
        }
    }
    draw_news(canvas, news_box_, news_);
    draw_host(canvas, host_, Mood::wink, challenge_);
}

void HighScoresScene::draw_row(Canvas& canvas, Rect box, const Row& row, bool focused) const {
    const Theme& theme = canvas.theme();
    const HighScore& entry = row.entry;
    const Color color = entry.is_latest ? theme.ink : theme.text;
    if (entry.is_latest) {
        canvas.box(box, radius::control, theme.accent(attraction_of(*listing_.level->game).accent));
        if (focused) {
            draw_focus_ring(canvas, box, radius::control);
        }
    } else {
        draw_button(canvas, box, "", Emphasis::plain, focused);
    }
    Rect rest = box.inset(space::s, space::hair);
    const float width = rest.w;
    const Rect place = rest.cut_left(width * column::place, space::s);
    if (entry.place == 0) {
        draw_text(canvas, "–", place, {type::body, color});
    } else if (entry.place <= count_of(podium) && entry.score > 0) {
        draw_medal(canvas, place.center(), std::min(place.w, place.h), podium[entry.place - 1]);
    } else {
        draw_text(canvas, std::to_string(entry.place), place, {type::body, color});
    }
    draw_text(canvas, row.date, rest.cut_right(width * column::date, space::s),
              {type::caption, color, Align::right});
    draw_text(canvas, std::to_string(entry.score), rest.cut_right(width * column::score, space::s),
              {type::label, color, Align::right, Face::timer});
    if (entry.is_latest || entry.was_paused || entry.place == 0) {
        constexpr std::array marks{"Unverified", "Paused", "Latest", "Latest, paused"};
        draw_paragraph(
            canvas, marks[entry.place == 0 ? 0 : 2 * int{entry.is_latest} + int{entry.was_paused}],
            rest.cut_right(width * column::mark, space::s), {type::caption, color, Align::right});
    }
    draw_text(canvas, entry.player, rest, {type::body, color, Align::left});
}

std::vector<KeyHint> HighScoresScene::key_hints() const {
    const bool is_on_row = !items_.empty() && items_[menu_.focus()].kind == Item::Kind::watch;
    return {{Action::confirm, is_on_row ? "Watch" : "Choose"},
            {Action::restart, "Play"},
            {Action::back, "Back"}};
}

} // namespace wonderland
