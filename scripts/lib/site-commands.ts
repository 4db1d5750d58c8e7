import type { Command } from '@commander-js/extra-typings';
import type { CommandTools, SiteServer } from '../../src/monomer/exports/site-server';
import { loadSiteServer, siteServerFile } from '../../src/monomer/shared/site-server';
import { messageOf } from '../../src/monomer/shared/user-error';

const tools: CommandTools = {
  async withManagement(work) {
    const [{ managementClient }, { readSettings }, { withBackend }] = await Promise.all([
      import('../../src/monomer/engine/management'),
      import('./settings'),
      import('./with-backend'),
    ]);
    const settings = readSettings();
    return withBackend(settings, (connection) =>
      work(managementClient(connection, settings.secret('CONTENTFUL_MANAGEMENT_TOKEN'))),
    );
  },
};

/** Monomer's own commands never wait for the site's, and its help works without them. */
export async function addSiteCommands(program: Command, asked?: string): Promise<void> {
  if (program.commands.some((command) => command.name() === asked)) return;
  try {
    const { commands } = await loadSiteServer<SiteServer>();
    (await commands?.())?.default(program, tools);
  } catch (error) {
    console.error(`The commands of ${siteServerFile} cannot be loaded. ${messageOf(error)}`);
  }
}
