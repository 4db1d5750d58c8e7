import { documentLayout } from 'monomer/routes';
import 'monomer/styles.css';
import config from '../../site.config';

export const metadata = { title: `Studio · ${config.name}`, robots: { index: false } };
export default documentLayout(config, 'en');
