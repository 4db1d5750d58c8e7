// Follows docs/tutorial.md as its reader would, one section at a time.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launch } from './programs';
import { edit } from './projects';

const sections = readFileSync('docs/tutorial.md', 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((text) => ({
    title: text.slice(0, text.indexOf('\n')),
    listings: [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(([, kind, body]) => ({
      kind: kind!,
      body: body!,
    })),
  }))
  .filter(({ listings }) => listings.length > 0);

function applied(lines: string[], text: string) {
  const side = (left: string) =>
    lines.flatMap((line) => (line && line[0] !== left ? `${line.slice(1)}\n` : [])).join('');
  expect(text).toContain(side('+'));
  return text.replace(side('+'), () => side('-'));
}

export class Reader {
  readonly left = sections.map(({ title }) => title);
  /** By the name of the folder that each was started in. */
  readonly servers: Record<string, ReturnType<typeof launch>> = {};

  constructor(
    public cwd: string,
    /** By folder. They win over `.env`, so that the ports are free ones. */
    private readonly variables: Record<string, Record<string, string>>,
  ) {}

  start(command: string, cwd = this.cwd) {
    const variables = {
      DATABASE_URL: '',
      FILES_URL: '',
      REDIS_URL: '',
      ...this.variables[path.basename(cwd)],
    };
    return launch(['-c', `exec ${command}`], variables, { cwd }, 'bash');
  }

  async run(command: string, cwd = this.cwd) {
    const program = this.start(command, cwd);
    return { status: await program.ended, output: program.output };
  }

  async follow(title: string) {
    expect(this.left.shift()).toContain(title);
    for (const { kind, body } of sections.find((each) => each.title.includes(title))!.listings) {
      const [head = '', ...lines] = body.split('\n');
      const file = head.split(' ')[1]!;
      if (kind === 'sh') for (const line of body.trim().split('\n')) await this.type(line);
      else edit(this.cwd, { [file]: kind === 'diff' ? (text) => applied(lines, text) : body });
    }
  }

  private async type(command: string) {
    if (command.startsWith('cd ')) {
      this.cwd = path.resolve(this.cwd, command.slice(3));
    } else if (['npm run dev', 'npm start'].includes(command)) {
      const server = (this.servers[path.basename(this.cwd)] = this.start(command));
      onTestFinished(async () => void (await server.stop()));
      await server.printed('Ready at');
    } else {
      const { status, output } = await this.run(command);
      expect(status, `${command}\n${output}`).toBe(0);
    }
  }
}
