#pragma once

#include "scenes/levels/level_watch.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// Stands in for a level whose file has errors, until the file is mended.
class BrokenLevelScene final : public Scene {
public:
    explicit BrokenLevelScene(go::Play request) : request_(std::move(request)), watch_(request_) {}

    [[nodiscard]] std::string_view name() const override { return "Broken level"; }
    void arrange(const Viewport& viewport) override;
    Transition handle(const Input& input) override;
    Transition update(Instant now) override { return watch_.poll(now); }
    void draw(Canvas& canvas, Instant now) const override;
    [[nodiscard]] std::vector<KeyHint> key_hints() const override;

private:
    go::Play request_;
    LevelWatch watch_;
    Rect panel_;
    Rect host_;
};

} // namespace wonderland
