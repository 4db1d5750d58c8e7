import { forEditors } from '../../../../engine/auth/guard';
import { previewLink } from '../../../../engine/preview/access';

export const GET = forEditors(previewLink);
