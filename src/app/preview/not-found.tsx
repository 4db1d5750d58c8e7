import { noPreview } from 'monomer/ui';
import config from '../../site.config';

export default noPreview(config, 'Invalid');
