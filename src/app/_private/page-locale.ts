'use client';

import { createContext } from 'react';
import type { Locale } from '../../messages';

/** A layout's language, for its error page, to which Next gives no props of ours. */
export const PageLocale = createContext<Locale>('pt-BR');
