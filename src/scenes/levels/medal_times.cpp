#include "scenes/levels/medal_times.hpp"

#include "ui/render/text.hpp"
#include "ui/text/phrase.hpp"
#include "ui/widgets/icons.hpp"

namespace wonderland {

void draw_medal_times(Canvas& canvas, Rect box, const Medals& medals, Medal reachable) {
    constexpr float icon_size = 28;
    const Theme& theme = canvas.theme();
    int place = 0;
    for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        Rect column = box.column(place++, 3, space::xs);
        const Rect whole = column;
        const float size = std::min(icon_size, column.w / 3);
        const bool lost = medal > reachable;
        draw_medal(canvas, column.cut_left(size, space::xs).center(), size,
                   lost ? Medal::none : medal);
        const std::string time = format_short_time(medals.time_for(medal));
        draw_text(canvas, time, column, {type::body, lost ? theme.muted : theme.text, Align::left});
        canvas.label(LabelRole::caption, phrase("{} {}", name_of(medal), time), whole);
    }
}

} // namespace wonderland
