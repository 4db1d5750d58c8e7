import { test } from 'vitest';

// The configuration runs this file in place of the second pass, so that its absence shows.
test.skip("the backend's tests on PostgreSQL need TEST_DATABASE_URL; .ci/run sets it");
