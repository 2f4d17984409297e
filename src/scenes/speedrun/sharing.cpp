#include "scenes/speedrun/sharing.hpp"

#include "engine/speedrun/share_code.hpp"
#include "files/run_files.hpp"
#include "platform/clipboard.hpp"
#include "ui/phrase.hpp"
#include "ui/text.hpp"

namespace wonderland {

Result<std::string> copy_code(const Course& course) {
    const std::string code = share_code(course);
    return fmt::format("{} {}. It gives a friend the same run.",
                       copy_to_clipboard(code) ? "Copied" : "The code is", code);
}

Result<std::string> export_lss(const Runner& runner, const Category& category, Ranking ranking) {
    return export_splits(runner.home(), runner.account.name, runner.history(category), ranking)
        .map([](const std::filesystem::path& file) {
            return fmt::format("Saved for LiveSplit as {}", file.string());
        });
}

void draw_news(Canvas& canvas, Rect box, const Result<std::string>& news) {
    draw_paragraph(canvas, printable_phrase(news ? *news : news.error()), box,
                   {type::caption, news ? canvas.theme().text : canvas.theme().bad, Align::left});
}

} // namespace wonderland
