import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { expect, test } from '../support/browser';
import { Editor } from '../support/editor';
import { launch, launchMonomer, monomer, ownVariables } from '../support/programs';

let variables: Awaited<ReturnType<typeof ownVariables>>;

test.beforeEach(async () => {
  variables = await ownVariables();
});
test.afterEach(() => rmSync(variables.DATA_DIR, { recursive: true }));

test('a start that was cut short finishes, and a later one keeps what was published @full', async () => {
  // It seeds the whole demo.
  test.setTimeout(600_000);
  const env = { ...variables, CONTENTFUL_MANAGEMENT_TOKEN: 'given-token' };
  const site = `http://127.0.0.1:${env.PORT}`;
  for (const moment of ['Applying 0002', 'demo content: 25%']) {
    const cutShort = launchMonomer(['start'], env);
    await cutShort.printed(moment);
    await cutShort.stop();
  }

  // Through npm, whose shell must pass the signal on.
  const first = launch(['start'], env, {}, 'npm');
  await first.printed(`Ready at ${site}`);
  for (const path of ['/api/health', '/', '/es', '/en'])
    expect((await fetch(site + path)).status).toBe(200);
  const editor = new Editor(managementClient(readConnection(env), 'given-token'));
  const { path } = await editor.page([await editor.textBlock('Kept')]);
  expect(await first.stop()).toBe(0);
  await expect(fetch(site)).rejects.toThrow();
  await expect(fetch(`http://127.0.0.1:${env.BACKEND_PORT}/health`)).rejects.toThrow();

  const second = launchMonomer(['start'], env);
  await second.printed('Ready at');
  expect(await (await fetch(site + path)).text()).toContain('Kept');
  await second.stop();
  expect(second.output).not.toMatch(/Building|Applying|Writing/);
});

for (const name of ['PORT', 'BACKEND_PORT'] as const) {
  test(`a taken ${name} gives one line that says what to do`, async () => {
    const taker = createServer().listen(Number(variables[name]), '127.0.0.1');
    await once(taker, 'listening');
    const result = await monomer(['start'], variables);
    taker.close();
    expect(result).toEqual({
      status: 1,
      output: `Port ${variables[name]} is taken. Stop the program that uses it, or set ${name} to a free port.`,
    });
  });
}

test('a missing or malformed variable gives one line that names it @full', async () => {
  const cases = {
    CONTENTFUL_DELIVERY_TOKEN: { CONTENTFUL_DOMAIN: 'cms.invalid', CONTENTFUL_SPACE_ID: 'space' },
    NEXTAUTH_SECRET: { NEXTAUTH_SECRET: 'abc' },
    'SITE_URL is not set,': { HOST: '0.0.0.0' },
    CONTENTFUL_WEBHOOK_SECRET: { CONTENTFUL_WEBHOOK_SECRET: 'short' },
    PORT: { PORT: 'eighty' },
    BACKEND_PORT: { BACKEND_PORT: '4190' },
    SITE_URL: { SITE_URL: 'www.example.com' },
  };
  for (const [name, wrong] of Object.entries(cases)) {
    const result = await monomer(['start'], { ...variables, ...wrong });
    expect(result).toEqual({
      status: 1,
      output: expect.stringMatching(new RegExp(`^${name} .*$`)),
    });
  }
});
