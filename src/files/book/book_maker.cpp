#include "files/book/book_maker.hpp"

#include "files/print/draw.hpp"

#include <algorithm>

namespace wonderland {

BookMaker::BookMaker(SourceFile recipe, Until until)
    : book_{std::move(recipe)}, until_(until), recipe_(read_book_recipe(book_.recipe)) {
    if (recipe_) {
        dealer_.emplace(*recipe_, book_.recipe.diagnostics);
    }
}

bool BookMaker::step() {
    if (!dealer_) {
        return true;
    }
    if (dealer_->dealt() < dealer_->total()) {
        dealer_->deal_one();
        return false;
    }
    return book_.interior ? draw_page() : plan();
}

BookMaker::Progress BookMaker::progress() const {
    if (book_.interior) {
        return {"Drawing", pages_drawn_, book_.interior->page_count()};
    }
    return dealer_ ? Progress{"Dealing", dealer_->dealt(), std::max(dealer_->total(), 1)}
                   : Progress{};
}

float BookMaker::share_done() const {
    const auto [doing, done, total] = progress();
    const float share = static_cast<float>(done) / static_cast<float>(total);
    return until_ == Until::planned ? share : (share + (book_.interior ? 1.0F : 0.0F)) / 2;
}

bool BookMaker::plan() {
    Diagnostics& diagnostics = book_.recipe.diagnostics;
    auto chapters = dealer_->take();
    if (diagnostics.has_errors()) {
        return true;
    }
    surface_.emplace(recipe_->options.paper);
    auto interior =
        std::make_shared<Interior>(*recipe_, std::move(chapters), *surface_, diagnostics);
    if (diagnostics.has_errors()) {
        return true;
    }
    book_.interior = std::move(interior);
    return until_ == Until::planned;
}

bool BookMaker::draw_page() {
    if (!writer_) {
        writer_ = print::make_pdf_writer();
    }
    writer_->add(book_.interior->draw(*surface_, ++pages_drawn_));
    if (pages_drawn_ < book_.interior->page_count()) {
        return false;
    }
    const PrintOptions& options = recipe_->options;
    auto bytes = writer_->finish(
        {options.title, recipe_->author, std::string(options.credit ? print::program_name : "")});
    if (bytes) {
        book_.pdf = std::move(*bytes);
    } else {
        book_.recipe.diagnostics.error({}, "{}", bytes.error());
        book_.interior.reset();
    }
    return true;
}

} // namespace wonderland
