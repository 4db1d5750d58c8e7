/** Every start gives them DEMO_PASSWORD. Delete this file before going live. */
export default [{ email: 'editor@example.com', name: 'Demo Editor', role: 'editor' }];
