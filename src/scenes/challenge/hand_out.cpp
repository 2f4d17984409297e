#include "scenes/challenge/hand_out.hpp"

#include "files/file_name.hpp"
#include "files/print/challenge_card.hpp"
#include "platform/disk.hpp"
#include "scenes/overlay.hpp"

namespace wonderland {

ChallengeHandOut::ChallengeHandOut(Challenge challenge, std::string& site,
                                   std::filesystem::path folder)
    : challenge_(std::move(challenge)), text_(write_challenge(challenge_)),
      summary_(fmt::format("{}: {}", challenge_.title, challenge_.terms())),
      folder_(std::move(folder)),
      offer_(challenge_.title, {Shared::Kind::challenge, text_}, site, folder_) {}

void ChallengeHandOut::fill(Form& form) {
    form.text(summary_);
    offer_.fill(form);
    form.row({1, 1});
    if (form.button("Print a card")) {
        save(".pdf", offer_.link().and_then(std::bind_front(challenge_card_pdf, challenge_)));
    }
    if (form.button("Save as a file")) {
        save(challenge_extension, text_);
    }
    if (!complaint_.empty()) {
        form.note(complaint_, Tone::bad);
    }
    if (!saved_.empty()) {
        show_saved_file(form, saved_);
    }
}

void ChallengeHandOut::save(std::string_view extension, const Result<std::string>& bytes) {
    const auto path = unused_path(folder_, challenge_.title, extension);
    const auto written =
        bytes.and_then([&](const std::string& made) { return write_file_atomically(path, made); });
    saved_ = written ? path : "";
    complaint_ = written ? "" : as_sentence(written.error());
}

} // namespace wonderland
