#pragma once

#include "support/temp_folder.hpp"

#include <sys/types.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace wonderland::test {

/// Asks until the answer is yes, and says whether it came. It waits long enough for a busy machine.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);

/// Variables to set, or with no value, to remove.
using Environment = std::map<std::string, std::optional<std::string>>;

/// A child process, run in an empty folder of its own. It never outlives this object or the test.
class Process {
public:
    explicit Process(std::vector<std::string> command, const Environment& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] pid_t id() const { return id_; }
    [[nodiscard]] bool is_running();
    /// Its exit status, or 128 plus the signal that ended it. Throws if it doesn't end.
    int wait();
    /// Asks it to end, and waits.
    int stop();
    /// Ends it with no chance to tidy up, and waits.
    int crash();
    /// Stalls it, or lets it go on.
    void freeze(bool frozen) const;

    /// All that it has written so far.
    [[nodiscard]] std::string out() const { return read_bytes(folder_.path() / "out"); }
    [[nodiscard]] std::string err() const { return read_bytes(folder_.path() / "err"); }

private:
    TempFolder folder_;
    std::string name_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

} // namespace wonderland::test
