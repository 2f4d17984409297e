#pragma once

#include "engine/challenge/challenge.hpp"
#include "scenes/link_offer.hpp"

#include <filesystem>
#include <string>

namespace wonderland {

/// The part of a form that gives out a challenge: as a link, a page, a card or a file.
class ChallengeHandOut {
public:
    /// `site` and the folder are as for a `LinkOffer`.
    ChallengeHandOut(Challenge challenge, std::string& site, std::filesystem::path folder);

    void fill(Form& form);

private:
    void save(std::string_view extension, const Result<std::string>& bytes);

    Challenge challenge_;
    std::string text_;
    std::string summary_;
    std::filesystem::path folder_;
    LinkOffer offer_;
    std::filesystem::path saved_;
    std::string complaint_;
};

} // namespace wonderland
