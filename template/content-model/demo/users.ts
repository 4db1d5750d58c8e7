/** Every start gives them DEMO_PASSWORD. One with DEMO=false removes them. */
export default [{ email: 'editor@example.com', name: 'Demo Editor', role: 'editor' }];
