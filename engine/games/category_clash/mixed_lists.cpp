#include "engine/games/category_clash/word_lists.hpp"

namespace wonderland {

/// Broad categories, made of the other lists. Model-written.
constexpr std::string_view detail::clash_mixed_lists = R"(
@object: @toy @kitchen @clothes @furniture @tool @small @electric @instrument @school
@noun|A noun|Something you can draw|Something in a dream|Something an alien would ask about|
Something you'd like a hundred of|Something better upside down: @animal @food @object @vehicle
 @plant @building @body @land @job @monster
@word: @noun @verb @adjective @adverb @doing @sound
Something in a shop|A birthday present|Something to wish for|Something to bring to the Moon|
Something a giant would own: @toy @clothes @electric @instrument @souvenir @snack @furniture
Something in the lost and found: @small @clothes @toy
Something you'd never eat|A terrible birthday present: @bug @tool @bathroom @material
Something to wear as a hat: @hat @kitchen @container
Something that grows: baby beard child crystal fingernail hair @plant @produce @mammal
An odd flavor of toothpaste: jam jalapeno @meal @vegetable @filling
A silly name for a band: @dessert @bug @tool @vegetable
A new school subject: @hobby @sport
)";

} // namespace wonderland
