import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../pipeline/files/folders.ts';
import { median, newFolder, ratio, type Bench, type Finding } from './row.ts';

export const QUIZMILL = join(PACKAGE_ROOT, 'bin/quizmill.js');

export interface Cost {
  seconds: number;
  /** Of every Node process that the command started. */
  cpuSeconds: number;
  /** The most that they held together, or somewhat more. */
  megabytes: number;
  /** The end of what it printed. */
  output: string;
}

interface Usage extends NodeJS.ResourceUsage {
  peaks: { at: number; kibibytes: number }[];
}

interface Setting {
  cwd?: string;
  /** Quizmill's cache. Without one, the run is cold. */
  cache?: string;
  /** The exit codes of a run that did its work. */
  allowed?: number[];
}

export function startNode(bench: Bench, args: string[], { cwd, cache }: Setting = {}) {
  const usage = join(newFolder(bench), 'usage');
  const child = spawn(process.execPath, args, {
    cwd: cwd ?? PACKAGE_ROOT,
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...process.env,
      ASTRO_TELEMETRY_DISABLED: '1',
      ASTRO_DISABLE_UPDATE_CHECK: 'true',
      NO_COLOR: '1',
      QUIZMILL_CACHE: cache ?? newFolder(bench),
      NODE_OPTIONS: `--require ${JSON.stringify(join(PACKAGE_ROOT, 'tests/bench/note-usage.cjs'))}`,
      BENCH_USAGE: usage,
    },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (output = (output + chunk).slice(-4000)));
  return { child, usage, ended: once(child, 'close'), output: () => output };
}

/** Times a whole Node process, start-up included. One that fails has no time. */
export async function timeNode(bench: Bench, args: string[], setting?: Setting): Promise<Cost> {
  const start = performance.now();
  const { usage, ended, output } = startNode(bench, args, setting);
  const [code] = await ended;
  const seconds = (performance.now() - start) / 1000;
  if (!(setting?.allowed ?? [0]).includes(code))
    throw new Error(`node ${args.join(' ')} failed:\n${output()}`);
  const processes = readFileSync(usage, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Usage);
  const total = (of: (each: NodeJS.ResourceUsage) => number) =>
    processes.reduce((sum, each) => sum + of(each), 0);
  return {
    seconds,
    output: output(),
    cpuSeconds: total((each) => each.userCPUTime + each.systemCPUTime) / 1e6,
    megabytes: (peakTogether(processes) * 1024) / 1e6,
  };
}

/** As each process ends, adds the peaks so far of all that are still running. */
function peakTogether(processes: Usage[]) {
  const sums = processes.map((ending) => {
    const end = ending.peaks.at(-1)!.at;
    const soFar = processes.map(({ peaks }) => peaks.find(({ at }) => at >= end)?.kibibytes ?? 0);
    return soFar.reduce((sum, peak) => sum + peak);
  });
  return Math.max(...sums);
}

export function timeBuild(bench: Bench, content: string, out?: string, cache?: string) {
  const site = out ?? join(newFolder(bench), 'site');
  return timeNode(bench, [QUIZMILL, 'build', content, '--out', site, '--skip-invalid'], { cache });
}

/** The clock decides. The ratio of CPU time stands beside it, since load disturbs that less. */
export function costRatio(work: string, ours: Cost[], theirs: Cost[], most: number): Finding {
  const clock = (costs: Cost[]) => costs.map(({ seconds }) => seconds);
  const cpu = (costs: Cost[]) => median(costs.map(({ cpuSeconds }) => cpuSeconds));
  const finding = ratio(work, clock(ours), clock(theirs), most);
  const byCpu = (cpu(ours) / cpu(theirs)).toFixed(3);
  return { ...finding, measured: `${finding.measured}, ${byCpu} by CPU time` };
}
