import type { Content } from '../content/load.ts';
import { isError, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { OnProgress } from '../diagnostics/on-progress.ts';
import { verifySite } from '../verify/verify-site.ts';
import { generateSite } from './generate.ts';
import type { OutputFolder } from './output-folder.ts';
import { writeSite } from './write.ts';

/** Generates, writes and verifies. Gives the verifier's errors, and then the old site stays. */
export async function buildSite(
  content: Content,
  { output, seed, onProgress }: { output: OutputFolder; seed: number; onProgress?: OnProgress },
): Promise<Diagnostic[]> {
  const files = await generateSite(content, { seed, onProgress });
  let faults: Diagnostic[] = [];
  await output.replace((folder, previous) => {
    onProgress?.('Writing the site');
    writeSite(files, folder, previous);
    files.clear();
    faults = verifySite(folder, content, onProgress, { remember: true }).diagnostics.filter(
      isError,
    );
    return faults.length === 0;
  });
  return faults;
}
