import { engineConfig } from '../../../src/engine/next/config';

export default engineConfig;
