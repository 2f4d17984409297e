// `wonderland share --challenge`.

#include "cli/share.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/challenge/challenge.hpp"
#include "engine/format/text_edit.hpp"
#include "engine/level/class_set.hpp"
#include "files/challenge_visit.hpp"
#include "files/print/challenge_card.hpp"
#include "files/print/outputs.hpp"
#include "files/text_file.hpp"
#include "platform/entropy.hpp"

#include <algorithm>
#include <array>

namespace wonderland {
namespace {

bool names_a_challenge(const Arguments& given) {
    return std::ranges::any_of(given.lists.at("PATH"), is_challenge_file);
}

/// One that was set earlier goes out again as it is, so that its results share one table.
Result<Challenge> earlier_challenge(const Arguments& given, const Console& console) {
    const auto is_given = [&](const char* name) {
        return given.flags.contains(name) ? given.flags.at(name) : given.texts.at(name).has_value();
    };
    if (given.lists.at("PATH").size() > 1 ||
        std::ranges::any_of(
            std::array{"--title", "--untimed", "--hints", "--twins", "--sums", "--seed"},
            is_given)) {
        return failure("a challenge's file has its own levels and terms: give it alone");
    }
    SourceFile file = read_source(given.lists.at("PATH").front());
    auto challenge = challenge_in(file);
    console.err << file.report();
    if (!challenge) {
        return failure("nothing was shared, because of the error above");
    }
    return std::move(*challenge);
}

Result<Challenge> new_challenge(const Arguments& given, const Console& console) {
    Challenge challenge{.is_timed = !given.flags.at("--untimed"),
                        .allows_hints = given.flags.at("--hints"),
                        .has_twins = given.flags.at("--twins"),
                        .seed = given.texts.at("--seed").value_or(fresh_seed())};
    std::string title;
    if (const auto& paths = given.lists.at("PATH"); !paths.empty()) {
        std::vector<std::string> sources;
        const auto gathered = gather_levels(paths, console, &sources);
        if (!gathered) {
            return tl::unexpected(gathered.error());
        }
        for (std::size_t index = 0; index < sources.size(); ++index) {
            challenge.add(gathered->levels[index], sources[index]);
        }
        title = gathered->title.empty() ? challenge.levels.front().title : gathered->title;
    }
    if (const auto& topics = given.texts.at("--sums")) {
        const int count = given.numbers.at("--count").value_or(usual_challenge_levels);
        if (const auto added = challenge.add_sums(*topics, count); !added) {
            return failure("--sums: {}", added.error());
        }
        title = title.empty() ? value_of(level_of_sums(*topics), "title") : title;
    }
    challenge.title = given.texts.at("--title").value_or(shortened(title, longest_challenge_title));
    return challenge.check().map([&] { return std::move(challenge); });
}

/// The card is made first and written last, so that a refusal leaves nothing half done.
Result<void> deliver_challenge(const Challenge& challenge, Arguments given,
                               const Console& console) {
    const Shared shared{Shared::Kind::challenge, write_challenge(challenge)};
    std::vector<FileBytes> files;
    if (const auto& card = given.texts.at("--card")) {
        if (!ascii_lower(*card).ends_with(".pdf")) {
            return failure("a card is a PDF, so its name must end with .pdf");
        }
        const auto pdf = check_replaceable(*card)
                             .and_then([&] { return write_link(shared, given.text("--base")); })
                             .and_then(std::bind_front(challenge_card_pdf, challenge));
        if (!pdf) {
            return failure("{}{}", pdf.error(),
                           given.text("--base").empty() ? " (--base URL, or -o OUT.html)" : "");
        }
        files.push_back({*card, *pdf});
    }
    auto& out = given.texts.at("--out");
    if (out && ascii_lower(*out).ends_with(challenge_extension)) {
        files.push_back({*std::exchange(out, std::nullopt), shared.text});
        if (!given.texts.at("--base")) {
            return write_files_together(files);
        }
    }
    return deliver_link(shared, given, console).and_then([&](const std::string& /*link*/) {
        return write_files_together(files);
    });
}

} // namespace

bool asks_for_a_challenge(const Arguments& given) {
    return given.flags.at("--challenge") || names_a_challenge(given);
}

Exit share_challenge(const Arguments& given, const Console& console) {
    const auto delivered =
        (names_a_challenge(given) ? earlier_challenge : new_challenge)(given, console)
            .and_then([&](const Challenge& challenge) {
                return deliver_challenge(challenge, given, console);
            });
    return delivered ? Exit::success : console.fail(delivered.error());
}

std::vector<Parameter> challenge_parameters() {
    std::vector<Parameter> parameters{
        {.name = "--title", .help = "The challenge's title"},
        flag("--untimed", "Show no clock"),
        flag("--hints", "Allow hints"),
        flag("--twins", "Give each attempt other boards, with the same questions"),
        {.name = "--sums",
         .help = "Add levels of sums, such as 'times 6..9'",
         .value_name = "TOPIC"},
        {.name = "--count",
         .help = fmt::format("How many levels of sums: {} unless given", usual_challenge_levels),
         .kind = Parameter::Kind::number,
         .most = most_challenge_levels,
         .needs = "--sums"},
        {.name = "--seed", .help = "Sets the same challenge again. Without it, each is a new one"},
        {.name = "--card",
         .help = "Also write a page to print, with a QR code of the link",
         .value_name = "OUT.pdf"}};
    for (Parameter& parameter : parameters) {
        parameter.needs = parameter.needs.empty() ? "--challenge" : parameter.needs;
    }
    parameters.insert(
        parameters.begin(),
        flag("--challenge", "Set the levels as a challenge, whose results can be marked"));
    return parameters;
}

} // namespace wonderland
