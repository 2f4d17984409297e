#include "files/export/written_level.hpp"

namespace wonderland {

Document written_level(const Level& level) {
    Diagnostics none;
    return parse_document(write_level(level), none);
}

Result<Document> written_search(const Level& level, std::string_view form) {
    Document document = written_level(level);
    if (document.find("grid") == nullptr || document.find("find") == nullptr) {
        return failure("{} holds a grid and a list of targets, and a {} level has no such list: "
                       "convert it to json or level",
                       form, level.game->name);
    }
    return document;
}

} // namespace wonderland
