'use client';

import { createContext } from 'react';
import type { Locale } from '../../messages';
import config from '../../site.config';

/** A layout's language, for its error page, to which Next gives no props of ours. */
export const PageLocale = createContext<Locale>(config.locales[0].code);
