#pragma once

#include "files/catalog.hpp"
#include "files/drafts.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// The way into the workshop: recover unsaved work, start a level, or open one's own.
class WorkshopMenu final : public Overlay {
public:
    WorkshopMenu(const Drafts& drafts, const Catalog& catalog);

    [[nodiscard]] std::string_view name() const override { return "Make a level"; }
    Transition fill(Form& form, Instant now) override;

private:
    struct Unsaved {
        Work work;
        std::string label;
    };

    Transition fill_unsaved(Form& form);

    const Drafts& drafts_;
    std::vector<Unsaved> unsaved_;
    std::vector<Listing> own_levels_; ///< The last written first.
    bool has_more_ = false;
    std::string complaint_;
};

} // namespace wonderland
