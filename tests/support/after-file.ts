import { afterAll, vi } from 'vitest';
import { dropSchemas } from './stores';

afterAll(dropSchemas);
// The next file runs in the same process, and its programs inherit the variables.
afterAll(() => void vi.unstubAllEnvs());
