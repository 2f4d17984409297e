#include "games/night/choices.hpp"

#include "engine/base/text.hpp"
#include "engine/night/words.hpp"
#include "games/registry.hpp"
#include "ui/board/upright.hpp"
#include "ui/render/text.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace wonderland {
namespace {

constexpr float widest_card = 300;
constexpr float tallest_cards = 460;
constexpr float card_awning = 26;
constexpr float card_sign = 56;
constexpr float twist_height = 84;
constexpr std::array skill_names{"looking", "logic", "number"};

// In an upright window.
constexpr float tallest_low_card = 190;
constexpr float twist_share = 0.34F;
constexpr float low_card_line = 21;

/// One of `count` columns, or in an upright window rows, in the middle of the area.
Rect card_place(const Viewport& viewport, Rect area, int index, int count) {
    return viewport.is_upright()
               ? area.at_most(area.w, tallest_low_card * to_float(count))
                     .row(index, count, space::s)
               : area.at_most(widest_card * to_float(count), area.h).column(index, count, space::m);
}

} // namespace

void NightChoices::arrange(const Viewport& viewport, Rect area,
                           std::span<const NightStrip::Badge> badges) {
    items_.clear();
    if (viewport.is_upright()) {
        heading_box_ = area.cut_top(type::heading);
        subheading_box_ = area.cut_top(sparing(viewport, 2 * low_card_line), space::xs);
    } else {
        heading_box_ = area.cut_top(type::heading + space::m);
        subheading_box_ = area.cut_top(viewport.roomy(type::body + space::m), space::s);
        area.h = std::min(area.h, viewport.roomy(tallest_cards));
    }
    night_.phase() == Night::Phase::shop ? add_wares(viewport, area) : add_booths(viewport, area);
    for (const NightStrip::Badge& badge : badges) {
        items_.push_back(
            {.kind = Item::Kind::badge, .box = badge.box, .coaching = words_of(*badge.rule)});
    }
    menu_.arrange(map_to_vector(items_, &Item::box));
}

void NightChoices::add_booths(const Viewport& viewport, Rect area) {
    const int step = night_.step();
    const int act = step / steps_in_act;
    const NightRule& boss = *night_.map()[(act + 1) * steps_in_act - 1].front().boss;
    const auto booths = night_.booths();
    const bool is_boss = booths.front().boss != nullptr;
    heading_ = is_boss ? fmt::format("Face {}", boss.name)
                       : fmt::format("Act {}: pick booth {} of {}", act + 1, step + 1, night_steps);
    subheading_ = is_boss ? std::string(boss.words)
                          : fmt::format("Later, at booth {}, waits {}", (act + 1) * steps_in_act,
                                        words_of(boss));

    const Rect twists = viewport.is_upright()
                            ? area.cut_right(area.w * twist_share, upright_gap)
                            : area.cut_bottom(std::min(viewport.roomy(twist_height), area.h / 3),
                                              space::s + space::xs);
    for (int place = 0; const NightBooth& booth : booths) {
        const Attraction& attraction = attraction_of(*booth.game);
        const bool twisted = has_twist_[place];
        const Millis gain = night_.allowance(place, twisted, state_.par_at(place));
        Item card{.box = card_place(viewport, area, place, count_of(booths)),
                  .move = night_enter_move(place, twisted),
                  .accent = attraction.accent,
                  .sign = split(attraction.sign, " "),
                  .title = std::string(booth.game->name),
                  .subtitle =
                      fmt::format("{} · {}", booth.board->name,
                                  skill_names[static_cast<std::size_t>(booth.board->skill)]),
                  .words = std::string(booth.board->rule),
                  .terms = {"Clock " + signed_seconds(gain), "Prize: " + words_of(booth.prize)}};
        if (twisted) {
            card.terms[1] += fmt::format(" +{}", night_.twist_bonus(booth));
            card.terms[1] += booth.prize.tokens > 0 ? "" : " tokens";
        }
        card.coaching = coaching_on(booth, gain, state_.par_at(place));
        if (viewport.has_large_text()) {
            // The card has no room for the rule, so the host tells it.
            const std::string rule = std::exchange(card.words, {});
            card.coaching = booth.prize.charm != nullptr ? words_of(*booth.prize.charm) : rule;
        }
        items_.push_back(std::move(card));
        ++place;
    }
    for (int place = 0; const NightBooth& booth : booths) {
        items_.push_back(
            {.kind = Item::Kind::twist,
             .box = card_place(viewport, twists, place, count_of(booths)),
             .booth = place,
             .title = fmt::format("{}: +{}", viewport.is_upright() ? "Twist" : "Extra twist",
                                  night_.twist_bonus(booth)),
             .words = words_of(*booth.twist),
             .coaching = fmt::format("Take this twist, and the prize grows by {} tokens.",
                                     night_.twist_bonus(booth))});
        ++place;
    }
}

std::string NightChoices::coaching_on(const NightBooth& booth, Millis gain, Millis par) const {
    if (night_.clock() + gain <= Millis{0}) {
        return "It takes more time than you have!";
    }
    if (booth.prize.charm != nullptr) {
        return words_of(*booth.prize.charm);
    }
    const auto seconds = [](Millis time) { return round<std::chrono::seconds>(time).count(); };
    const auto fee = seconds(night_.fee(par));
    return fmt::format(
        "{} A find here is {}.",
        night_.settings().is_untimed
            ? fmt::format("It gives {} s and takes {} s, however long you think.",
                          seconds(gain) + fee, fee)
            : fmt::format("A practiced player needs {} s. What you save is kept.", seconds(par)),
        booth.game->night->find);
}

void NightChoices::add_wares(const Viewport& viewport, Rect area) {
    const bool is_gift = night_.is_gift();
    heading_ = is_gift ? "Pick a charm, on the house" : "The charm shop";
    if (is_gift) {
        subheading_ =
            night_.settings().is_untimed
                ? "Then clear twelve booths. The clock doesn't run, but each takes a fee from it."
                : "Then clear twelve booths before your clock runs out.";
    } else {
        subheading_ = fmt::format(
            "You have {} to spend, and {} of the {} charms that you can carry.",
            plural(night_.tokens(), "token"), night_.charms().size(), Night::most_charms);
    }
    const Rect last_row = area.cut_bottom(viewport.pressable(viewport.roomy(extent::control)),
                                          viewport.is_upright() ? space::s : space::m);
    for (int place = 0; const NightRule* charm : night_.wares()) {
        const int price = night_.price(charm);
        const auto shelf = std::ranges::find(stock_, charm) - stock_.begin();
        Item card{.box = card_place(viewport, area, static_cast<int>(shelf), count_of(stock_)),
                  .move = night_buy_move(place),
                  .accent = charm != nullptr ? Accent::violet : Accent::teal,
                  .sign = {charm != nullptr ? charm->sign : "+"},
                  .title = std::string(charm != nullptr ? charm->name : "More time"),
                  .words = charm != nullptr ? std::string(charm->words)
                                            : fmt::format("Puts {} s on the clock.",
                                                          format_seconds(Night::time_for_sale)),
                  .terms = {"", is_gift ? "Free" : plural(price, "token")},
                  .is_too_dear = price > night_.tokens()};
        card.coaching = charm != nullptr ? "A charm lasts all night, and works with your others. "
                                           "Finds pay tokens, which buy more."
                                         : "It costs a little more each time.";
        if (const auto bought = Night(night_).buy(place); !bought) {
            card.coaching = bought.error();
        }
        items_.push_back(std::move(card));
        ++place;
    }
    if (!is_gift) {
        items_.push_back({.kind = Item::Kind::button,
                          .box = last_row.at_most(widest_card, last_row.h),
                          .move = Move(night_on_move),
                          .title = "Walk on",
                          .coaching = "Tokens that you don't spend are kept."});
    }
}

std::optional<Move> NightChoices::handle(const Input& input) {
    const auto chosen = menu_.handle(input);
    if (!chosen) {
        return std::nullopt;
    }
    const Item& item = items_[*chosen];
    const auto* pointer = input.as<PointerInput>();
    const bool needs_two =
        pointer != nullptr && pointer->is_finger && item.kind == Item::Kind::card;
    if (std::exchange(tapped_, std::nullopt) != chosen && needs_two) {
        tapped_ = chosen;
        return std::nullopt;
    }
    if (item.kind == Item::Kind::twist) {
        has_twist_[item.booth] = !has_twist_[item.booth];
    }
    return item.move.empty() ? std::nullopt : std::optional(item.move);
}

std::vector<KeyHint> NightChoices::key_hints() const {
    constexpr std::array labels{"Choose", "Switch", "Walk on"};
    const auto kind = items_[menu_.focus()].kind;
    return kind == Item::Kind::badge
               ? std::vector<KeyHint>{}
               : std::vector<KeyHint>{{Action::confirm, labels[static_cast<std::size_t>(kind)]}};
}

std::vector<Point> NightChoices::pointer_path(std::string_view move) const {
    for (int place = 0; const Item& item : items_) {
        if (item.move == move || move == night_enter_move(place++, true)) {
            return {item.box.center()};
        }
    }
    return {};
}

void NightChoices::draw(Canvas& canvas, bool has_focus) const {
    const Theme& theme = canvas.theme();
    const bool awaits_tap = tapped_ == menu_.focus();
    draw_text(canvas, awaits_tap ? "Tap it again to choose it" : std::string_view(heading_),
              heading_box_, {type::heading, awaits_tap ? theme.brand : theme.text});
    draw_paragraph(canvas, subheading_, subheading_box_, {type::body, theme.text});
    for (int index = 0; const Item& item : items_) {
        const bool focused = index++ == menu_.focus() && has_focus;
        if (item.kind == Item::Kind::card) {
            canvas.viewport().is_upright() ? draw_low_card(canvas, item, focused)
                                           : draw_card(canvas, item, focused);
        } else if (item.kind == Item::Kind::twist) {
            draw_twist(canvas, item, focused);
        } else if (item.kind == Item::Kind::button) {
            draw_button(canvas, item.box, item.title, Emphasis::primary, focused);
        } else if (focused) {
            draw_focus_ring(canvas, item.box, item.box.h);
        }
    }
}

/// A booth's terms go under its words, and a ware's price beside its name.
void NightChoices::draw_low_card(Canvas& canvas, const Item& card, bool focused) {
    const Theme& theme = canvas.theme();
    const Color accent = theme.accent(card.accent);
    wonderland::draw_card(canvas, card.box, radius::control, std::nullopt, focused);
    Rect rest = card.box.inset(upright_gap);
    canvas.box(rest.cut_left(space::xs, upright_gap), space::xs, accent);
    const float line = sparing(canvas.viewport(), low_card_line);
    const bool is_booth = !card.subtitle.empty();
    Rect top = rest.cut_top(line + space::hair);
    const Rect beside = top.cut_right(top.w * 0.44F, space::xs);
    draw_text(canvas, card.title, top, {type::label, theme.text, Align::left});
    draw_text(canvas, card.terms[is_booth ? 0 : 1], beside,
              {type::body, is_booth || card.is_too_dear ? theme.muted : theme.brand, Align::right});
    if (is_booth) {
        draw_text(canvas, card.subtitle, rest.cut_top(line),
                  {type::caption, theme.lettering(accent), Align::left});
        draw_text(canvas, card.terms[1], rest.cut_bottom(line),
                  {type::body, theme.brand, Align::left});
    }
    draw_paragraph(canvas, card.words, rest, {type::caption, theme.text, Align::left});
}

void NightChoices::draw_card(Canvas& canvas, const Item& card, bool focused) {
    const Theme& theme = canvas.theme();
    const Viewport& viewport = canvas.viewport();
    const Color accent = theme.accent(card.accent);
    wonderland::draw_card(canvas, card.box, radius::panel, std::nullopt, focused);
    Rect rest = card.box;
    draw_awning(canvas, rest.cut_top(card_awning), accent);
    rest = rest.inset(space::s + space::xs);
    if (!viewport.has_large_text()) {
        draw_tiles(canvas, rest.cut_top(std::min(card_sign, rest.h / 6), space::s), card.sign,
                   accent);
    }
    const float line = std::min(viewport.roomy(type::label + space::xs), rest.h / 4);
    draw_text(canvas, card.title, rest.cut_top(line), {type::label, theme.text});
    if (!card.subtitle.empty()) {
        draw_text(canvas, card.subtitle, rest.cut_top(line),
                  {type::caption, theme.lettering(accent)});
    }
    draw_text(canvas, card.terms[1], rest.cut_bottom(line),
              {type::body, card.is_too_dear ? theme.muted : theme.brand});
    if (!card.terms[0].empty()) {
        draw_text(canvas, card.terms[0], rest.cut_bottom(line), {type::body, theme.text});
    }
    draw_paragraph(canvas, card.words, rest,
                   {card.terms[0].empty() ? type::body : type::caption, theme.text});
}

void NightChoices::draw_twist(Canvas& canvas, const Item& twist, bool focused) const {
    const Theme& theme = canvas.theme();
    const bool is_upright = canvas.viewport().is_upright();
    const bool is_on = has_twist_[twist.booth];
    const Color color = is_on ? theme.ink : theme.text;
    wonderland::draw_card(canvas, twist.box, radius::control,
                          is_on ? std::optional(theme.accent(Accent::orange)) : std::nullopt,
                          focused);
    Rect rest = twist.box.inset(is_upright ? space::s : space::s + space::xs, space::s);
    Rect top = rest.cut_top(is_upright ? low_card_line : rest.h * 0.36F);
    const Rect check = top.cut_left(type::body, space::s).at_most(type::body, type::body);
    canvas.outline(check, space::xs, stroke::thin, color);
    if (is_on) {
        draw_tick(canvas, check.center(), check.w * 0.7F, color);
    }
    draw_token(canvas, top.cut_right(type::body, space::xs).center(), type::body);
    draw_text(canvas, twist.title, top, {type::caption, color, Align::left});
    draw_paragraph(canvas, twist.words, rest, {type::caption, color, Align::left});
}

} // namespace wonderland
