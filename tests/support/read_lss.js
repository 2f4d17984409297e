// Prints what livesplit-core makes of a splits file, with times in milliseconds.
// Usage: node read_lss.js PACKAGE_FOLDER FILE.lss
const { Analysis, Run } = require(process.argv[2]);
const gameTime = 1; // Its TimingMethod exists only in TypeScript.

const parsed = Run.parseArray(require("node:fs").readFileSync(process.argv[3]), "", false);
if (!parsed.parsedSuccessfully()) {
  throw new Error("livesplit-core refused the file");
}
const run = parsed.unwrap();
const ms = (span) => (span ? Math.round(span.totalSeconds() * 1000) : "-");

console.log(run.categoryName());
const attempts = Array.from({ length: run.attemptHistoryLen() }, (_, index) =>
  ms(run.attemptHistoryIndex(index).time().gameTime()),
);
console.log(`${run.attemptCount()} attempts: ${attempts.join(" ")}`);
for (let index = 0; index < run.len(); ++index) {
  const segment = run.segment(index);
  const split = segment.personalBestSplitTime();
  let times = 0;
  for (const history = segment.segmentHistory().iter(); history.next(); ) {
    ++times;
  }
  console.log(
    `${segment.name()}: split ${ms(split.gameTime())}/${ms(split.realTime())}, ` +
      `gold ${ms(segment.bestSegmentTime().gameTime())}, ${times} times`,
  );
}
console.log(`sum of best ${ms(Analysis.calculateSumOfBest(run, false, false, gameTime))}`);
