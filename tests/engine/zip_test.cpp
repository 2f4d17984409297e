#include "engine/format/zip.hpp"
#include "support/catch.hpp"
#include "support/mentions.hpp"
#include "support/temp_folder.hpp"

namespace wonderland::test {
namespace {

constexpr std::size_t plenty = 1U << 20U;
const std::vector<ZipEntry> entries{{"zoë/a.txt", "cat\n"}, {"zoë/b", {"\0PK\5\6", 5}}, {"c", ""}};

TEST_CASE("A ZIP file reads back as it was written") {
    CHECK(read_zip(write_zip(entries), plenty).value() == entries);
}

TEST_CASE("A ZIP file that another program deflated is read, within a limit") {
    const std::string archive = read_bytes(source_path("tests/fixtures/zip/deflated.zip"));
    const auto read = read_zip(archive, plenty).value();
    CHECK(read.back() == ZipEntry{"pack/long.txt", std::string(5000, 'a')});
    CHECK_THAT(read_zip(archive, 4000).error(), mentions("too much"));
}

TEST_CASE("A ZIP file that is cut or changed anywhere never gives other bytes") {
    const std::string archive = write_zip(entries);
    for (std::size_t place = 0; place < archive.size(); ++place) {
        CAPTURE(place);
        CHECK(read_zip(archive.substr(0, place), plenty).value_or(std::vector<ZipEntry>{}).empty());
        std::string changed = archive;
        changed[place] = static_cast<char>(~changed[place]);
        const auto read = read_zip(changed, plenty).value_or(entries);
        CHECK(std::ranges::equal(read, entries, {}, &ZipEntry::bytes, &ZipEntry::bytes));
    }
}

} // namespace
} // namespace wonderland::test
