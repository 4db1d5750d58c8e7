import { documentLayout } from 'monomer/routes';
import 'monomer/styles.css';
import config from '../../site.config';

export default documentLayout(config, 'en');
