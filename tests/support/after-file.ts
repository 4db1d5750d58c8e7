import { afterAll } from 'vitest';
import { dropSchemas } from './stores';

afterAll(dropSchemas);
