import { engineConfig } from 'monomer/config';

export default engineConfig;
