import type { NewUser } from '../../src/backend/accounts/users';

/** Every start gives them DEMO_PASSWORD. */
const users: Omit<NewUser, 'password'>[] = [
  { email: 'customer@quimora.example', name: 'Demo Customer', role: 'customer' },
  { email: 'editor@quimora.example', name: 'Demo Editor', role: 'editor' },
  { email: 'staff@quimora.example', name: 'Demo Staff', role: 'staff' },
];

export default users;
