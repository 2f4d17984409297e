#pragma once

#include "support/catch.hpp"

#include <rapidcheck.h>

#include <sstream>
#include <vector>

namespace wonderland::test {

/// Fails the test, with the smallest case found, unless the property holds for a hundred cases.
template <class Property>
void holds_always(Property property) {
    const auto result = rc::detail::checkTestable(property);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    INFO(report.str());
    CHECK(result.template is<rc::detail::SuccessResult>());
}

/// A number from `low` to `high`, both included, within a property.
inline int any_int(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

template <class T>
T any_of(const std::vector<T>& choices) {
    return choices[any_int(0, static_cast<int>(choices.size()) - 1)];
}

} // namespace wonderland::test
