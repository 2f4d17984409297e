#include "engine/format/zip.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdint>

namespace wonderland {
namespace {

// The records and their offsets are those of PKWARE's APPNOTE.TXT.
constexpr std::string_view zip_file_mark = "PK\3\4";
constexpr std::string_view zip_listing_mark = "PK\1\2";
constexpr std::string_view zip_end_mark = "PK\5\6";
constexpr std::uint32_t zip_encrypted = 1;
constexpr std::uint32_t zip_stored = 0;
constexpr std::uint32_t zip_deflated = 8;

std::string little_endian(std::uint64_t value, int width) {
    std::string bytes;
    for (; width > 0; --width, value >>= 8U) {
        bytes += static_cast<char>(value & 0xffU);
    }
    return bytes;
}

/// As much of that part as there is.
std::string_view zip_part(std::string_view bytes, std::uint64_t at,
                          std::size_t size = std::string_view::npos) {
    return at < bytes.size() ? bytes.substr(static_cast<std::size_t>(at), size) : "";
}

std::uint32_t zip_number(std::string_view record, std::size_t at, std::size_t width) {
    std::uint32_t value = 0;
    for (std::uint32_t shift = 0; const char byte : zip_part(record, at, width)) {
        value |= std::uint32_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

std::uint32_t zip_checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size())));
}

/// If the data is faulty, the checksum of this tells.
std::string zip_inflated(std::string packed, std::uint32_t size) {
    std::string bytes(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = size;
    if (inflateInit2(&stream, -MAX_WBITS) == Z_OK) {
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    return bytes;
}

} // namespace

std::string write_zip(std::span<const ZipEntry> entries) {
    constexpr int version = 20;
    constexpr int utf8_names = 0x800;
    constexpr int first_of_1980 = 0x210000;
    std::string files;
    std::string listing;
    for (const auto& [name, bytes] : entries) {
        const std::string facts = little_endian(version, 2) + little_endian(utf8_names, 2) +
                                  little_endian(zip_stored, 2) + little_endian(first_of_1980, 4) +
                                  little_endian(zip_checksum(bytes), 4) +
                                  little_endian(bytes.size(), 4) + little_endian(bytes.size(), 4) +
                                  little_endian(name.size(), 4);
        listing.append(zip_listing_mark).append(little_endian(version, 2)).append(facts);
        listing.append(10, '\0').append(little_endian(files.size(), 4)).append(name);
        files.append(zip_file_mark).append(facts).append(name).append(bytes);
    }
    const std::string count = little_endian(entries.size(), 2);
    return files + listing + std::string(zip_end_mark) + little_endian(0, 4) + count + count +
           little_endian(listing.size(), 4) + little_endian(files.size(), 4) + little_endian(0, 2);
}

Result<std::vector<ZipEntry>> read_zip(std::string_view archive, std::size_t most_bytes) {
    const auto damaged = [] { return failure("it is cut short, damaged or no ZIP file"); };
    const std::string_view end = zip_part(archive, archive.rfind(zip_end_mark));
    if (end.size() < 22) {
        return damaged();
    }
    std::vector<ZipEntry> entries;
    std::string_view listed = zip_part(archive, zip_number(end, 16, 4));
    while (entries.size() < zip_number(end, 10, 2)) {
        const std::string_view file = zip_part(archive, zip_number(listed, 42, 4));
        if (!listed.starts_with(zip_listing_mark) || !file.starts_with(zip_file_mark)) {
            return damaged();
        }
        const std::uint32_t method = zip_number(listed, 10, 2);
        if ((zip_number(listed, 8, 2) & zip_encrypted) != 0 ||
            (method != zip_stored && method != zip_deflated)) {
            return failure("it has a password, or an unusual kind of compression");
        }
        const std::string_view packed =
            zip_part(file, 30 + zip_number(file, 26, 2) + zip_number(file, 28, 2),
                     zip_number(listed, 20, 4));
        const std::uint32_t size = zip_number(listed, 24, 4);
        const std::size_t cost = std::max<std::size_t>(size, packed.size());
        if (cost > most_bytes) {
            return failure("it holds too much");
        }
        most_bytes -= cost;
        std::string bytes(packed);
        if (method == zip_deflated) {
            bytes = zip_inflated(std::move(bytes), size);
        }
        if (zip_checksum(bytes) != zip_number(listed, 16, 4)) {
            return damaged();
        }
        const std::uint32_t name_size = zip_number(listed, 28, 2);
        entries.push_back({std::string(zip_part(listed, 46, name_size)), std::move(bytes)});
        listed = zip_part(listed,
                          46 + name_size + zip_number(listed, 30, 2) + zip_number(listed, 32, 2));
    }
    return entries;
}

} // namespace wonderland
