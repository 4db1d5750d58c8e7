import type { Loader } from '../engine/blocks/loaders';
import { contactFormLoader } from './contact-form/loader';
import type { Types } from './kit';
import { personalLoaders } from './personal-carousel/loaders';

export const loaders: Loader<Types>[] = [contactFormLoader, ...personalLoaders];
