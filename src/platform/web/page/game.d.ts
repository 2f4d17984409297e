// What the build makes: the compiled game, whose side of this is ../main.cpp, and ICU's tables.

declare module "game" {
  export interface Game {
    takeInput(): boolean;
    frame(): number;
    work(): boolean;
    type(text: string): void;
    erase(): void;
    goBack(): void;
    paste(text: string): void;
    drop(path: string): void;
    leave(): void;
    openLink(link: string): void;
    noteFullscreen(isOn: boolean): void;
  }

  /** A folder or a file in Emscripten's memory. A file's `contents` may have room to spare. */
  export type FileNode =
    | { usedBytes?: undefined; contents: Record<string, FileNode> }
    | { usedBytes: number; contents: Uint8Array | null; mtime: number };

  export interface Files {
    lookupPath(path: string): { node: FileNode };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, bytes: Uint8Array): void;
    utime(path: string, read: number, written: number): void;
  }

  export interface Program {
    FS: Files;
    SDL2?: { audioContext?: AudioContext };
    start(home: string, link: string): Game | null;
  }

  export default function load(options: {
    page: object;
    canvas: HTMLCanvasElement;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Program>;
}

declare module "languages" {
  export const languages: string[];
  export const alphabets: Record<string, string>;
  export const rightToLeft: string[];
}
