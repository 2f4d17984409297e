#pragma once

#include "files/catalog.hpp"
#include "games/registry.hpp"
#include "scenes/levels/level_card.hpp"
#include "scenes/scene.hpp"
#include "store/progress.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/pager.hpp"

#include <map>

namespace wonderland {

/// One game's packs, and the levels of the open pack. Nothing is locked.
class LevelSelectScene final : public Scene {
public:
    /// `latest` is the level file last played or opened, where the focus goes when it changes.
    LevelSelectScene(const Game& game, Catalog& catalog, const Progress& progress,
                     const std::filesystem::path& latest, std::filesystem::path bookmarks,
                     bool& relaxed);

    [[nodiscard]] std::string_view name() const override { return attraction_.game->name; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override;
    void reveal() override;
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    struct Item {
        enum class Kind { level, pack, more_levels, more_packs };
        Kind kind = Kind::level;
        int index = 0;

        friend bool operator==(Item, Item) = default;
    };
    struct ShelfState {
        PackListing shelf;
        std::vector<Record> records;
        std::vector<Medal> medals;
    };

    void read_shelves(const std::filesystem::path& wanted);
    void read_cards();
    Transition choose(Item item);
    [[nodiscard]] Transition print_pack() const;
    void show(int shelf, int level);
    void turn_levels(int by);
    void draw_pack(Canvas& canvas, Rect box, int index, bool focused) const;
    [[nodiscard]] const Listing* focused_listing() const;
    [[nodiscard]] bool is_on_endless_level() const;

    const Attraction& attraction_;
    Catalog& catalog_;
    Progress progress_;
    const std::filesystem::path& latest_;
    std::filesystem::path bookmarks_;
    bool& relaxed_;

    std::vector<ShelfState> shelves_;
    std::vector<std::string> under_way_; ///< The content ids of the levels with a bookmark.
    std::map<std::pair<int, int>, CardFacts> facts_; ///< By shelf and level.
    bool can_print_ = false;
    bool can_relax_ = false;
    int open_ = 0;
    Pager packs_;
    Pager levels_;
    Item focus_;
    bool is_untouched_ = true;

    Rect heading_;
    Rect details_;
    std::vector<Item> items_; ///< What each of the menu's boxes is.
    Menu menu_;
};

} // namespace wonderland
