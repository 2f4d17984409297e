#include "files/shelver.hpp"

#include <utility>

namespace wonderland {

Shelver::Shelver(std::filesystem::path root)
    : thread_(&Shelver::work, this, ShelfReader(std::move(root))) {}

Shelver::~Shelver() {
    leaving_ = true;
    look_again();
    thread_.join();
}

void Shelver::look_again() {
    const std::scoped_lock lock(mutex_);
    ++asked_;
    changed_.notify_all();
}

void Shelver::wait(std::optional<std::chrono::steady_clock::time_point> deadline) {
    std::unique_lock lock(mutex_);
    const auto is_done = [&] { return answered_ == asked_; };
    if (deadline) {
        changed_.wait_until(lock, *deadline, is_done);
    } else {
        changed_.wait(lock, is_done);
    }
}

std::optional<std::vector<Shelf>> Shelver::take_news() {
    const std::scoped_lock lock(mutex_);
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
    return std::exchange(news_, std::nullopt);
}

void Shelver::work(ShelfReader reader) {
    std::unique_lock lock(mutex_);
    while (!leaving_) {
        const std::int64_t asked = asked_;
        lock.unlock();
        const auto began = std::chrono::steady_clock::now();
        try {
            auto shelves = reader.read(leaving_);
            lock.lock();
            if (shelves) {
                news_ = std::move(shelves);
            } else {
                cost_ = std::chrono::floor<Millis>(std::chrono::steady_clock::now() - began);
            }
        } catch (const std::exception&) {
            lock.lock();
            failure_ = std::current_exception();
        }
        answered_ = asked;
        changed_.notify_all();
        changed_.wait(lock, [&] { return asked_ != answered_; });
    }
}

} // namespace wonderland
