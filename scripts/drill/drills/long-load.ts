// Ten minutes of visitors, with a publish every two seconds that expires their pages.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { browse } from '../../bench/browse';
import { withDemoSite, type DemoSite } from '../../bench/demo-site';
import { findProcess, megabytesOf } from '../../bench/memory';
import type { Drill } from '../drill';

const periods = 10;
const allowedGrowth = 1.1;

/** The least that a period held, since garbage comes and goes above what is really kept. */
async function floorDuring({ editor }: DemoSite, load: Promise<number>): Promise<number> {
  const query = { 'sys.contentType.sys.id[in]': 'card,product,taxonomyTerm', limit: 100 };
  const { items } = await editor.management.entry.getMany({ query });
  const samples: number[] = [];
  while (!(await Promise.race([load.then(() => true), sleep(2000, false)]))) {
    const held = (name: string): number => megabytesOf(findProcess(`${name}/main`), 'VmRSS');
    samples.push(held('server') + held('backend'));
    const entry = items[Math.floor(Math.random() * items.length)];
    if (entry) await editor.change(entry);
  }
  return Math.min(...samples);
}

const drill: Drill = ({ isShort, report }) =>
  withDemoSite(async (site) => {
    const floors: number[] = [];
    let visits = 0;
    while (floors.length < periods) {
      const load = browse(site.origin, isShort ? 6 : 60);
      floors.push(await floorDuring(site, load));
      visits += await load;
    }
    report(`${visits} visits. Site and backend held, in each tenth: ${floors.join(', ')} MB.`);
    // The first tenths fill the caches.
    const [early, late] = [Math.max(...floors.slice(2, 5)), Math.max(...floors.slice(-3))];
    assert(late <= early * allowedGrowth, 'Memory kept growing.');
  });

export default drill;
