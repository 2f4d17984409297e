#include "ui/imgui/form.hpp"
#include "ui/imgui/imgui_versions.hpp"

#include <algorithm>
#include <cmath>
#include <span>

// Controls side by side. In an upright window a row goes by what its controls needed in the last
// frame: each gets at least that, and those that don't fit go on another line.

namespace wonderland {
namespace {

/// Adds widths that fill `room` in proportion to the shares, but with none below its need.
void share_out(std::span<const float> shares, std::span<const float> needs, float room,
               std::vector<float>& widths) {
    float per_share = room;
    for (std::size_t pass = 0; pass <= shares.size(); ++pass) {
        float left = room;
        float free_shares = 0;
        for (std::size_t index = 0; index < shares.size(); ++index) {
            const bool is_short = pass > 0 && shares[index] * per_share < needs[index];
            left -= is_short ? needs[index] : 0;
            free_shares += is_short ? 0 : shares[index];
        }
        per_share = free_shares > 0 ? left / free_shares : 0;
    }
    for (std::size_t index = 0; index < shares.size(); ++index) {
        widths.push_back(
            std::floor(std::min(std::max(shares[index] * per_share, needs[index]), room)));
    }
}

} // namespace

void Form::to_last_row() {
    const float spare = std::floor(ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() -
                                   ImGui::GetFrameHeight()) -
                        1;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::max(spare, 0.0F));
}

void Form::row(std::initializer_list<float> shares) {
    const float width = ImGui::GetContentRegionAvail().x;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    row_needs_.resize(std::max(row_needs_.size(), ++rows_));
    std::vector<float>& needs = row_needs_[rows_ - 1];
    needs.resize(shares.size());

    row_widths_.clear();
    for (std::size_t first = 0, count = 0; first < needs.size(); first += count) {
        float needed = needs[first];
        for (count = 1; first + count < needs.size(); ++count) {
            needed += gap + needs[first + count];
            if (needed > width) {
                break;
            }
        }
        share_out(std::span(shares).subspan(first, count), std::span(needs).subspan(first, count),
                  width - gap * to_float(count - 1), row_widths_);
    }
    std::ranges::fill(needs, 0.0F);
    row_next_ = 0;
    row_left_ = 0;
}

float Form::place_next(std::string_view label, float trim) {
    if (row_next_ >= row_widths_.size()) {
        return ImGui::GetContentRegionAvail().x;
    }
    if (viewport_.is_upright()) {
        const float need = viewport_.pressable(viewport_.text_width(label, type::caption) + trim);
        row_needs_[rows_ - 1][row_next_] = std::ceil(need * viewport_.pixels_per_unit);
    }
    const float width = row_widths_[row_next_];
    if (row_next_++ > 0 && width <= row_left_ + 1) {
        ImGui::SameLine();
    } else {
        row_left_ = ImGui::GetContentRegionAvail().x;
    }
    row_left_ -= width + ImGui::GetStyle().ItemSpacing.x;
    return width;
}

} // namespace wonderland
