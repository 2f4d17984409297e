#pragma once

#include "files/catalog.hpp"
#include "files/workbench.hpp"
#include "scenes/menus/overlays.hpp"

namespace wonderland {

/// The way into the workshop: recover unsaved work, start a level, or open one's own.
class WorkshopDoor final : public Overlay {
public:
    WorkshopDoor(const Workbench& workbench, const Catalog& catalog);

    [[nodiscard]] std::string_view name() const override { return "Make a level"; }
    Transition fill(Form& form, Instant now) override;

private:
    struct Unsaved {
        Work work;
        std::string label;
    };

    Transition fill_unsaved(Form& form);

    const Workbench& workbench_;
    std::vector<Unsaved> unsaved_;
    std::vector<Listing> own_levels_; ///< The last written first.
    bool has_more_ = false;
    std::string complaint_;
};

} // namespace wonderland
