#include "e2e/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

namespace wonderland::test {
namespace {

using namespace std::chrono_literals;

[[noreturn]] void become(std::vector<std::string>& command, const Environment& environment,
                         const std::filesystem::path& folder) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(creat((folder / "out").c_str(), 0600), STDOUT_FILENO);
    dup2(creat((folder / "err").c_str(), 0600), STDERR_FILENO);
    for (const auto& [name, value] : environment) {
        value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    }
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    if (chdir(folder.c_str()) == 0) {
        execvp(arguments.front(), arguments.data());
    }
    std::perror(arguments.front());
    _exit(127);
}

} // namespace

bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 40s;
    for (auto nap = 2ms; !holds(); nap = std::min(nap * 2, 50ms)) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(nap);
    }
    return true;
}

Process::Process(std::vector<std::string> command, const Environment& environment)
    : name_(command.front()), id_(fork()) {
    if (id_ < 0) {
        throw std::runtime_error("can't start " + name_);
    }
    if (id_ == 0) {
        become(command, environment, folder_.path());
    }
}

Process::~Process() {
    if (is_running()) {
        kill(id_, SIGTERM);
    }
    if (!eventually([&] { return !is_running(); })) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Process::is_running() {
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    }
    return !status_;
}

int Process::wait() {
    if (!eventually([&] { return !is_running(); })) {
        throw std::runtime_error(name_ + " did not end\n" + err());
    }
    return *status_;
}

void Process::freeze(bool frozen) const {
    kill(id_, frozen ? SIGSTOP : SIGCONT);
}

int Process::crash() {
    if (is_running()) {
        kill(id_, SIGKILL);
    }
    return wait();
}

int Process::stop() {
    if (is_running()) {
        kill(id_, SIGTERM);
    }
    return wait();
}

} // namespace wonderland::test
