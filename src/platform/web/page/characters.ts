const segmenter = new Intl.Segmenter();

/** As a reader counts them: a letter with its accents is one. */
export function splitCharacters(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
