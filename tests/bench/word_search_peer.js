// Times @blex41/word-search for generator_bench.cpp, which starts it once for each turn.
// Usage: node word_search_peer.js PACKAGE_FOLDER SIDE TARGET...
// Prints the median milliseconds that a board took, once the compiler had warmed up.
const [folder, side, ...targets] = process.argv.slice(2);
const WordSearch = require(folder);
const options = {
  rows: Number(side),
  cols: Number(side),
  dictionary: targets,
  maxWords: targets.length,
};

function timeBoardsFor(milliseconds) {
  const times = [];
  for (const end = performance.now() + milliseconds; performance.now() < end; ) {
    const start = performance.now();
    const puzzle = new WordSearch(options);
    times.push(performance.now() - start);
    if (puzzle.words.length === 0) {
      throw new Error("it placed no target");
    }
  }
  return times.sort((a, b) => a - b);
}

timeBoardsFor(500);
const times = timeBoardsFor(300);
console.log(times[Math.floor(times.length / 2)]);
