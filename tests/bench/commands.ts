import { join } from 'node:path';
import { writeBanks } from './banks.ts';
import { questionToEdit } from './edit.ts';
import { costRatio, QUIZMILL, timeBuild, timeNode } from './processes.ts';
import { timeAstro, timeRemark } from './rivals.ts';
import { byTurns, newFolder, type Bench, type Finding, type Row } from './row.ts';

/** Both rows are held to the same Astro builds. */
export const build: Row = async (bench) => {
  const { edit, restore } = questionToEdit(bench.content);
  let [out, cache] = ['', ''];
  const [cold, edited, astro] = await byTurns(
    bench.runs,
    () => {
      [out, cache] = [join(newFolder(bench), 'site'), newFolder(bench)];
      return timeBuild(bench, bench.content, out, cache);
    },
    () => {
      edit(bench.content);
      return timeBuild(bench, bench.content, out, cache).finally(restore);
    },
    () => timeAstro(bench),
  );
  return [
    costRatio('Cold build, against stock Astro', cold, astro, 0.3),
    costRatio('Build after one edit, against stock Astro', edited, astro, 0.1),
  ];
};

export const check: Row = async (bench) => {
  const [ours, remark] = await byTurns(
    bench.runs,
    () => timeNode(bench, [QUIZMILL, 'check', bench.content], { allowed: [0, 1] }),
    () => timeRemark(bench),
  );
  return [costRatio('Cold check, against a bare remark parse', ours, remark, 0.5)];
};

/** Builds what `write` puts in a folder at its full size, and at a tenth of that, once each. */
export async function growth(
  bench: Bench,
  work: string,
  write: (folder: string, share: number) => string,
) {
  const large = await timeBuild(bench, write(newFolder(bench), 1));
  const small = await timeBuild(bench, write(newFolder(bench), 0.1));
  const tenSmall = { ...small, seconds: 10 * small.seconds, cpuSeconds: 10 * small.cpuSeconds };
  return [
    costRatio(`${work}, against ten builds of a tenth`, [large], [tenSmall], 1.3),
    {
      work: `${work}, peak memory`,
      measured: `${Math.round(large.megabytes)} MB`,
      target: 'under 1,000 MB',
      isMet: large.megabytes < 1000,
    },
  ] satisfies Finding[];
}

export const manyFiles: Row = (bench) =>
  growth(bench, '100,000 questions in 1,000 files', (folder, share) =>
    writeBanks(folder, 1000 * share, 100),
  );

export const oneFile: Row = (bench) =>
  growth(bench, '10,000 questions in one file', (folder, share) =>
    writeBanks(folder, 1, 10_000 * share),
  );
