#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace wonderland {

template <auto Destroy>
struct CallOnDelete {
    void operator()(auto* pointer) const { Destroy(pointer); }
};

/// Owns a pointer that a C library gave, and hands it to `Destroy`.
template <class T, auto Destroy>
using Handle = std::unique_ptr<T, CallOnDelete<Destroy>>;

using SdlString = Handle<char, SDL_free>;
using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

/// Says what went wrong, with SDL's account of why.
[[noreturn]] inline void throw_sdl_error(const std::string& what) {
    throw std::runtime_error(what + " (" + SDL_GetError() + ")");
}

} // namespace wonderland
