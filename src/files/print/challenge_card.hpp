#pragma once

#include "engine/challenge/challenge.hpp"
#include "files/print/page.hpp"

#include <string>
#include <string_view>

/// A page to hand out or pin up, whose QR code opens a challenge.

namespace wonderland {

/// Fails, saying what to do, if the link has no address or is more than a code holds.
[[nodiscard]] Result<print::Page> challenge_card(const Challenge& challenge, std::string_view link);

/// The same as the bytes of a PDF.
[[nodiscard]] Result<std::string> challenge_card_pdf(const Challenge& challenge,
                                                     std::string_view link);

} // namespace wonderland
