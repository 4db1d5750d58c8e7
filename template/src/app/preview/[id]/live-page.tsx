import { livePage } from 'monomer/preview';
import { model } from '../../../../codegen/generated/model';
import { registry } from '../../../blocks/registry';
import { frame } from '../../../shell/frame';
import config from '../../../site.config';

export default livePage({ config, model, registry }, frame);
