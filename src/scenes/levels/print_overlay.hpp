#pragma once

#include "files/print/book.hpp"
#include "scenes/scene.hpp"

namespace wonderland {

/// Makes a PDF of a level or a pack, in a folder under the data folder.
class PrintOverlay final : public Overlay {
public:
    PrintOverlay(go::Print job, std::filesystem::path folder)
        : job_(std::move(job)), folder_(std::move(folder)) {}

    [[nodiscard]] std::string_view name() const override { return "Print"; }
    Transition fill(Form& form, Instant now) override;

private:
    void fill_options(Form& form);
    void make();

    go::Print job_;
    std::filesystem::path folder_;
    PrintOptions options_;
    std::filesystem::path made_;
    int pages_ = 0;
    std::string trouble_;
};

} // namespace wonderland
