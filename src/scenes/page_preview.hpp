#pragma once

#include "engine/base/result.hpp"
#include "files/print/page.hpp"
#include "platform/input.hpp"
#include "platform/jobs.hpp"
#include "ui/render/canvas.hpp"
#include "ui/render/image.hpp"

#include <memory>

namespace wonderland {

/// Shows a page as it will print. A job makes the page and its pixels, one job at a time, and the
/// last page stays on show meanwhile.
///
/// Its scene calls `arrange`, `update` and `draw` from its own, and is running while this is busy.
class PagePreview {
public:
    /// It is called in a job, so it must own all that it uses.
    using MakePage = std::function<Result<print::Page>()>;

    explicit PagePreview(Jobs& jobs) : jobs_(jobs) {}

    /// Of several that are asked for during one job, only the last is made.
    void show(MakePage make) { wanted_ = std::move(make); }

    /// Cuts the form's place, which has this share of the width. Upright, it is below the page.
    [[nodiscard]] Rect cut_form(const Viewport& viewport, Rect& stage, float share) const;
    /// A press on the page gives it most of an upright window, or takes that back.
    void handle(const Input& input);
    void arrange(const Viewport& viewport, Rect area);
    void update();
    /// The page, as large as the area allows, or else why there is none.
    void draw(Canvas& canvas) const;

    [[nodiscard]] bool is_busy() const { return wanted_ || making_.is_pending(); }
    /// Why the last page could not be made. Empty if it was.
    [[nodiscard]] const std::string& trouble() const { return shown_.trouble; }

private:
    struct Shown {
        std::shared_ptr<const print::Page> page;
        std::optional<Image> image;
        Point room; ///< The pixels that the image was made to fit.
        std::string trouble;
    };

    static Shown render(const MakePage& make, Point room);

    Jobs& jobs_;
    Rect area_;
    bool is_enlarged_ = false;
    Point room_;
    MakePage wanted_;
    Task<Shown> making_;
    Shown shown_;
};

} // namespace wonderland
