#include "gallery/exhibits.hpp"

namespace wonderland::test {
namespace {

Exhibit in_browser(std::string name, Route route, std::function<void(Park&)> then = {}) {
    return {std::move(name), [route = std::move(route), then = std::move(then)](Park& park) {
                Park::stand_in().is_browser = true;
                park.go(route);
                if (then) {
                    then(park);
                }
            }};
}

} // namespace

std::vector<Exhibit> browser_exhibits() {
    return {
        in_browser("menu", go::ParkMenu{}),
        in_browser("download", go::ExportProfile{}),
        in_browser("import", go::ImportProfile{}),
        in_browser("class-set", go::ClassSet{}),
        in_browser("packs", go::Packs{}),
        in_browser("not-saving", go::ParkMenu{},
                   [](Park& park) {
                       Park::stand_in().storage_trouble = "storage is full";
                       park.let_play_run(duration::notice);
                   }),
        in_browser("lost-ticket", go::LostTicket{}, [](Park& park) { park.paste("Ada"); }),
        in_browser("slip", go::ParkMenu{},
                   [](Park& park) {
                       park.go(go::LostTicket{park.accounts().issue_slip(park.issue("Ada"))});
                   }),
        in_browser("ticket", go::ParkMenu{},
                   [](Park& park) { park.go(go::ShowTicket{park.issue("Ada Lovelace")}); }),
        in_browser("sign-in", go::Login{}),
    };
}

} // namespace wonderland::test
