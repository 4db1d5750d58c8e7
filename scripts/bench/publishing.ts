// Starts the demo site on an empty data folder, and times a restart and the way from a publish to
// the visitor. The baseline is a request for the same page from the cache.
import { rmSync } from 'node:fs';
import { readConnection } from '../../src/engine/connection';
import { managementClient } from '../../src/engine/management';
import { Editor } from '../../tests/support/editor';
import { launchMonomer, ownVariables } from '../../tests/support/programs';
import { summary, timed } from './measure';

const rounds = 30;
const variables = { ...(await ownVariables()), CONTENTFUL_MANAGEMENT_TOKEN: crypto.randomUUID() };

async function start(): Promise<ReturnType<typeof launchMonomer>> {
  const program = launchMonomer(['start'], variables);
  await program.printed('Ready at');
  return program;
}

async function read(path: string): Promise<string> {
  return (await fetch(`http://127.0.0.1:${variables.PORT}${path}`)).text();
}

let site = await start();
try {
  await site.stop();
  const restart = await timed(async () => (site = await start()));

  const editor = new Editor(
    managementClient(readConnection(variables), variables.CONTENTFUL_MANAGEMENT_TOKEN),
  );
  const card = await editor.publish('card', { title: 'Title' });
  const { path } = await editor.page([await editor.cardBlock('simple card grid', [card])]);
  const paths = ['', '/es', '/en'].map((prefix) => prefix + path);
  await Promise.all(paths.map(read));

  const cached: number[] = [];
  const visible: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const title = `Title ${round}.`;
    const awaitTitle = async (each: string): Promise<void> => {
      for (let tries = 0; tries < 1000; tries++) if ((await read(each)).includes(title)) return;
      throw new Error(`${each} never showed the published title.`);
    };
    const published = timed(async () => {
      await editor.change(card, { title });
      await Promise.all(paths.map(awaitTitle));
    });
    visible.push(await published);
    cached.push(await timed(() => read(path)));
  }

  console.table({
    'cached page (baseline)': summary(cached, cached),
    'save and publish, until visible in 3 locales': summary(visible, cached),
    'second start, until ready': summary([restart], cached),
  });
} finally {
  await site.stop();
  rmSync(variables.DATA_DIR, { recursive: true });
}
