import lighthouse from 'lighthouse';
import { freePort } from '../support/programs';
import { EACH_KIND, withSite } from './browser';
import { median } from './median';

const RUNS = 3;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

async function scores(url: string, port: number): Promise<number[]> {
  const { lhr } = (await lighthouse(url, { port, onlyCategories: CATEGORIES }))!;
  if (lhr.runtimeError) throw new Error(`Lighthouse failed on ${url}: ${lhr.runtimeError.message}`);
  return CATEGORIES.map((name) => Math.round(lhr.categories[name]!.score! * 100));
}

export async function benchLighthouse(outDir: string): Promise<string[]> {
  const port = await freePort();
  async function measure(site: string): Promise<string[]> {
    const lines = [`Lighthouse mobile: ${CATEGORIES.join(', ')} (median of ${RUNS})`];
    for (const href of EACH_KIND) {
      const runs: number[][] = [];
      for (let run = 0; run < RUNS; run++) runs.push(await scores(site + href, port));
      const medians = CATEGORIES.map((_name, index) => median(runs.map((run) => run[index]!)));
      lines.push(`  ${decodeURIComponent(href)} ${medians.join(', ')}`);
    }
    return lines;
  }
  return withSite(outDir, measure, [`--remote-debugging-port=${port}`]);
}
