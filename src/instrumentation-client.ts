// Zod would try `eval`, which the content security policy forbids. Importing it here to say so
// would add it to every page.
Reflect.set(globalThis, '__zod_globalConfig', { jitless: true });
