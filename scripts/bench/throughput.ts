// How many cached replies a second an address gives, beside a plain server that sends the same bytes.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import autocannon from 'autocannon';
import { withPlainServer } from './baseline';
import { rounded, type Row } from './report';

const connections = 32;
const seconds = 10;

/** wrk where it is installed: autocannon is slow enough to hold the plain server back. */
async function load(url: string, duration: number): Promise<{ tool: string; rate: number }> {
  const options = ['-t1', `-c${connections}`, `-d${duration}`, '-H', 'accept-encoding: gzip'];
  const { stdout } = await promisify(execFile)('wrk', [...options, url]).catch(() => ({
    stdout: '',
  }));
  if (stdout.includes('Non-2xx')) throw new Error(`${url} failed under load.`);
  if (stdout) return { tool: 'wrk', rate: Number(/Requests\/sec: +([\d.]+)/.exec(stdout)?.[1]) };
  const headers = { 'accept-encoding': 'gzip' };
  const result = await autocannon({ url, connections, duration, headers });
  if (result.non2xx > 0) throw new Error(`${url} failed under load.`);
  return { tool: 'autocannon', rate: result.requests.average };
}

async function warmLoad(url: string): ReturnType<typeof load> {
  await load(url, 1);
  return load(url, seconds);
}

export async function throughput(name: string, url: string, leastShare = 0.33): Promise<Row> {
  const plain = await withPlainServer(url, warmLoad);
  const { tool, rate } = await warmLoad(url);
  const share = rate / plain.rate;
  return {
    measure: `Cached ${name} with gzip, by ${tool}`,
    result: `${rounded(rate)} a second`,
    ratio: `${share.toFixed(3)} of plain server`,
    target: { text: String(leastShare), isMet: share >= leastShare },
  };
}
