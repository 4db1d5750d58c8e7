// A site serves from its own copy of the build, so that the next build leaves it alone.
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';

/** Next empties `.next` for each build, apart from its cache. */
const servingFolder = path.join('.next', 'cache', 'serving');
const notServed = new Set(['cache', 'dev', 'types', 'lock']);
const ownPrefix = `${hostname()}-`;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}

/** The folders of the starts that run from this checkout. Those of ended ones are removed. */
export function runningStarts(): string[] {
  const names = existsSync(servingFolder) ? readdirSync(servingFolder) : [];
  return names
    .filter((name) => name.startsWith(ownPrefix))
    .flatMap((name) => {
      const folder = path.resolve(servingFolder, name);
      if (isAlive(Number(name.slice(ownPrefix.length)))) return folder;
      rmSync(folder, { recursive: true, force: true });
      return [];
    });
}

/** Hard links take no room, and Next writes each build as new files. */
function linkAll(from: string, to: string, names = readdirSync(from)): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (!names.includes(entry.name)) continue;
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isDirectory()) linkAll(source, target);
    else if (entry.isSymbolicLink()) symlinkSync(realpathSync(source), target, 'junction');
    else if (!existsSync(target)) linkSync(source, target);
  }
}

export class ServedBuilds {
  readonly folder = path.resolve(servingFolder, ownPrefix + process.pid);
  private count = 0;

  constructor() {
    runningStarts();
    this.remove(this.folder);
    process.once('exit', () => this.remove(this.folder));
  }

  /**
   * Copies the last build, and gives the folder to serve it from. It also gets the scripts and
   * styles of `previous`, which pages that are still open will ask for.
   */
  add(previous?: string): string {
    const folder = path.join(this.folder, String(++this.count));
    const built = path.join(folder, '.next');
    const names = readdirSync('.next').filter((name) => !notServed.has(name));
    linkAll('.next', built, names);
    linkAll('.next/static', path.join(folder, 'own-static'));
    if (previous) linkAll(path.join(previous, 'own-static'), path.join(built, 'static'));
    if (existsSync('public'))
      symlinkSync(path.resolve('public'), path.join(folder, 'public'), 'junction');
    return folder;
  }

  remove(folder: string): void {
    rmSync(folder, { recursive: true, force: true });
  }
}
