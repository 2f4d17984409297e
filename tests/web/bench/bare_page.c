// The least that an SDL page can be: a window of the page's size, cleared once.

#include <SDL.h>

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Loading", 0, 0, 1000, 640, 0);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, 0);
    SDL_SetRenderDrawColor(renderer, 40, 20, 90, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    SDL_SetWindowTitle(window, "Bare - Wacky Wonderland");
    return 0;
}
