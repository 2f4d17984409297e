import type { Game } from "game";

/** How often a controller is asked, in milliseconds. Nothing else needs asking. */
const pollInterval = 25;
/** Of jobs, between chances for input and frames. */
const workSlice = 8;

/** Decides when the game runs. Every call into it goes through here. */
export class Loop {
  private game: Game | undefined;
  private isInside = false;
  private frameRequest = 0;
  private frameTimer = 0;
  private workTimer = 0;
  private pollTimer = 0;

  /** `afterwards` follows each call into the game, before the browser shows what it drew. */
  constructor(
    game: Game,
    private readonly afterwards: () => void,
    private readonly onCrash: (error: unknown) => void,
  ) {
    this.game = game;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.leave();
      this.wake();
    });
    for (const change of ["gamepadconnected", "gamepaddisconnected"]) {
      addEventListener(change, () => this.watchControllers());
    }
    this.frame();
  }

  /** Tells the game something, and has it draw what comes of that. */
  tell(action: (game: Game) => void): void {
    this.call(action);
    this.wake();
  }

  /** Takes it before the browser's event is over, while the page may still copy or open a picker. */
  inputWaits(): void {
    if (!this.isInside) queueMicrotask(() => this.takeInput());
  }

  /** Pauses the play, and puts its place in the data folder. */
  leave(): void {
    this.call((game) => {
      game.leave();
      game.frame(); // In a hidden tab this draws nothing, and stops the music.
    });
  }

  stop(): void {
    this.game = undefined;
  }

  private call<T>(action: (game: Game) => T): T | undefined {
    if (!this.game || this.isInside) return undefined;
    this.isInside = true;
    try {
      const result = action(this.game);
      this.afterwards();
      return result;
    } catch (error) {
      this.stop(); // What it was writing may be half done, so none of that is kept.
      this.onCrash(error);
      return undefined;
    } finally {
      this.isInside = false;
    }
  }

  private takeInput(): void {
    if (this.call((game) => game.takeInput())) this.wake();
  }

  /** A hidden tab is given no frames, so it stays asleep. */
  private wake(): void {
    clearTimeout(this.frameTimer);
    this.frameRequest ||= requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    this.frameRequest = 0;
    const rest = this.call((game) => {
      game.takeInput();
      return game.frame();
    });
    if (rest === 0) this.wake();
    else if (rest) this.frameTimer = setTimeout(() => this.wake(), rest);
    this.workTimer ||= setTimeout(() => this.work());
  }

  private work(): void {
    const end = performance.now() + workSlice;
    const hasMore = this.call((game) => {
      while (game.work()) if (performance.now() >= end) return true;
      return false;
    });
    this.workTimer = hasMore ? setTimeout(() => this.work()) : 0;
  }

  private watchControllers(): void {
    clearInterval(this.pollTimer);
    if (navigator.getGamepads().some(Boolean)) {
      this.pollTimer = setInterval(() => this.takeInput(), pollInterval);
    }
  }
}
