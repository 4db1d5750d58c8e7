import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Bucket } from '../../src/monomer/backend/files/bucket';
import { freePort, launch, tempFolder } from './programs';

export const hasS3Server = spawnSync('weed', ['version']).status === 0;

/** SeaweedFS, with one bucket that only its key opens. */
export async function startS3() {
  const folder = tempFolder();
  const config = path.join(folder, 's3.json');
  const credentials = [{ accessKey: 'monomer', secretKey: 'a/secret+key' }];
  const identities = [{ name: 'site', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(config, JSON.stringify({ identities }));
  const flags = ['server', '-s3', `-dir=${folder}`, `-s3.config=${config}`];
  flags.push('-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false');
  flags.push(
    '-master.volumeSizeLimitMB=64',
    '-volume.max=50',
    '-volume.preStopSeconds=0',
    '-s3.port.iceberg=0',
  );
  const ports: Record<string, number> = {};
  for (const part of ['master', 'volume', 'filer', 's3']) {
    ports[part] = await freePort();
    flags.push(`-${part}.port=${ports[part]}`, `-${part}.port.grpc=${await freePort()}`);
  }
  const server = launch(flags, {}, { cwd: folder }, 'weed');
  await server.printed('Start Seaweed S3 API Server');
  const origin = `127.0.0.1:${ports.s3}`;
  const keyed = `http://monomer:${encodeURIComponent('a/secret+key')}@${origin}`;
  await new Bucket(keyed).send('site', { method: 'PUT' });
  return {
    origin,
    urlOf: (name: string) => `${keyed}/site/${name}`,
    async stop() {
      await server.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
