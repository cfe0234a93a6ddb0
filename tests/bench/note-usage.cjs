// Loaded into each Node process that is timed. It notes what the process used.
const process = globalThis.process;

if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  const peaks = [];
  const notePeak = () => peaks.push({ at: Date.now(), kibibytes: process.resourceUsage().maxRSS });
  globalThis.setInterval(notePeak, 250).unref();
  process.on('exit', () => {
    notePeak();
    const { appendFileSync } = process.getBuiltinModule('node:fs');
    appendFileSync(
      process.env.BENCH_USAGE,
      `${JSON.stringify({ ...process.resourceUsage(), peaks })}\n`,
    );
  });
}
